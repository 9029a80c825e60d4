package view

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// wobble is how far the pointer may stray before a press stops being a click.
const wobble = 5

// Drag tells a click from a drag.
type Drag struct {
	Button widget.MouseButton
	Start  scene.Vec2
	// Active is true from when the pointer has strayed, even if it comes back, until the button is let go.
	Active bool
	// Moved is how far an active drag went in this pass.
	Moved scene.Vec2
	// Clicked is true in the pass that ends a press of the left button that never strayed.
	Clicked bool

	last scene.Vec2
}

// Track follows the mouse on a widget. Call it once in each pass.
func (d *Drag) Track(c *widget.Context, touch widget.Touch) {
	d.Moved, d.Clicked = scene.Vec2{}, touch.Clicked && !d.Active
	switch {
	case touch.Pressed:
		*d = Drag{Button: c.Event.Button, Start: c.Pointer, last: c.Pointer}
	case !touch.Held:
		d.Active = false
	case c.Event.Kind == widget.PointerMoved && (d.Active || c.Pointer.Sub(d.Start).Len() > wobble):
		d.Active, d.Moved, d.last = true, c.Pointer.Sub(d.last), c.Pointer
	}
}
