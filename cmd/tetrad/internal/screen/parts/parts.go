// Package parts holds what the screens around the boards share: form rows,
// turning previews, work in the background, and the words for a score.
package parts

import (
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/render/scene"
)

const (
	// PageWidth is the most that a page spreads across a window.
	PageWidth = 1232
	// TallButton is the height of the button that a page leads up to.
	TallButton = ui.RowHeight + ui.Gap
)

// Tapped sounds a press, and passes on whether there was one.
func Tapped(d *screen.Director, pressed bool) bool {
	if pressed {
		d.Sound.Play(sound.Tap, 0)
	}
	return pressed
}

// Page lays out a title and a Back button that closes the screen, and returns the room beneath them.
func Page(c *ui.Context, d *screen.Director, title string, width float32) scene.Rect {
	const tallest, backWidth = 820, 104
	bounds := c.Bounds
	c.Bounds = bounds.Inset(0, max(bounds.H-tallest, 0)/2)
	content, back := c.Page(title, width)
	header := scene.Rect{X: content.X, Y: content.Y - ui.Pad - ui.RowHeight, W: content.W, H: ui.RowHeight}
	header.CutLeft(c.Width(title, ui.Title) + ui.Pad)
	header.CutRight(backWidth + ui.Pad)
	d.PlaceNotices(header)
	c.Bounds = bounds
	if Tapped(d, back) {
		d.Pop()
	}
	return content
}

// Row takes the place of a control from the top of a column.
func Row(column *scene.Rect) scene.Rect {
	row := column.CutTop(ui.RowHeight)
	column.CutTop(ui.Gap)
	return row
}

// Tabs takes the place of a choice between games from the top of a page.
func Tabs(page *scene.Rect) scene.Rect {
	row := page.CutTop(ui.RowHeight)
	page.CutTop(ui.Pad)
	return row.CutLeft(460)
}

// Labelled takes a Row, writes a label of a width at its left, and returns the rest.
func Labelled(c *ui.Context, column *scene.Rect, label string, width float32) scene.Rect {
	row := Row(column)
	c.Text(row.CutLeft(width-ui.Gap), label, ui.Body, c.Theme.Text)
	row.CutLeft(ui.Gap)
	return row
}

// Section takes a small heading from the top of a column.
func Section(c *ui.Context, column *scene.Rect, title string) {
	c.Text(column.CutTop(ui.Body.Line()), title, ui.Strong, c.Theme.Muted)
	column.CutTop(ui.Gap / 2)
}

// Note takes a few quiet words from the top of a column.
func Note(c *ui.Context, column *scene.Rect, text string, ink scene.Colour) {
	if text != "" {
		column.CutTop(c.Paragraph(*column, text, ui.Caption, ink) + ui.Gap)
	}
}

// Empty fills the place of a list that has nothing in it yet, and returns room for a button.
func Empty(c *ui.Context, area scene.Rect, title, text string) scene.Rect {
	c.Panel(area)
	block := scene.Around(area.Centre(), area.W-2*ui.Pad, 230)
	Emblem(c, scene.Around(block.CutTop(96).Centre(), 96, 96), 0)
	block.CutTop(ui.Pad)
	c.TextCentred(block.CutTop(ui.Heading.Line()), title, ui.Heading, c.Theme.Text)
	c.TextCentred(block.CutTop(ui.Body.Line()+ui.Gap), text, ui.Body, c.Theme.Muted)
	return scene.Around(block.CutBottom(TallButton).Centre(), 200, TallButton)
}
