// Package drainview shows a game of Drain.
package drainview

import (
	"slices"
	"time"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/render/scene"
)

const (
	// labelRoom is kept free over the board, for the label of a group in a full column.
	labelRoom = 22
	// A second click this soon and this near is part of a double click.
	doubleClickTime  = 350 * time.Millisecond
	doubleClickReach = 5
)

var rewards = cubes.Rewards{drain.Points(3), drain.Points(6), drain.Points(10), drain.Points(18), drain.Points(30)}

type bricks struct {
	*cubes.Board
	state   *drain.State
	sound   *sound.Player
	pointer cubes.Pointer
	// colours are those that the board began with.
	colours []int
	// group belongs to the cell aimed at.
	aimed int
	group []int
	// chosen is a brick that a finger has tapped once, and move takes it. One tap is not enough to take it while bricks are small.
	chosen int
	move   game.Move
	small  bool
	marks
	named     map[namedMove]groupName
	lastClick struct {
		when time.Time
		at   scene.Vec2
	}
}

// marks are view.Marks as groups of cells.
type marks struct {
	suggested, played []int
	reasons           []game.Reason
	age               float32
}

// New is the view.Maker of Drain.
func New(setup game.Record, state game.State, env view.Env) view.View {
	b := &bricks{sound: env.Sound, colours: coloursOf(setup), named: map[namedMove]groupName{}}
	b.Board = cubes.New(b.take(state), cubes.Style{Look: b.look, OpensSpread: true, Rewards: rewards}, env)
	return b
}

func picture(c *widget.Context, colour int) sprite.Picture {
	return sprite.Picture{Subject: sprite.Brick, Mark: colour, Colour: c.Theme.Pieces[colour]}
}

// look is a painted brick, or in a deep board that shows its sides a cube with the mark on each.
func (b *bricks) look(c *widget.Context, piece game.Piece) cubes.Look {
	colour := c.Theme.Pieces[piece.Value]
	look := cubes.Look{Block: scene.Block{Half: scene.Vec3{0.5, 0.5, 0.5}, Bevel: 0.12, Colour: colour, Ink: colour.Mix(widget.Black, 0.5)}}
	if b.Flat() {
		look.Picture, look.Bevel = picture(c, piece.Value), 0.05
	} else {
		look.Face = c.Faces.Cell(sprite.Face{Mark: piece.Value})
	}
	return look
}

func (b *bricks) Show(state game.State) { b.Board.Show(b.take(state)) }

// Play adds the bonus for a cleared board, which is in no step, as a reward of its own.
func (b *bricks) Play(state game.State, steps []game.Step) {
	if b.take(state).Bonus() > 0 {
		last := steps[len(steps)-1]
		steps = append(slices.Clip(steps), game.Step{Kind: game.Scored, Beat: last.Beat + 1, To: b.Len() / 2, Points: b.state.Bonus()})
	}
	b.Board.Play(b.state, steps)
}

func (b *bricks) take(state game.State) *drain.State {
	b.state = state.(*drain.State)
	b.aimed, b.chosen, b.group, b.marks = cubes.None, cubes.None, nil, marks{}
	return b.state
}

func (b *bricks) Annotate(m view.Marks) {
	b.marks = marks{suggested: groupOf(b.state, m.Suggested), played: groupOf(b.state, m.Played), reasons: m.Reasons}
	if b.suggested != nil {
		b.pointer.Cursor, b.pointer.Steering, b.chosen = b.suggested[0], true, cubes.None
	}
	lit := slices.Concat(b.suggested, b.played)
	if len(lit) > 0 {
		b.Spread = b.Deep() // or the group might be buried, out of the pointer's reach
		// A group still to be gathered lies all over the board. Outlines around it would drown the move's, so it is lit instead.
		b.reasons = nil
		for _, reason := range m.Reasons {
			lit = append(lit, slices.Concat(reason.Groups...)...)
		}
	}
	b.Spotlight(lit)
}

// groupOf returns the bricks that a move takes, the one that it names first, or nil if it is no legal move.
func groupOf(state *drain.State, move game.Move) []int {
	cell, err := state.Board().FindCell(string(move))
	if err != nil {
		return nil
	}
	return state.Group(cell)
}

func (b *bricks) Frame(c *widget.Context, f view.Frame) game.Move {
	touch := view.SenseBoard(c, f.Board)
	f.Board.CutTop(labelRoom)
	b.pointer.Track(c, touch)
	b.Orbit().Steer(c, touch, b.pointer.Drag, f.Board)
	b.Draw(c, f.Board)

	cell, chosen := b.pointer.Aim(c, b.Board, touch)
	if !f.Playable {
		cell = cubes.None
	}
	cell, chosen = b.confirm(c, cell, chosen)
	if cell != b.aimed {
		b.aimed, b.group = cell, b.state.Group(cell)
	}
	b.drawMarks(c)
	b.drawAim(c, f)
	b.drawCleared(c, f.Board)
	b.drawPanel(c, f)

	switch {
	case !chosen || cell == cubes.None || b.pointer.Clicked && b.chosen == cubes.None && b.doubleClicked(c):
	case b.group == nil:
		b.sound.Play(sound.Refuse, 0)
	default:
		return game.Move(b.CellName(cell))
	}
	return ""
}

// confirm has a first tap on small bricks only choose their group. It returns the cell to show, and whether to take it.
func (b *bricks) confirm(c *widget.Context, cell int, pressed bool) (aimed int, take bool) {
	_, size := b.Front(c, 0)
	if b.small = c.ByFinger() && size*c.Magnify < widget.FingerSize; !b.small || b.pointer.Steering {
		b.chosen = cubes.None
		return cell, pressed
	}
	if !pressed {
		return b.chosen, false
	}
	if b.chosen != cubes.None && slices.Contains(b.group, cell) {
		b.lastClick.when, b.lastClick.at = c.Now, c.Pointer
		return cell, true
	}
	if b.chosen = cell; b.state.Group(cell) == nil {
		b.chosen = cubes.None
		return cell, true // to be refused
	}
	b.move = game.Move(b.CellName(cell))
	b.sound.Play(sound.Tap, 0)
	return cell, false
}

func (b *bricks) Choice(c *widget.Context) (view.Choice, bool) {
	if b.chosen == cubes.None {
		return view.Choice{Label: c.T("Take")}, b.small
	}
	return view.Choice{Move: b.move, Label: c.T("Take: +{points}", i18n.Int("points", drain.Points(len(b.group))))}, true
}

// doubleClicked notes a click, and reports whether it only repeats the last one.
// It would otherwise take whatever has fallen under the pointer.
func (b *bricks) doubleClicked(c *widget.Context) bool {
	last := &b.lastClick
	if c.Now.Sub(last.when) < doubleClickTime && c.Pointer.Sub(last.at).Len() <= widget.Lerp(doubleClickReach, widget.FingerSize/2, widget.OneIf(c.ByFinger())) {
		return true
	}
	last.when, last.at = c.Now, c.Pointer
	return false
}

func (b *bricks) Preview(c *widget.Context, area scene.Rect, turn float32) {
	b.Raise(c, b.suggested...)
	b.Board.Preview(c, area, turn)
	b.drawMarks(c)
}

func (b *bricks) drawMarks(c *widget.Context) {
	if b.Busy() {
		return
	}
	b.MarkReasons(c, b.reasons)
	b.Mark(c, cubes.Worse, b.played...)
	if b.suggested != nil {
		throb := view.Throb(c, &b.age)
		b.Mark(c, cubes.Better(throb), b.suggested...)
		// Cells are numbered upward, so the last is in the group's top row.
		b.Point(c, cubes.NewScreen(c), cubes.Better(throb), slices.Max(b.suggested), scene.Vec2{0, 1}, scene.Vec2{0, -0.75 - 0.3*throb})
	}
}

// drawAim raises the group that is pointed at, or else the hint's, and says what it is worth.
func (b *bricks) drawAim(c *widget.Context, f view.Frame) {
	group := b.group
	if group == nil {
		group = b.suggested
	}
	if b.Busy() {
		group = nil
	}
	b.Raise(c, group...)
	hinted := slices.Contains(b.suggested, b.aimed)
	if group != nil && b.Flat() && !hinted {
		b.Mark(c, cubes.Plain, b.group...)
	}
	if b.pointer.Steering && f.Playable && (b.suggested == nil || b.aimed != b.suggested[0]) {
		b.MarkCursor(c, b.pointer.Cursor)
	}
	if group == nil {
		return
	}
	// The label stands on the skyline over the group, where it hides no brick.
	label := c.N("{n} brick · +{points}", "{n} bricks · +{points}", len(group), i18n.Int("points", drain.Points(len(group))))
	if len(group) == b.state.Remaining() {
		label = c.T("{points}, and a bonus of {bonus}", i18n.Text("points", label), i18n.Int("bonus", drain.ClearBonus))
	}
	at, _ := b.Front(c, group[0])
	reach := c.Width(label, widget.Strong)/2 + widget.Pad
	at[0] = min(max(at[0], f.Board.X+reach), f.Board.Right()-reach)
	at[1] = max(min(b.Skyline(at[0]-reach, at[0]+reach), at[1])-16-widget.OneIf(b.suggested != nil)*widget.Pad, f.Board.Y-labelRoom)
	c.Chip(at, label, c.Theme.Text)
}

// drawCleared fills the place of a board that is gone with its score.
func (b *bricks) drawCleared(c *widget.Context, area scene.Rect) {
	if shown := c.Ease(widget.ID{Name: "cleared"}, b.state.Remaining() == 0 && !b.Busy()); shown > 0 {
		r := scene.Around(area.Centre(), area.W, widget.Display.Line()).Shift(0, 30*(1-shown))
		c.TextCentred(r, c.Number(b.state.Scores()[0]), widget.Display, c.Theme.Accent.Fade(shown))
	}
}
