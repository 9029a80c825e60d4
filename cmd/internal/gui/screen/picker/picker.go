// Package picker is the screen on which the player picks the next thing to play: a lesson, a level or an opponent.
package picker

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// Shelf is the things to pick from.
type Shelf interface {
	// Read takes up the player's progress as it now stands, and returns the thing to play next.
	Read() widget.ID
	// Page describes the page.
	Page(*widget.Context) Page
	// Things lays out the things, each with the picker's Sense or Row.
	Things(*widget.Context, scene.Rect)
	// Detail fills the pane with the thing that was last pointed at.
	Detail(*widget.Context, scene.Rect)
}

// Page is the title and the size of a picker.
type Page struct {
	Title string
	// Width and Height are the most room that it takes. With no Height it takes all.
	Width, Height float32
	// Pane is where Detail stands. With the zero Pane there is none.
	Pane layout.Pane
}

// Screen shows a shelf, with the keyboard on the thing to play next.
type Screen struct {
	Director *screen.Director
	Shelf    Shelf

	// wanted is to get the keyboard in the next pass, and focused had it in the last.
	wanted, focused widget.ID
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
	}
	page := s.Shelf.Page(c)
	area := layout.Page(c, s.Director, page.Title, page.Width)
	area.H = min(area.H, cmp.Or(page.Height, area.H))
	if page.Pane != (layout.Pane{}) {
		var side scene.Rect
		area, side = layout.Split(area, page.Pane)
		s.Shelf.Detail(c, side)
	}
	s.Shelf.Things(c, area)
}

// Sense makes a rectangle the button of a thing. Pointed is true when the pointer or the keyboard comes to it.
func (s *Screen) Sense(c *widget.Context, id widget.ID, r scene.Rect) (touch widget.Touch, pointed, picked bool) {
	touch = c.Widget(id, r)
	return touch, s.pointedAt(c, id, r), touch.Clicked || touch.Focused && c.Confirmed()
}

func (s *Screen) pointedAt(c *widget.Context, id widget.ID, r scene.Rect) bool {
	arrived := c.Focused() == id && s.focused != id
	if arrived {
		s.focused = id
	}
	return arrived || c.Event.Kind == widget.PointerMoved && c.Pointing(r)
}

// Row is a thing in a list: a round badge, a title, and a line under that.
type Row struct {
	ID          widget.ID
	Title, Text string
	// Next marks the thing to play next.
	Next bool
	// Fill and Radius are the badge's. It shows its Icon, or else its Number, in Ink.
	Fill, Ink scene.Colour
	Radius    float32
	Icon      sprite.Icon
	Number    int
	// Aside stands at the right of the title, and Spare is the width that is left free beyond that.
	Aside string
	Spare float32
}

// Row lays a row out as a card.
func (s *Screen) Row(c *widget.Context, r scene.Rect, row Row) (pointed, picked bool) {
	const badgeSize, pad = 32, widget.Pad - 4
	picked, _ = c.Card(row.ID, r, row.Next)
	pointed = s.pointedAt(c, row.ID, r)
	r = r.Inset(pad, 0)
	badge := r.CutLeft(badgeSize)
	r.CutLeft(pad)
	r.CutRight(row.Spare)
	if c.Disc(badge.Centre(), cmp.Or(row.Radius, badgeSize/2), row.Fill); row.Icon != 0 {
		c.Icon(row.Icon, badge.Centre(), 16, row.Ink)
	} else {
		c.TextCentred(badge, c.Number(row.Number), widget.Strong, row.Ink)
	}
	r = scene.Around(r.Centre(), r.W, widget.Heading.Line()+c.ParagraphHeight(row.Text, widget.Caption, r.W)-2)
	top := r.CutTop(widget.Heading.Line() - 2)
	top.CutRight(c.TextRight(top, row.Aside, widget.Body, c.Theme.Text))
	c.Text(top, row.Title, widget.Heading, c.Theme.Text)
	c.Paragraph(r, row.Text, widget.Caption, c.Theme.Muted)
	return pointed, parts.ClickSound(s.Director, picked)
}
