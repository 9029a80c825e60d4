// Package parts holds what the screens around the boards share: form rows,
// turning previews, work in the background, and the words for a score.
package parts

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// TallButton is the height of the button that a page leads up to.
const TallButton = widget.FingerSize

// ClickSound sounds a press, and passes on whether there was one.
func ClickSound(d *screen.Director, pressed bool) bool {
	if pressed {
		d.Sound.Play(sound.Tap, 0)
	}
	return pressed
}

// Row takes the place of a control from the top of a column.
func Row(c *widget.Context, column *scene.Rect) scene.Rect {
	row := column.CutTop(c.Row)
	column.CutTop(widget.Gap)
	return row
}

// Tabs takes the place of a choice between games from the top of a page.
func Tabs(c *widget.Context, page *scene.Rect) scene.Rect {
	row := page.CutTop(c.Row)
	page.CutTop(widget.Pad)
	return row.CutLeft(460)
}

// Labelled takes a Row, writes a label of a width at its left, and returns the rest.
func Labelled(c *widget.Context, column *scene.Rect, label string, width float32) scene.Rect {
	row := Row(c, column)
	c.Text(row.CutLeft(width-widget.Gap), label, widget.Body, c.Theme.Text)
	c.NameNext(label)
	row.CutLeft(widget.Gap)
	return row
}

// Section takes a small heading from the top of a column.
func Section(c *widget.Context, column *scene.Rect, title string) {
	c.Heading(column.CutTop(widget.Body.Line()), title, widget.Strong, c.Theme.Muted)
	column.CutTop(widget.Gap / 2)
}

// Note takes a few quiet words from the top of a column.
func Note(c *widget.Context, column *scene.Rect, text string, ink scene.Colour) {
	if text != "" {
		column.CutTop(c.Paragraph(*column, text, widget.Caption, ink) + widget.Gap)
	}
}

// Empty fills the place of a list that has nothing in it yet, and returns room for a button.
func Empty(c *widget.Context, area scene.Rect, title, text string) scene.Rect {
	c.Panel(area)
	block := scene.Around(area.Centre(), area.W-2*widget.Pad, 230)
	Emblem(c, scene.Around(block.CutTop(96).Centre(), 96, 96), 0)
	block.CutTop(widget.Pad)
	c.TextCentred(block.CutTop(widget.Heading.Line()), title, widget.Heading, c.Theme.Text)
	c.TextCentred(block.CutTop(widget.Body.Line()+widget.Gap), text, widget.Body, c.Theme.Muted)
	return scene.Around(block.CutBottom(TallButton).Centre(), 200, TallButton)
}
