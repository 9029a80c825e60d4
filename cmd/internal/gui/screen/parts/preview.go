package parts

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	// TurnRate is how fast previews turn, in radians a second.
	TurnRate = 0.35
	// MostCells is the largest board that is cheap enough to keep turning.
	MostCells = 1200
)

// Preview is a board on a turntable. The zero Preview shows nothing.
type Preview struct {
	view  view.View
	still bool
	turn  float32
}

// Show puts a game's position on the turntable.
func (p *Preview) Show(g catalog.Game, setup game.Record, state game.State) {
	p.view, p.still = g.View(setup, state, view.Env{}), Cells(setup) > MostCells
}

// Draw paints the board, which turns until the player rests.
func (p *Preview) Draw(c *widget.Context, area scene.Rect) {
	if !p.still {
		p.turn += c.Ambient() * TurnRate
	}
	p.DrawStill(c, area)
}

// DrawStill paints the board as it stands. While it does not move, the renderer keeps a picture of it.
func (p *Preview) DrawStill(c *widget.Context, area scene.Rect) {
	if p.view == nil {
		return
	}
	others := len(c.Scene.Stages)
	p.view.Preview(c, area, p.turn)
	for _, stage := range c.Scene.Stages[others:] {
		stage.Steady = true
	}
}

// Cells returns about how many cells a record's board has.
func Cells(setup game.Record) int {
	if setup.Lattice != nil {
		return setup.Lattice.Len()
	}
	return setup.Size.W * setup.Size.H * setup.Size.D
}

// corners are those of a tetrahedron: four spheres, each touching the rest.
var corners = [...]scene.Vec3{{0, 0.92, 0}, {0.94, -0.41, 0}, {-0.47, -0.41, 0.82}, {-0.47, -0.41, -0.82}}

// Emblem paints Tetrad's mark, four linked spheres, in a square.
func Emblem(c *widget.Context, square scene.Rect, turn float32) {
	const radius = 0.36
	camera := scene.Camera{Yaw: 0.25 + turn, Pitch: 0.38, Reach: 1.4, Centre: square.Shift(0, square.H*0.07).Centre(), Zoom: square.W / 2.5}
	stage := c.Stage(camera, square.Inset(-widget.Gap, -widget.Gap))
	for i, corner := range corners {
		stage.Spheres = append(stage.Spheres, scene.Sphere{Centre: corner, Radius: radius, Colour: c.Theme.Players[min(i, 1)]})
		for j, other := range corners[:i] {
			stage.Links = append(stage.Links, scene.Link{From: other, To: corner, Radius: 0.075, Joint: radius, Growth: 1, Colour: c.Theme.Players[min(j, 1)]})
		}
	}
}
