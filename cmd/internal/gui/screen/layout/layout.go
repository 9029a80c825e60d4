// Package layout places the parts of screens. A screen says what parts it has, and is told where they lie.
package layout

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// PageWidth is the most that a page spreads across a window.
const PageWidth = 1232

// Page lays out a title and a Back button that closes the screen, and returns the room beneath them, at most width wide.
func Page(c *widget.Context, d *screen.Director, title string, width float32) scene.Rect {
	if c.Compact {
		return compactPage(c, d, title, width)
	}
	const tallest, backWidth = 820, 104
	content := c.Bounds.Inset(max(widget.Margin, (c.Bounds.W-width)/2), widget.Margin+max(c.Bounds.H-tallest, 0)/2)
	header := content.CutTop(c.Row)
	content.CutTop(widget.Pad)
	back := d.Commands.Button(c, command.Back, true)
	back.Icon, back.Aside = 0, true
	if c.Button(header.CutRight(backWidth), back) {
		d.Sound.Play(sound.Tap, 0)
		d.Pop()
	}
	header.CutLeft(c.Heading(header, title, widget.Title, c.Theme.Text) + widget.Pad)
	header.CutRight(widget.Pad)
	d.PlaceNotices(header)
	return content
}

// compactPage has the way back as an arrow before the title.
func compactPage(c *widget.Context, d *screen.Director, title string, width float32) scene.Rect {
	content := c.Bounds.Inset(max(c.Rim, (c.Bounds.W-width)/2), widget.Gap)
	header := widget.Take(&content, max(c.Tool, c.TextHeight(title, widget.Heading, content.W-c.Tool-widget.Gap)))
	back := d.Commands.Button(c, command.Back, true)
	back.Aside = true
	if c.Button(scene.Around(header.CutLeft(c.Tool).Centre(), c.Tool, c.Tool), back) {
		d.Sound.Play(sound.Tap, 0)
		d.Pop()
	}
	header.CutLeft(widget.Gap)
	c.Heading(header, title, widget.Heading, c.Theme.Text)
	return content
}

// Pane is a part of a page that stands beside its main part.
type Pane struct {
	// Share is its part of the width, kept from Least to Most. A Most of 0 is no limit.
	Share, Least, Most float32
	// First puts it before the main part.
	First bool
}

// Split divides an area between its main part and a pane, which takes at most half of it.
func Split(area scene.Rect, pane Pane) (main, side scene.Rect) {
	width := min(max(area.W*pane.Share, pane.Least), cmp.Or(pane.Most, area.W), (area.W-widget.Pad)/2)
	if pane.First {
		side = area.CutLeft(width)
		area.CutLeft(widget.Pad)
	} else {
		side = area.CutRight(width)
		area.CutRight(widget.Pad)
	}
	return area, side
}

// Columns is a page of two parts that flow: side by side, or in a tall window one under the other.
type Columns struct{ main, side widget.Scroller }

// Frame lays out the two parts, in the order in which they are read.
func (s *Columns) Frame(c *widget.Context, area scene.Rect, pane Pane, main, side func(column *scene.Rect)) {
	mainArea, sideArea := Split(area, pane)
	if pane.First {
		main, side, mainArea, sideArea = side, main, sideArea, mainArea
	}
	if c.Tall {
		c.Flow("page", area, &s.main, func(column *scene.Rect) {
			main(column)
			side(column)
		})
		return
	}
	c.Flow("page", mainArea, &s.main, main)
	c.Flow("pane", sideArea, &s.side, side)
}

// Foot takes a strip of a height from the bottom of an area, for what must stay under the thumb while the rest scrolls.
func Foot(area *scene.Rect, height float32) scene.Rect {
	foot := area.CutBottom(height)
	area.CutBottom(widget.Gap + 4)
	return foot
}
