package widget

import (
	"cmp"

	"tetrad/render/scene"
)

// Tooltip is the label and key of the icon button that the player is on. A screen
// lays its icons out with it, and draws it last, so that nothing covers it.
type Tooltip struct {
	button Button
	over   scene.Rect
}

// Button is Context.Button, and notes whether the mouse or the keyboard is on it. A long press shows the label, and presses nothing.
func (t *Tooltip) Button(c *Context, r scene.Rect, b Button) bool {
	b.ID = cmp.Or(b.ID, ID{Name: b.Name})
	pointed := !c.inert && c.hot == b.ID && r.Contains(c.Pointer)
	asked := pointed && c.pressedLong()
	pressed := c.Button(r, b)
	if asked || pointed && !c.byFinger || !c.inert && c.keyboard && c.focus == b.ID {
		t.button, t.over = b, r
	}
	return pressed && !asked
}

// Draw paints the tooltip of this pass, if there is one, on the side of its button that has more room.
func (t *Tooltip) Draw(c *Context) {
	b, over := t.button, t.over
	if *t = (Tooltip{}); b.Label == "" {
		return
	}
	r := scene.Around(over.Centre(), min(c.ButtonWidth(b)-Corner, c.Bounds.W-2*Gap), 0)
	r.H = max(c.TextHeight(b.Label, Body, r.W-2*Corner), Body.Line()) + Gap
	r.X, r.Y = min(max(r.X, Gap), c.Bounds.W-Gap-r.W), over.Bottom()+Gap-2
	if over.Y > c.Bounds.H/2 {
		r.Y = over.Y - Gap + 2 - r.H
	}
	c.Cover(r)
	c.Paint(scene.Shape{Rect: r.Shift(0, 2), Radius: Corner, Blur: 5, Fill: c.Theme.Shadow})
	c.Box(r, Gap, c.Theme.Raised, c.Theme.Muted.Fade(0.6))
	r = r.Inset(Corner, 0)
	c.Silent(func() {
		if b.Key != 0 && !c.Compact {
			c.TextRight(r, c.KeyName(b.Key), Caption, c.Theme.Accent)
		}
		c.Text(r, b.Label, Body, c.Theme.Text)
	})
}
