package widget

import (
	"cmp"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/render/scene"
)

// Button describes a push button.
type Button struct {
	// Name tells the button from the others on its screen, and is the same in every language.
	Name string
	// Label is the translated text. With an Icon it is not shown.
	Label string
	Icon  sprite.Icon
	// ID stands in for Name where the button is one of a list.
	ID ID
	// Key presses the button from anywhere on the screen, and is shown on it.
	Key Key
	// Primary marks the thing to do next, and On lights the button. Toggles says that each press turns it on or off.
	Primary, On, Toggles, Disabled bool
	// Fill, unless it is zero, is a primary button's own colour.
	Fill scene.Colour
	// Aside leaves the focus to the next control, if nothing has it yet.
	Aside bool
}

// Button lays out a button and reports whether it was pressed.
func (c *Context) Button(r scene.Rect, b Button) bool {
	if b.ID == (ID{}) {
		b.ID = ID{Name: b.Name}
	}
	focus := c.focus
	touch := c.Control(Spot{ID: b.ID, Role: ButtonRole, Rect: r, Label: b.Label, On: b.On && b.Toggles, Toggles: b.Toggles, Disabled: b.Disabled})
	if b.Aside && c.focus != focus {
		c.focus, touch.Focused = focus, false
	}
	pressed := c.activated(touch) || b.Key != 0 && c.Pressed(b.Key)
	hover := c.Ease(b.ID, touch.Hovered && !b.Disabled)

	t := c.Theme
	fill, edge, ink, hint := t.Panel.Mix(t.Raised, hover), t.Edge.Mix(t.Muted, hover/2), t.Text, t.Muted
	switch {
	case b.Disabled:
		fill, edge, ink = t.Panel.Fade(0.3), t.Edge.Fade(0.5), t.Muted
	case b.Primary:
		fill = cmp.Or(b.Fill, t.Primary).Mix(White, hover*0.22)
		edge, ink, hint = fill, t.OnPrimary, t.OnPrimary
	case b.On:
		fill, edge, ink = t.Raised, t.Accent, t.Accent
	}
	if touch.Held && touch.Hovered && !b.Disabled {
		r = r.Inset(1, 1)
	}
	c.Box(r, Corner, fill, edge)
	c.FocusRing(touch, r, Corner)
	c.buttonFace(r, b, ink, hint)
	return pressed && !b.Disabled
}

// ButtonWidth returns the width that a button needs.
func (c *Context) ButtonWidth(b Button) float32 {
	width := c.Width(b.Label, Strong) + 2*Pad
	if b.Key != 0 && !c.Compact {
		width += c.Width(c.KeyName(b.Key), Caption) + Pad
	}
	return width
}

func (c *Context) buttonFace(r scene.Rect, b Button, ink, hint scene.Colour) {
	style := Body
	if b.Primary {
		style = Strong
	}
	if b.Icon != 0 {
		c.Icon(b.Icon, r.Centre(), min(max(c.Tool*0.46, 16), r.W-Gap), ink)
		return
	}
	if b.Key == 0 || c.Compact {
		c.TextCentred(r.Inset(Gap/2, 0), b.Label, style, ink)
		return
	}
	// A narrow button gives up its padding first, and then the key.
	name := c.KeyName(b.Key)
	spare := r.W - c.Width(b.Label, style) - c.Width(name, Caption) - Gap/2
	if spare < 2*Gap {
		c.TextCentred(r.Inset(Gap/2, 0), b.Label, style, ink)
		return
	}
	r = r.Inset(min(spare/2, Pad-4), 0)
	c.TextRight(r, name, Caption, hint)
	c.Text(r, b.Label, style, ink)
}

// Card lays out a panel that is one large button, for the caller to draw on.
// It returns whether it was pressed, and how far it is lit by the pointer or the focus.
func (c *Context) Card(id ID, r scene.Rect, selected bool) (pressed bool, lit float32) {
	touch := c.Control(Spot{ID: id, Role: ButtonRole, Rect: r, On: selected})
	lit = c.Ease(id, touch.Hovered || touch.Focused && c.keyboard)
	edge := c.Theme.Edge.Mix(c.Theme.Muted, lit/2)
	if selected {
		edge = c.Theme.Accent
	}
	c.Box(r, Corner+2, c.Theme.Panel.Mix(c.Theme.Raised, max(lit, OneIf(selected))*0.6), edge)
	c.FocusRing(touch, r, Corner+2)
	return c.activated(touch), lit
}

// Chip paints a short label in a pill around a point, moved if need be to stay on the screen.
func (c *Context) Chip(centre scene.Vec2, text string, fill scene.Colour) {
	c.ChipIn(Strong, centre, text, fill)
}

// ChipIn is Chip in any style.
func (c *Context) ChipIn(style Style, centre scene.Vec2, text string, fill scene.Colour) {
	r := scene.Around(centre, min(c.Width(text, style)+2*Corner+2, c.Bounds.W-2*Gap), style.Line()+7)
	r.H = max(r.H, c.TextHeight(text, style, r.W-2*Gap))
	r.X = min(max(r.X, Gap), c.Bounds.W-Gap-r.W)
	r.Y = min(max(r.Y, Gap), c.Bounds.H-Gap-r.H)
	if c.Compact {
		c.Cover(r)
	}
	c.Paint(scene.Shape{Rect: r.Shift(0, 2), Radius: Corner, Blur: 5, Fill: c.Theme.Shadow.Fade(float32(fill.A) / 255)})
	c.Fill(r, Gap, fill)
	c.TextCentred(r.Inset(Gap, 0), text, style, InkOn(fill).Fade(float32(fill.A)/255))
}
