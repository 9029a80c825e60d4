package widget

import (
	"slices"
	"time"

	"tetrad/render/scene"
)

const (
	// FingerWobble is how far a finger may stray before a tap becomes a drag.
	FingerWobble = 10
	// longPress is how long a finger rests on something to ask what it is.
	longPress = 450 * time.Millisecond
)

// fingers turns touches into the pointer's events. The first finger is the left button.
// A second one ends that press with no click, and the two then pinch until all have lifted.
type fingers struct {
	down     []finger
	pinching bool
	// landed and since say where, in pixels, and when the first finger came down.
	landed scene.Vec2
	since  time.Time
}

type finger struct {
	id int
	at scene.Vec2
}

// translate appends what an event means for the pointer.
func (f *fingers) translate(meant []Event, event Event, now time.Time) []Event {
	i := slices.IndexFunc(f.down, func(other finger) bool { return other.id == event.Finger })
	moved := Event{Kind: PointerMoved, At: event.At, Finger: event.Finger}
	switch {
	case event.Finger == 0:
		return append(meant, event)
	case event.Kind == ButtonDown && i < 0:
		f.down = append(f.down, finger{event.Finger, event.At})
		if f.pinching = len(f.down) > 1; f.pinching {
			return append(meant, Event{Kind: PointerCancelled, Finger: event.Finger})
		}
		f.landed, f.since = event.At, now
		return append(meant, moved, event)
	case i < 0 || event.Kind == ButtonDown:
		return meant
	case event.Kind == PointerMoved:
		return f.move(meant, i, moved)
	}
	f.down = slices.Delete(f.down, i, i+1)
	if event.Kind == ButtonUp && !f.pinching {
		return append(meant, event, Event{Kind: PointerLeft, Finger: event.Finger})
	}
	return append(meant, Event{Kind: PointerCancelled, Finger: event.Finger})
}

func (f *fingers) move(meant []Event, i int, moved Event) []Event {
	was := f.down[i].at
	f.down[i].at = moved.At
	switch {
	case !f.pinching:
		return append(meant, moved)
	case i > 1 || len(f.down) < 2:
		return meant
	}
	other := f.down[1-i].at
	return append(meant, Event{
		Kind: Pinched, Finger: moved.Finger, At: moved.At.Add(other).Mul(0.5),
		Pan: moved.At.Sub(was).Mul(0.5), Zoom: max(moved.At.Sub(other).Len(), 1) / max(was.Sub(other).Len(), 1),
	})
}

// ByFinger reports whether the player last pointed with a finger, which cannot hover.
func (c *Context) ByFinger() bool { return c.byFinger }

// strayed returns how far the finger is from where it came down.
func (c *Context) strayed() scene.Vec2 { return c.Pointer.Sub(c.fingers.landed.Mul(1 / c.Scene.Scale)) }

// pressedLong reports whether the finger came down long enough ago for a long press.
func (c *Context) pressedLong() bool {
	left := longPress - c.Now.Sub(c.fingers.since)
	if c.byFinger && left > 0 {
		c.WakeIn(left)
	}
	return c.byFinger && left <= 0
}

// Slides reports whether the pointer is moving a widget sideways. A finger that goes up or down is scrolling the page instead.
func (c *Context) Slides(touch Touch) bool {
	c.dragging = c.dragging || touch.Held && max(c.strayed()[0], -c.strayed()[0]) > FingerWobble
	return touch.Held && c.pointerPixel != nowhere && (!c.byFinger || c.dragging)
}

// followDensity keeps the pointer and the fingers in their places when the pixels change size under them.
func (c *Context) followDensity(density float32) {
	if c.density != 0 && c.density != density {
		change := density / c.density
		if c.fingers.landed = c.fingers.landed.Mul(change); c.pointerPixel != nowhere {
			c.pointerPixel = c.pointerPixel.Mul(change)
		}
		for i := range c.fingers.down {
			c.fingers.down[i].at = c.fingers.down[i].at.Mul(change)
		}
	}
	c.density = density
}
