package widget

import (
	"slices"

	"tetrad/render/scene"
)

// ID names a widget from one pass to the next. Index tells the items of a list apart.
type ID struct {
	Name  string
	Index int
}

// Touch is how the player is handling a widget.
type Touch struct {
	Hovered bool
	// Pressed is true in the pass in which a mouse button went down on it, and Held until it comes up.
	Pressed, Held bool
	// Clicked is true when the left button comes up on the widget that it went down on.
	// Released is true wherever it comes up, unless the press was cancelled.
	Clicked, Released bool
	Focused           bool
}

type focusState struct {
	// hot is the topmost widget under the pointer in the last pass.
	hot, nextHot, held, focus ID
	heldButton                MouseButton
	spots                     []Spot
	nextLabel                 string
	// keyboard shows the focus; revealing asks a scrolled list to bring it into view.
	keyboard, revealing bool
	inert               bool
	// dragging says that the press belongs to something that follows it, so that no list may take it over.
	dragging bool
}

// Sense makes a rectangle answer to the mouse. The widget laid out last is on top.
func (c *Context) Sense(id ID, r scene.Rect) Touch {
	if c.inert {
		return Touch{}
	}
	inside := r.Intersect(c.clip).Contains(c.Pointer)
	if inside {
		c.nextHot = id
	}
	touch := Touch{Hovered: inside && c.hot == id && (c.held == ID{} || c.held == id)}
	switch {
	case c.Event.Kind == ButtonDown && touch.Hovered && c.held == ID{}:
		c.held, c.heldButton, touch.Pressed = id, c.Event.Button, true
	case c.Event.Kind == ButtonUp && c.held == id && c.Event.Button == c.heldButton:
		c.held, touch.Clicked, touch.Released = ID{}, touch.Hovered && c.heldButton == LeftButton, true
	}
	touch.Held = c.held == id
	return touch
}

// Clickable is Sense for a button that Tab does not stop at, since it has keys of its own.
func (c *Context) Clickable(id ID, r scene.Rect, label string) Touch {
	touch := c.Sense(id, r)
	touch.Clicked = c.Part(Spot{ID: id, Role: ButtonRole, Rect: r, Label: label}) || touch.Clicked
	return touch
}

// Widget is Control for a button that the caller draws.
func (c *Context) Widget(id ID, r scene.Rect) Touch {
	return c.Control(Spot{ID: id, Role: ButtonRole, Rect: r})
}

// Control is Sense for something that the keyboard can reach too. When nothing
// has the focus, the first control laid out takes it.
func (c *Context) Control(s Spot) Touch {
	s.Stop = true
	touch := c.Sense(s.ID, s.Rect)
	touch.Clicked = c.Part(s) || touch.Clicked
	c.dragging = c.dragging || touch.Pressed && s.Role == BoardRole
	if !c.inert {
		if c.focus == (ID{}) {
			c.focus = s.ID
		}
		touch.Focused = c.focus == s.ID
	}
	return touch
}

// activated reports whether a widget was clicked, or confirmed while it had the focus.
func (c *Context) activated(touch Touch) bool { return touch.Clicked || touch.Focused && c.Confirmed() }

// Focus gives a widget the keyboard. The zero ID means the first one.
func (c *Context) Focus(id ID) { c.focus, c.revealing = id, true }

// Focused returns the widget that has the keyboard.
func (c *Context) Focused() ID { return c.focus }

// Spots returns the controls of the last pass that Tab reaches, in order.
func (c *Context) Spots() []Spot {
	return slices.DeleteFunc(slices.Clone(c.spots), func(s Spot) bool { return !s.Stop })
}

// KeyboardInUse reports whether the player has steered by keyboard since the last click.
func (c *Context) KeyboardInUse() bool { return c.keyboard }

// FocusRing draws the keyboard's place around a widget that has it.
func (c *Context) FocusRing(touch Touch, r scene.Rect, radius float32) {
	if touch.Focused && c.keyboard {
		c.Outline(r.Inset(-3, -3), radius+3, 2, c.Theme.Text)
	}
}

func (c *Context) beginFocus() {
	c.hot, c.nextHot, c.spots = c.nextHot, ID{}, c.spots[:0]
}

// endFocus moves the focus by the keys that no widget wanted.
func (c *Context) endFocus(event Event) {
	if event.Kind == ButtonUp && event.Button == c.heldButton {
		c.held = ID{}
	}
	at := slices.IndexFunc(c.spots, func(s Spot) bool { return s.Stop && s.ID == c.focus })
	if at < 0 {
		// A screen that asks for the focus while it handles an event lays that widget out in the next pass.
		if event.Kind == 0 {
			c.focus = ID{}
		}
		return
	}
	x, y := c.Event.Key.direction()
	switch {
	case c.Pressed(Tab):
		at = c.nextStop(at, 1)
	case c.Pressed(Shift | Tab):
		at = c.nextStop(at, len(c.spots)-1)
	case c.Event.Kind != KeyDown || x == 0 && y == 0:
		return
	case c.keyboard: // the first arrow only shows where the focus is
		at = c.spotToward(at, x, y)
	}
	c.keyboard = true
	c.Focus(c.spots[at].ID)
}

func (c *Context) nextStop(at, step int) int {
	for {
		if at = (at + step) % len(c.spots); c.spots[at].Stop {
			return at
		}
	}
}

// spotToward returns the nearest spot in a direction, preferring those in line.
func (c *Context) spotToward(from int, x, y float32) int {
	best, bestCost := from, float32(1e9)
	a := c.spots[from].Rect
	for i, spot := range c.spots {
		b := spot.Rect
		aside := max(b.Y-a.Bottom(), a.Y-b.Bottom(), 0)
		gap := min(x*(b.X-a.Right()), x*(b.Right()-a.X))
		if y != 0 {
			aside = max(b.X-a.Right(), a.X-b.Right(), 0)
			gap = min(y*(b.Y-a.Bottom()), y*(b.Bottom()-a.Y))
		}
		cost := gap + 3*aside + 0.01*b.Centre().Sub(a.Centre()).Len()
		if spot.Stop && i != from && gap > -1 && cost < bestCost {
			best, bestCost = i, cost
		}
	}
	return best
}
