package match3view

import (
	"slices"

	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// pull is how far, in cells, a cube must be dragged to swap.
const pull = 0.35

// hand is the cube that the player holds: by a first click or Enter, or in a drag.
type hand struct {
	pointer  cubes.Pointer
	selected int
	// grabbed is the cube that the press began on; spent is whether that press has made its swap.
	grabbed int
	spent   bool
}

// steerCamera turns or pans the board by any drag that is not a swap.
func (t *tray) steerCamera(c *widget.Context, touch widget.Touch, area scene.Rect) {
	t.pointer.Track(c, touch)
	if touch.Pressed {
		t.grabbed, t.spent = cubes.None, false
		if t.pointer.Button == widget.LeftButton {
			t.grabbed = t.Pick(c)
		}
	}
	t.SteerAside(c, touch, t.pointer.Drag, area, t.grabbed != cubes.None)
}

// handle returns the swap that the player made, if any, and the cube pointed at.
func (t *tray) handle(c *widget.Context, touch widget.Touch) (move game.Move, aimed int) {
	if t.selected != cubes.None && c.Pressed(widget.Escape) {
		t.selected = cubes.None
	}
	if t.selected != cubes.None && touch.Focused {
		t.pointer.Cursor = t.selected
		if next, ok := t.pointer.Step(c, t.Board); ok {
			t.pointer.Cursor, t.pointer.Steering = next, true
			return t.swap(t.selected, next), cubes.None
		}
	}
	if t.grabbed != cubes.None && !t.spent && (t.pointer.Active || t.pointer.Swiping) {
		return t.dragged(c), t.grabbed
	}
	aimed, chosen := t.pointer.Aim(c, t.Board, touch)
	switch {
	case !chosen:
	case aimed == cubes.None || aimed == t.selected:
		t.selected = cubes.None
	case t.selected != cubes.None && slices.Contains(t.Neighbours(t.selected), aimed):
		move = t.swap(t.selected, aimed)
	case !t.state.Movable(aimed):
		t.sound.Play(sound.Refuse, 0)
	default:
		t.selected = aimed
		t.sound.Play(sound.Tap, 0)
	}
	return move, aimed
}

// dragged returns the swap of a drag that has gone far enough. Until a finger lifts, it only shows that swap.
func (t *tray) dragged(c *widget.Context) game.Move {
	way := c.Pointer.Sub(t.pointer.Start)
	if _, size := t.Front(c, t.grabbed); way.Len() < pull*size {
		return ""
	}
	compass := t.Compass()
	next, ok := t.Index(t.Cell(t.grabbed).Add(compass.Toward(way).Step))
	switch t.spent = t.pointer.Swiping; {
	case ok && t.spent:
		return t.swap(t.grabbed, next)
	case ok:
		t.drawSwap(c, cubes.Held, []int{t.grabbed, next})
	}
	return ""
}

// swap returns the move if it is legal. If not, the cubes go there and back.
func (t *tray) swap(a, b int) game.Move {
	t.selected = cubes.None
	first, second := t.state.Piece(a), t.state.Piece(b)
	if a == b {
		return ""
	}
	move := t.state.Swap(a, b)
	if _, _, err := t.state.Play(move); err == nil {
		return move
	}
	t.sound.Play(sound.Refuse, 0)
	if !t.state.Movable(a) || !t.state.Movable(b) {
		return ""
	}
	t.Board.Play(t.state, []game.Step{
		{Kind: game.Moved, From: a, To: b, Piece: first}, {Kind: game.Moved, From: b, To: a, Piece: second},
		{Kind: game.Moved, Beat: 1, From: b, To: a, Piece: first}, {Kind: game.Moved, Beat: 1, From: a, To: b, Piece: second},
	})
	return ""
}
