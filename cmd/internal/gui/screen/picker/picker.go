// Package picker is the screen on which the player picks the next thing to play: a lesson, a level or an opponent.
package picker

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// Shelf is the things to pick from.
type Shelf interface {
	// Read takes up the player's progress as it now stands, and returns the thing to play next.
	Read() widget.ID
	// Page describes the page.
	Page(*widget.Context) Page
	// Things lays out the things, with the picker's Sense or Rows.
	Things(*widget.Context, scene.Rect)
	// Detail fills the pane with the thing that was last pointed at.
	Detail(*widget.Context, scene.Rect)
}

// Page is the title and the size of a picker.
type Page struct {
	Title string
	// Width is the most room that it takes.
	Width float32
	// Detail stands in Pane or, in a tall window, in a strip at the bottom that is Foot high. With a zero there is none.
	Pane layout.Pane
	Foot float32
}

// Screen shows a shelf, with the keyboard on the thing to play next.
type Screen struct {
	Director *screen.Director
	Shelf    Shelf

	// wanted is to get the keyboard in the next pass, and focused had it in the last.
	wanted, focused widget.ID
	scroll          widget.Scroller
	// width is the window's in the last pass. When a phone is turned, the focus is brought back into view.
	width float32
}

// Enter reads the shelf anew.
func (s *Screen) Enter() { s.GoTo(s.Shelf.Read()) }

// Leave has nothing to stop.
func (*Screen) Leave() {}

// GoTo gives a thing the keyboard.
func (s *Screen) GoTo(id widget.ID) { s.wanted, s.focused = id, widget.ID{} }

// Frame lays out one pass.
func (s *Screen) Frame(c *widget.Context) {
	if s.wanted != (widget.ID{}) {
		c.Focus(s.wanted)
		s.wanted = widget.ID{}
	} else if s.width != c.Bounds.W {
		c.Focus(c.Focused())
	}
	s.width = c.Bounds.W
	page := s.Shelf.Page(c)
	area := layout.Page(c, s.Director, page.Title, page.Width)
	if c.Tall && page.Foot > 0 {
		s.Shelf.Detail(c, layout.Foot(&area, page.Foot))
	} else if !c.Tall && page.Pane != (layout.Pane{}) {
		var side scene.Rect
		area, side = layout.Split(area, page.Pane)
		s.Shelf.Detail(c, side)
	}
	s.Shelf.Things(c, area)
}

// Sense makes a rectangle the button of a thing. Pointed is true when the pointer or the keyboard comes to it.
// A finger cannot hover, so its first tap points and its second picks.
func (s *Screen) Sense(c *widget.Context, id widget.ID, r scene.Rect) (touch widget.Touch, pointed, picked bool) {
	touch = c.Widget(id, r)
	picked = touch.Clicked || touch.Focused && c.Confirmed()
	if touch.Released && picked && c.ByFinger() && s.focused != id {
		c.Focus(id)
		picked = false
	}
	return touch, s.pointedAt(c, id, r), picked
}

func (s *Screen) pointedAt(c *widget.Context, id widget.ID, r scene.Rect) bool {
	arrived := c.Focused() == id && s.focused != id
	if arrived {
		s.focused = id
	}
	return arrived || c.Event.Kind == widget.PointerMoved && !c.ByFinger() && c.Pointing(r)
}
