// Package drainview shows a game of Drain.
package drainview

import (
	"fmt"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/view/cubes"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/render/scene"
)

// praiseBelow is the number of bricks left under which a player has done well.
const praiseBelow = 10

type bricks struct {
	*cubes.Board
	state   *drain.State
	sound   *sound.Player
	pointer cubes.Pointer
	// group belongs to the cell aimed at, and hinted to the cell of the hint.
	aimed, hint   int
	group, hinted []int
	hintAge       float32
}

// New is the view.Maker of Drain.
func New(_ game.Record, state game.State, env view.Env) view.View {
	b := &bricks{sound: env.Sound}
	b.Board = cubes.New(b.take(state), cubes.Style{Look: cubes.Brick}, env)
	return b
}

// Describe names the board, and the deal if it is not the usual kind.
func Describe(setup game.Record) string {
	label := fmt.Sprintf("%s · %d colours", cubes.Shape(setup), setup.Colours)
	if setup.Deal == "random" {
		label += " · random"
	}
	return label
}

func (b *bricks) Show(state game.State)                    { b.Board.Show(b.take(state)) }
func (b *bricks) Play(state game.State, steps []game.Step) { b.Board.Play(b.take(state), steps) }

func (b *bricks) take(state game.State) *drain.State {
	b.state = state.(*drain.State)
	b.aimed, b.hint, b.group, b.hinted = cubes.None, cubes.None, nil, nil
	return b.state
}

func (b *bricks) Suggest(move game.Move) {
	if cell, err := b.FindCell(string(move)); err == nil {
		b.hint, b.hinted, b.hintAge = cell, b.state.Group(cell), 0
		b.pointer.Cursor, b.pointer.Steering = cell, true
		b.Spread = b.Deep() // or the brick might be buried, out of the pointer's reach
	}
}

func (b *bricks) Frame(c *ui.Context, f view.Frame) game.Move {
	touch := c.Widget(view.BoardID, f.Board)
	b.pointer.Track(c, touch)
	b.Orbit().Steer(c, touch, b.pointer.Drag, f.Board)
	b.Draw(c, f.Board)

	cell, chosen := b.pointer.Aim(c, b.Board, touch)
	if !f.Playable {
		cell = cubes.None
	}
	if cell != b.aimed {
		if b.aimed, b.group = cell, nil; cell != cubes.None {
			b.group = b.state.Group(cell)
		}
	}
	b.drawMarks(c, f.Playable)
	b.drawCleared(c, f.Board)

	b.Score(c, &f.Panel, b.state.Scores()[0])
	view.Stat(c, &f.Panel, "Remaining", c.Number(b.state.Remaining()), c.Theme.Text)
	view.Stat(c, &f.Panel, "Legal moves", c.Number(b.state.Legal()), c.Theme.Text)
	cubes.BestNote(c, &f.Panel, f.Best)

	switch {
	case chosen && b.group != nil:
		return game.Move(b.CellName(cell))
	case chosen && cell != cubes.None:
		b.sound.Play(sound.Refuse, 0)
	}
	return ""
}

func (b *bricks) Preview(c *ui.Context, area scene.Rect, turn float32) {
	b.Raise(c, b.hinted...)
	b.Board.Preview(c, area, turn)
}

func (b *bricks) drawMarks(c *ui.Context, playable bool) {
	group := b.group
	if group == nil {
		group = b.hinted
	}
	if b.Busy() {
		group = nil
	}
	b.Raise(c, group...)
	if b.hint != cubes.None {
		b.Mark(c, b.hint, 0.3*view.Throb(c, &b.hintAge), c.Theme.Good)
	}
	if b.pointer.Steering && playable && b.pointer.Cursor != b.hint {
		b.Mark(c, b.pointer.Cursor, 0, c.Theme.Text)
	}
	if group == nil {
		return
	}
	// The label stands over the group's top, so that it hides none of it.
	label, size := b.Front(group[0])
	for _, cell := range group {
		at, _ := b.Front(cell)
		label[1] = min(label[1], at[1])
	}
	label[1] -= size*0.6 + 18
	c.Chip(label, c.Join(c.Format("%d bricks", len(group)), "  +", c.Number(drain.Points(len(group)))), c.Theme.Text)
}

// drawCleared fills the place of a board that is gone with its score.
func (b *bricks) drawCleared(c *ui.Context, area scene.Rect) {
	shown := c.Ease(ui.ID{Name: "cleared"}, b.state.Remaining() == 0 && !b.Busy())
	if shown == 0 {
		return
	}
	r := scene.Around(area.Centre(), area.W, 200).Shift(0, 30*(1-shown))
	stars := r.CutTop(100).Centre()
	for _, side := range [...]float32{-1, 0, 1} {
		c.Icon(atlas.IconStar, stars.Add(scene.Vec2{78 * side, 14 * side * side}), 88-26*side*side, c.Theme.Primary.Fade(shown))
	}
	c.TextCentred(r.CutTop(ui.Display.Line()), c.Number(b.state.Scores()[0]), ui.Display, c.Theme.Text.Fade(shown))
}

func (b *bricks) Outcome(c *ui.Context) view.Outcome {
	left, score := b.state.Remaining(), c.Join("Score ", c.Number(b.state.Scores()[0]))
	outcome := view.Outcome{Title: "No moves left", Detail: c.Join(score, " · ", c.Join(c.Count(left, "brick"), " left"))}
	if bonus := b.state.Bonus(); bonus < 0 {
		outcome.Detail = c.Join(outcome.Detail, ", for a penalty of ", c.Number(-bonus))
	}
	switch {
	case left == 0:
		outcome = view.Outcome{Title: "Cleared! Well done", Detail: c.Join(score, " · with a bonus of ", c.Number(b.state.Bonus())), Won: true}
	case left < praiseBelow:
		outcome.Title, outcome.Colour = "Well done", c.Theme.Good
	}
	return outcome
}

func (b *bricks) Help() *view.Help {
	if b.Deep() {
		return &deepHelp
	}
	return &flatHelp
}

var (
	flatHelp = view.Help{
		Footer: "Click a group to take it away",
		Prompts: []words.Phrase{
			"Click two or more bricks of one colour that touch",
			"Large groups score far more: 5 bricks make 9, and 20 make 324",
			"Clear the whole board for a bonus of 1,000",
		},
		Keys: []view.KeyHelp{
			{Keys: "Arrows, WASD", Does: "Move the cursor"},
			{Keys: "Enter, Space", Does: "Take the group"},
			{Keys: "Drag", Does: "Turn a 3D view"},
			{Keys: "Right-drag", Does: "Pan"},
		},
	}
	deepHelp = flatHelp.With(view.KeyHelp{Keys: "Q, C", Does: "Go in and out"}).WithFooter("Click a group · Drag to turn · E spreads the slices")
)
