package picker

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

const (
	badgeSize, markSize = 32, 20
	// Rows grow to fill a wide page, up to tallestRow.
	tallestRow = 84
	// A row that is narrower than markedWidth has no room for its mark.
	markedWidth = 260
)

// Row is a thing in a list: a round badge, a title, and a line under that.
type Row struct {
	ID          widget.ID
	Title, Text string
	// Next marks the thing to play next, and Beaten one that the player has got the better of.
	Next, Beaten bool
	// Fill and Radius are the badge's. It shows its Icon, or else its Number, in Ink.
	Fill, Ink scene.Colour
	Radius    float32
	Icon      sprite.Icon
	Number    int
	// Aside stands at the right of the title or, with no room there, under the text.
	Aside string
}

// Rows lays out a list in columns, under a few words, and returns the rows that were pointed at and picked, or -1.
func (s *Screen) Rows(c *widget.Context, area scene.Rect, words string, columns, count int, rowAt func(int) Row) (pointed, picked int) {
	pointed, picked = -1, -1
	rows, least := (count+columns-1)/columns, c.Row
	if !c.Compact {
		room := area.H - c.ParagraphHeight(words, widget.Body, area.W) - widget.OneIf(words != "")*widget.Gap
		least = min(scene.Rect{H: room - 1}.Row(0, rows, widget.Gap).H, tallestRow)
	}
	c.Flow("things", area, &s.scroll, func(column *scene.Rect) {
		c.Write(column, words, widget.Body, c.Theme.Muted)
		all, top := *column, *column
		for i := range count {
			if i%rows == 0 {
				top = all.Column(i/rows, columns, widget.Gap)
			}
			row := rowAt(i)
			r := widget.Take(&top, max(row.wordsHeight(c, top.W)+widget.Pad-4, least))
			if pressed, _ := c.Card(row.ID, r, row.Next); parts.ClickSound(s.Director, pressed) {
				picked = i
			}
			if s.pointedAt(c, row.ID, r) {
				pointed = i
			}
			row.draw(c, r)
			column.Y = max(column.Y, top.Y)
		}
	})
	return pointed, picked
}

// RowsHeight returns the height that Rows took in the last pass.
func (s *Screen) RowsHeight() float32 { return s.scroll.Height() }

// divide returns the places of a row's parts.
func divide(c *widget.Context, r scene.Rect) (badge, words, mark scene.Rect) {
	pad, marked := min(parts.Padding(c), widget.Pad-4), r.W >= markedWidth
	r = r.Inset(pad, 0)
	badge = r.CutLeft(badgeSize)
	r.CutLeft(pad)
	if marked {
		mark = r.CutRight(markSize)
		r.CutRight(pad)
	}
	return badge, r, mark
}

func (row *Row) titleStyle(c *widget.Context, width float32) widget.Style {
	return c.Largest(row.Title, width, widget.Heading, widget.Strong)
}

func (row *Row) asideFits(c *widget.Context, width float32) bool {
	return c.Width(row.Title, widget.Heading)+widget.Pad+c.Width(row.Aside, widget.Caption) <= width
}

func (row *Row) wordsHeight(c *widget.Context, width float32) float32 {
	_, words, _ := divide(c, scene.Rect{W: width})
	height := c.TextHeight(row.Title, row.titleStyle(c, words.W), words.W) + c.TextHeight(row.Text, widget.Caption, words.W)
	return height + widget.OneIf(!row.asideFits(c, words.W))*c.TextHeight(row.Aside, widget.Caption, words.W)
}

func (row *Row) draw(c *widget.Context, r scene.Rect) {
	badge, words, mark := divide(c, r)
	if c.Disc(badge.Centre(), cmp.Or(row.Radius, badgeSize/2), row.Fill); row.Icon != 0 {
		c.Icon(row.Icon, badge.Centre(), 16, row.Ink)
	} else {
		c.TextCentred(scene.Around(badge.Centre(), badgeSize, badgeSize), c.Number(row.Number), widget.Strong, row.Ink)
	}
	words = scene.Around(words.Centre(), words.W, row.wordsHeight(c, r.W))
	first := words
	parts.Line(c, &words, row.Title, row.titleStyle(c, words.W), c.Theme.Text)
	first.H = words.Y - first.Y
	parts.Line(c, &words, row.Text, widget.Caption, c.Theme.Muted)
	if row.asideFits(c, words.W) {
		c.TextRight(first, row.Aside, widget.Caption, c.Theme.Text)
	} else {
		parts.Line(c, &words, row.Aside, widget.Caption, c.Theme.Text)
	}
	switch {
	case mark.W == 0:
	case row.Next:
		c.Icon(sprite.IconPlay, mark.Centre(), markSize, c.Theme.Accent)
	case row.Beaten:
		c.Icon(sprite.IconCheck, mark.Centre(), markSize, c.Theme.Good)
	}
}
