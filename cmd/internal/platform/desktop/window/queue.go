package window

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// surelyDragged is farther, in pixels, than a click may wobble at any scale.
const surelyDragged = 40

// queue keeps events in order. A run of pointer moves shrinks to its last, except
// while the way taken still decides whether a press is a click or a drag.
type queue struct {
	events, spare []widget.Event
	pointer       scene.Vec2
	pressedAt     scene.Vec2
	buttonsDown   int
	undecided     bool
	replaceable   bool
}

func (q *queue) add(event widget.Event) {
	moved := event.Kind == widget.PointerMoved
	if moved && q.replaceable {
		q.events = q.events[:len(q.events)-1]
	}
	q.events = append(q.events, event)
	q.replaceable = moved && !q.undecided
	switch event.Kind {
	case widget.PointerMoved:
		q.pointer = event.At
		q.undecided = q.undecided && q.pointer.Sub(q.pressedAt).Len() < surelyDragged
	case widget.ButtonDown:
		q.buttonsDown++
		q.pressedAt, q.undecided = q.pointer, true
	case widget.ButtonUp:
		q.buttonsDown, q.undecided = max(q.buttonsDown-1, 0), false
	default:
	}
}

// take returns the events so far. They stay good until the next call.
func (q *queue) take() []widget.Event {
	taken := q.events
	q.events, q.spare, q.replaceable = q.spare[:0], taken, false
	return taken
}
