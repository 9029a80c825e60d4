package cubes

import (
	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/render/scene"
)

// Screen draws pictures flat on the screen, over all that was drawn before it was made.
type Screen struct {
	c     *ui.Context
	stage *scene.Stage
}

// NewScreen adds the stage of a Screen.
func NewScreen(c *ui.Context) Screen {
	stage := c.Stage(scene.Camera{Reach: 1, Zoom: 1}, c.Bounds)
	stage.Sprites = &c.Faces.Sprites.Sheet
	return Screen{c, stage}
}

// Draw adds a picture of a height. The tile that it returns may be changed until the next is drawn.
func (s Screen) Draw(picture atlas.Picture, at scene.Vec2, size float32) *scene.Tile {
	s.stage.Overlays = append(s.stage.Overlays, tile(s.c, picture, scene.Vec3{at[0], -at[1], 0}, size/2, size))
	return &s.stage.Overlays[len(s.stage.Overlays)-1]
}

// Figure is a number in the panel, with its name.
type Figure struct{ Label, Value string }

// Pair takes two small cards, side by side, from the top of a panel.
func Pair(c *ui.Context, panel *scene.Rect, left, right Figure) {
	row := panel.CutTop(ui.Caption.Line() + ui.Heading.Line() + ui.Gap)
	panel.CutTop(ui.Gap)
	for i, figure := range [...]Figure{left, right} {
		card := row.Column(i, 2, ui.Gap)
		c.Panel(card)
		card = card.Inset(ui.Gap/2, ui.Gap/2)
		c.TextCentred(card.CutTop(ui.Caption.Line()).Shift(0, 2), figure.Label, ui.Caption, c.Theme.Muted)
		c.TextCentred(card, figure.Value, ui.Heading, c.Theme.Text)
	}
}
