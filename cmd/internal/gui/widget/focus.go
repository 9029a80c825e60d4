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

// Spot is a widget that the keyboard can reach.
type Spot struct {
	ID   ID
	Rect scene.Rect
	// Label is the text of a button or a switch.
	Label string
}

// Touch is how the player is handling a widget.
type Touch struct {
	Hovered bool
	// Pressed is true in the pass in which a mouse button went down on it, and Held until it comes up.
	Pressed, Held bool
	// Clicked is true when the left button comes up on the widget that it went down on.
	Clicked bool
	Focused bool
}

type focusState struct {
	// hot is the topmost widget under the pointer in the last pass.
	hot, nextHot, held, focus ID
	heldButton                MouseButton
	spots                     []Spot
	// keyboard shows the focus; revealing asks a scrolled list to bring it into view.
	keyboard, revealing bool
	inert               bool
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
		c.held, touch.Clicked = ID{}, touch.Hovered && c.heldButton == LeftButton
	}
	touch.Held = c.held == id
	return touch
}

// Widget is Sense for something that the keyboard can reach too. When nothing
// has the focus, the first widget laid out takes it.
func (c *Context) Widget(id ID, r scene.Rect) Touch { return c.labelled(id, r, "") }

func (c *Context) labelled(id ID, r scene.Rect, label string) Touch {
	touch := c.Sense(id, r)
	if !c.inert {
		c.spots = append(c.spots, Spot{id, r, label})
		if c.focus == (ID{}) {
			c.focus = id
		}
		touch.Focused = c.focus == id
	}
	return touch
}

// activated reports whether a widget was clicked, or confirmed while it had the focus.
func (c *Context) activated(touch Touch) bool { return touch.Clicked || touch.Focused && c.Confirmed() }

// Focus gives a widget the keyboard. The zero ID means the first one.
func (c *Context) Focus(id ID) { c.focus, c.revealing = id, true }

// Focused returns the widget that has the keyboard.
func (c *Context) Focused() ID { return c.focus }

// Spots returns the widgets of the last pass, in order.
func (c *Context) Spots() []Spot { return c.spots }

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
	at := slices.IndexFunc(c.spots, func(s Spot) bool { return s.ID == c.focus })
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
		at = (at + 1) % len(c.spots)
	case c.Pressed(Shift | Tab):
		at = (at + len(c.spots) - 1) % len(c.spots)
	case c.Event.Kind != KeyDown || x == 0 && y == 0:
		return
	case c.keyboard: // the first arrow only shows where the focus is
		at = c.spotToward(at, x, y)
	}
	c.keyboard = true
	c.Focus(c.spots[at].ID)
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
		if i != from && gap > -1 && cost < bestCost {
			best, bestCost = i, cost
		}
	}
	return best
}
