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
	// Clicked and RightClicked are true in the pass that ends a press of that button that never strayed.
	Clicked, RightClicked bool
	// Swiping says that an active drag may now make its move: a mouse's at any time,
	// but a finger's only as it lifts, since until then a second one may join it.
	Swiping bool

	last scene.Vec2
}

// Track follows the pointer on a widget. Call it once in each pass.
func (d *Drag) Track(c *widget.Context, touch widget.Touch) {
	d.Moved, d.Clicked, d.Swiping = scene.Vec2{}, touch.Clicked && !d.Active, touch.Released && d.Active && c.ByFinger()
	d.RightClicked = touch.Released && !d.Active && d.Button == widget.RightButton
	reach := widget.Lerp(wobble, widget.FingerWobble, widget.OneIf(c.ByFinger()))
	switch {
	case touch.Pressed:
		*d = Drag{Button: c.Event.Button, Start: c.Pointer, last: c.Pointer}
	case !touch.Held:
		d.Active = false
	case c.Event.Kind == widget.PointerMoved && (d.Active || c.Pointer.Sub(d.Start).Len() > reach):
		d.Active, d.Moved, d.last, d.Swiping = true, c.Pointer.Sub(d.last), c.Pointer, !c.ByFinger()
	}
}
