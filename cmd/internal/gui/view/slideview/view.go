// Package slideview shows a game of 2048.
package slideview

import (
	"math/bits"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/game/slide"
	"tetrad/render/scene"
)

const (
	// swipeLength is how far the pointer must go to make a move.
	swipeLength = 28
	// mostStacked is the most slices whose tiles can all be read one behind another.
	mostStacked = 3
)

var rewards = cubes.Rewards{32, 128, 256, 512, 1024}

type tiles struct {
	*cubes.Board
	state      *slide.State
	directions []slide.Direction
	sound      *sound.Player
	layers     *view.LayerMap // of a deep board only
	drag       view.Drag
	// swiped is whether the running drag has made its move.
	swiped bool
	// task is a challenge's, or has no Kind.
	task game.Task
	marks
}

// New is the view.Maker of 2048.
func New(_ game.Record, state game.State, env view.Env) view.View {
	t := &tiles{sound: env.Sound}
	t.take(state)
	t.Board = cubes.New(t.state, cubes.Style{Look: t.look, Wells: true, OpensSpread: t.state.Board().Size().D > mostStacked, Rewards: rewards}, env)
	t.directions = t.state.Directions()
	if t.Deep() {
		t.layers = view.NewLayerMap(t.Lattice)
		t.layers.Title, t.layers.LowestFirst, t.layers.MaxPitch, t.layers.Share = "Front to back", true, 56, 0.35
	} else {
		t.Orbit().Home = view.Angles{Yaw: 0.24, Pitch: -0.42}
	}
	return t
}

// rank counts a tile's doublings from 0 for a 2.
func rank(piece game.Piece) int { return bits.Len(uint(piece.Value)) - 2 }

func colourOf(c *widget.Context, piece game.Piece) scene.Colour {
	return c.Theme.Tiles[min(rank(piece), len(c.Theme.Tiles)-1)]
}

// look makes larger tiles taller. In a deep board they float as small cubes, until it is spread.
func (t *tiles) look(c *widget.Context, piece game.Piece) cubes.Look {
	growth, colour := float32(min(rank(piece), 20)), colourOf(c, piece)
	block := scene.Block{
		Half: scene.Vec3{0.45, 0.45, 0.1 + 0.026*growth}, Bevel: 0.075,
		Face: c.Faces.Cell(sprite.Face{Number: piece.Value}), Colour: colour, Ink: widget.InkOn(colour),
	}
	block.Centre[2] = cubes.TrayDepth + block.Half[2]
	if apart := t.Apart(); t.Deep() {
		side := (0.2 + 0.006*growth) * (1 - apart)
		block.Centre, block.Half = block.Centre.Mul(apart), block.Half.Mul(apart).Add(scene.Vec3{side, side, side})
		block.Bevel = widget.Lerp(0.045, block.Bevel, apart)
		block.Aslant = 0.56 // one number a tile, or the board is a blur of digits
	}
	return cubes.Look{Block: block}
}

func (t *tiles) Show(state game.State)                    { t.Board.Show(t.take(state)) }
func (t *tiles) Play(state game.State, steps []game.Step) { t.Board.Play(t.take(state), steps) }

func (t *tiles) take(state game.State) *slide.State {
	t.state, t.marks = state.(*slide.State), marks{}
	if progress, ok := t.state.Progress(); ok {
		t.task = progress.Tasks[0]
	}
	return t.state
}

func (t *tiles) Frame(c *widget.Context, f view.Frame) game.Move {
	t.frameMap(c, &f)
	touch := view.SenseBoard(c, f.Board)
	t.drag.Track(c, touch)
	t.SteerAside(c, touch, t.drag, f.Board, t.drag.Button == widget.LeftButton)
	t.Draw(c, f.Board)
	compass := t.Compass()
	t.drawMarks(c, &compass)
	way, moved := t.steer(c, touch, &compass)

	var scoreAt scene.Vec2
	score := t.ShownScore(c, t.state.Scores()[0])
	f.Panel.Lay(c, "scores", func(panel *scene.Rect) {
		reached, goal := t.goal(c, max(f.Best, score))
		scoreAt = view.Figures(c, panel, view.Figure{Label: c.T("Score"), Value: c.Number(score)}, reached, goal)
		if clicked, ok := t.frameGuide(c, panel, &compass); ok {
			way, moved = clicked, true
		}
	})
	t.DrawRewards(c, scoreAt)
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

func (t *tiles) Preview(c *widget.Context, area scene.Rect, turn float32) {
	t.Board.Preview(c, area, turn)
	compass := t.Compass()
	t.drawMarks(c, &compass)
}

// goal returns the cards of what has been reached, and what is to be.
func (t *tiles) goal(c *widget.Context, best int) (reached, goal view.Figure) {
	// Translators: the tile to make, or the number of cells to empty.
	goal = view.Figure{Label: c.T("Goal"), Value: c.Digits(t.task.Need), Minor: true}
	switch reached.Minor = true; t.task.Kind {
	case slide.TaskTile:
		reached.Label, reached.Value = c.T("Largest tile"), c.Digits(t.state.Best())
	case slide.TaskFree:
		reached.Label, reached.Value = c.T("Empty cells"), c.Digits(t.task.Done)
	default: // once the goal is made, the next is twice the largest tile
		reached.Label, reached.Value = c.T("Best"), c.Number(best)
		goal.Value = c.Digits(max(t.state.Goal(), 2*t.state.Best()))
	}
	return reached, goal
}

func (t *tiles) steer(c *widget.Context, touch widget.Touch, compass *cubes.Compass) (cubes.Way, bool) {
	if touch.Pressed {
		t.swiped = false
		c.Focus(view.BoardID)
	}
	if swipe := c.Pointer.Sub(t.drag.Start); t.drag.Swiping && t.drag.Button == widget.LeftButton && !t.swiped && swipe.Len() >= swipeLength {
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
