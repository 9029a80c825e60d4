// Package match3view shows a game of Match-3, or one of its levels.
package match3view

import (
	"slices"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/render/scene"
)

// A run of three earns 30 points, and wiping the usual board 640.
var rewards = cubes.Rewards{1, 60, 150, 300, 600}

type tray struct {
	*cubes.Board
	state *match3.State
	timed bool
	sound *sound.Player
	hand
	// level is nil in the plain game.
	level *level
	// finale is what the spare moves of the last move's finale have scored.
	finale int
	marks
	named map[game.Move][]int
}

// marks are view.Marks with the swaps as pairs of cells, or nil.
type marks struct {
	suggested, played []int
	reasons           []game.Reason
	age               float32
}

// New is the view.Maker of Match-3.
func New(setup game.Record, state game.State, env view.Env) view.View {
	t := &tray{timed: setup.TimeLimit > 0, sound: env.Sound, named: map[game.Move][]int{}}
	t.Board = cubes.New(t.take(state), cubes.Style{Look: t.look, Wells: true, Rewards: rewards, BeatBegan: t.beatBegan, Fixtures: t.drawFloor}, env)
	t.pointer.Cursor, t.grabbed = t.Len()/2, cubes.None
	if setup.Challenge != nil {
		t.level = newLevel(setup.Challenge, t.state)
	}
	return t
}

func (t *tray) Show(state game.State) {
	t.Board.Show(t.take(state))
	if t.level != nil {
		t.level.show(t.state)
	}
}

func (t *tray) Play(state game.State, steps []game.Step) {
	t.Board.Play(t.take(state), steps)
	if at := slices.IndexFunc(steps, func(step game.Step) bool { return step.Kind == game.Finale }); at >= 0 {
		t.finale = game.Points(steps[at:])
	}
	if t.level != nil {
		t.level.play(t.state)
	}
}

func (t *tray) take(state game.State) *match3.State {
	t.state, t.selected, t.marks = state.(*match3.State), cubes.None, marks{}
	return t.state
}

func (t *tray) Annotate(m view.Marks) {
	t.marks = marks{suggested: t.cellsOf(m.Suggested), played: t.cellsOf(m.Played), reasons: m.Reasons}
}

func (t *tray) cellsOf(move game.Move) []int {
	a, b, err := t.state.Cells(move)
	if err != nil {
		return nil
	}
	return []int{a, b}
}

func (t *tray) Frame(c *widget.Context, f view.Frame) game.Move {
	touch := view.SenseBoard(c, f.Board)
	t.steerCamera(c, touch, f.Board)
	t.Draw(c, f.Board)
	t.drawMarks(c)
	move, aimed := game.Move(""), cubes.None
	if f.Playable {
		move, aimed = t.handle(c, touch)
		t.drawHand(c)
	}
	if t.Busy() || aimed != cubes.None && !t.state.Movable(aimed) {
		aimed = cubes.None
	}
	t.Raise(c, aimed, t.selected)
	t.drawPanel(c, f)
	return move
}

func (t *tray) Preview(c *widget.Context, area scene.Rect, turn float32) {
	t.Board.Preview(c, area, turn)
	t.drawMarks(c)
}

func (t *tray) drawMarks(c *widget.Context) {
	if t.Busy() {
		return
	}
	t.MarkReasons(c, t.reasons)
	if t.played != nil && !slices.Equal(t.played, t.suggested) {
		t.drawSwap(c, cubes.Worse, t.played)
	}
	if t.suggested != nil {
		t.drawSwap(c, cubes.Better(view.Throb(c, &t.age)), t.suggested)
	}
}

// drawSwap marks two cubes, with an arrow from each to the other.
func (t *tray) drawSwap(c *widget.Context, pen cubes.Pen, cells []int) {
	t.Mark(c, pen, cells...)
	screen := cubes.NewScreen(c)
	for i, cell := range cells {
		from, _ := t.Front(c, cell)
		to, _ := t.Front(c, cells[1-i])
		toward := to.Sub(from).Normalize()
		t.Point(c, screen, pen, cell, toward, toward.Mul(0.7))
	}
}

func (t *tray) drawHand(c *widget.Context) {
	if t.selected != cubes.None {
		t.Mark(c, cubes.Held, t.selected)
	} else if t.pointer.Steering {
		t.Mark(c, cubes.Plain, t.pointer.Cursor)
	}
}
