// Package slideview shows a game of 2048.
package slideview

import (
	"math/bits"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/view/cubes"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/game/slide"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// swipeLength is how far the mouse must go to make a move.
const swipeLength = 28

type tiles struct {
	*cubes.Board
	state      *slide.State
	directions []slide.Direction
	sound      *sound.Player
	layers     *view.LayerMap // of a deep board only
	drag       view.Drag
	// swiped is whether the running drag has made its move.
	swiped  bool
	hint    game.Move
	hintAge float32
}

// New is the view.Maker of 2048.
func New(_ game.Record, state game.State, env view.Env) view.View {
	t := &tiles{sound: env.Sound}
	t.Board = cubes.New(t.take(state), cubes.Style{Look: t.look, Wells: true, QuietBelow: 64}, env)
	t.directions = t.state.Directions()
	if t.Deep() {
		t.layers = view.NewLayerMap(t.Lattice)
		t.layers.Title, t.layers.MaxPitch, t.layers.Share = "Back to front", 56, 0.35
	} else {
		t.Orbit().Home = view.Angles{Yaw: 0.24, Pitch: -0.42}
	}
	return t
}

// Describe names the board, and the spawning if it is not the usual kind.
func Describe(setup game.Record) string {
	label := cubes.Shape(setup)
	if setup.Mesh == lattice.Hex {
		label = "Hexagon"
	}
	if setup.Spawn == slide.SpawnEdge {
		label += " · new tiles on the edge"
	}
	return label
}

// rank counts a tile's doublings from 0 for a 2.
func rank(piece game.Piece) int { return bits.Len(uint(piece.Value)) - 2 }

func colourOf(c *ui.Context, piece game.Piece) scene.Colour {
	return c.Theme.Tiles[min(rank(piece), len(c.Theme.Tiles)-1)]
}

// look makes larger tiles taller or, where they float in a deep board, larger.
func (t *tiles) look(c *ui.Context, piece game.Piece) scene.Block {
	growth, colour := float32(min(rank(piece), 20)), colourOf(c, piece)
	block := scene.Block{
		Half: scene.Vec3{0.45, 0.45, 0.1 + 0.026*growth}, Bevel: 0.075,
		Face: c.Faces.Cell(atlas.Face{Number: piece.Value}), Colour: colour, Ink: ui.InkOn(colour),
	}
	block.Centre[2] = cubes.TrayDepth + block.Half[2]
	if t.Deep() {
		side := (0.2 + 0.006*growth) * (1 + 0.6*t.Apart())
		block.Centre, block.Half, block.Bevel = scene.Vec3{}, scene.Vec3{side, side, side}, 0.045
		block.Aslant = 0.56 // one number a tile, or the board is a blur of digits
	}
	return block
}

func (t *tiles) Show(state game.State)                    { t.Board.Show(t.take(state)) }
func (t *tiles) Play(state game.State, steps []game.Step) { t.Board.Play(t.take(state), steps) }
func (t *tiles) Suggest(move game.Move)                   { t.hint, t.hintAge = move, 0 }

func (t *tiles) take(state game.State) *slide.State {
	t.state, t.hint = state.(*slide.State), ""
	return t.state
}

func (t *tiles) Frame(c *ui.Context, f view.Frame) game.Move {
	if t.layers != nil {
		panel := t.layers.Cut(&f.Board)
		panel.H += f.Below
		t.layers.Frame(c, panel, cubes.None, func(cell int, at scene.Vec2, pitch float32) { t.drawOnMap(c, cell, at, pitch) })
	}
	touch := c.Widget(view.BoardID, f.Board)
	t.drag.Track(c, touch)
	t.Orbit().SteerAside(c, touch, t.drag, f.Board, t.drag.Button == ui.LeftButton)
	t.Draw(c, f.Board)
	compass := t.Compass()
	way, moved := t.steer(c, touch, &compass)

	score := t.Score(c, &f.Panel, t.state.Scores()[0])
	view.Stat(c, &f.Panel, "Best", c.Number(max(f.Best, score)), c.Theme.Muted)
	if clicked, ok := t.frameGuide(c, f.Panel, &compass); ok {
		way, moved = clicked, true
	}
	if !moved || !f.Playable {
		return ""
	}
	move := t.moveOf(way)
	if _, _, err := t.state.Play(move); err != nil {
		t.sound.Play(sound.Refuse, 0)
		return ""
	}
	return move
}

func (t *tiles) steer(c *ui.Context, touch ui.Touch, compass *cubes.Compass) (cubes.Way, bool) {
	if touch.Pressed {
		t.swiped = false
		c.Focus(view.BoardID)
	}
	if swipe := c.Pointer.Sub(t.drag.Start); t.drag.Active && t.drag.Button == ui.LeftButton && !t.swiped && swipe.Len() >= swipeLength {
		t.swiped = true
		return compass.Toward(swipe), true
	}
	if touch.Focused {
		return compass.Key(c, false)
	}
	return cubes.Way{}, false
}

func (t *tiles) moveOf(way cubes.Way) game.Move {
	for _, direction := range t.directions {
		if direction.Step == way.Step {
			return direction.Move
		}
	}
	return ""
}

func (t *tiles) Outcome(c *ui.Context) view.Outcome {
	outcome := view.Outcome{
		Title: "No moves left", Won: t.state.Won(),
		Detail: c.Join("Score ", c.Number(t.state.Scores()[0]), c.Format(" · largest tile %d", t.state.Best())),
	}
	if outcome.Won {
		outcome.Title = c.Format("You made %d!", t.state.Best())
		if t.state.Over() {
			outcome.Detail = c.Join("Score ", c.Number(t.state.Scores()[0]), " · no moves left")
		}
	}
	return outcome
}

func (t *tiles) Help() *view.Help {
	switch {
	case t.Deep():
		return &deepHelp
	case t.Outline() == game.Hexagon:
		return &hexHelp
	default:
		return &flatHelp
	}
}

var (
	flatHelp = view.Help{
		Footer: "Slide with the arrow keys, WASD or a swipe of the mouse",
		Prompts: []words.Phrase{
			"Slide the tiles with an arrow key or a swipe",
			"Two equal tiles that meet merge into one",
			"Make 2048 to win: keep the largest in a corner",
		},
		Keys: []view.KeyHelp{
			{Keys: "Arrows, WASD", Does: "Slide the tiles"},
			{Keys: "Drag", Does: "Swipe"},
			{Keys: "Right-drag", Does: "Turn, in perspective"},
		},
	}
	hexHelp  = flatHelp.With(view.KeyHelp{Keys: "Q, E, Z, C", Does: "Slide along the slants"}).WithFooter("Swipe, or slide with the six keys around S")
	deepHelp = flatHelp.With(view.KeyHelp{Keys: "Q, C", Does: "Slide in and out"}).WithFooter("Swipe, or arrows, Q and C · Right-drag to turn")
)
