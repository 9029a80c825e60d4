package editor

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// drawFault takes a card with the file's error from the top of an area, until the file is mended.
func (e *editor) drawFault(c *widget.Context, area *scene.Rect) {
	const mostLines = 8
	if e.fault == nil {
		return
	}
	fault, advice := c.Err(e.fault), c.T("Until it is mended, the last good board stays.")
	if e.sketch.Len() == 0 {
		advice = c.T("Mend and save it, and the board will show.")
	}
	width := area.W - 2*widget.Pad
	height := min(c.ParagraphHeight(fault, widget.Body, width), mostLines*widget.Body.Line(), area.H/2)
	card := area.CutTop(height + c.ParagraphHeight(advice, widget.Caption, width) + 2*widget.Corner)
	area.CutTop(widget.Gap)
	c.Box(card, widget.Corner, c.Theme.Panel, c.Theme.Danger)
	card = card.Inset(widget.Pad, widget.Corner)
	c.Paragraph(card.CutTop(height), fault, widget.Body, c.Theme.Danger)
	c.Paragraph(card.Inset(0, -1).Shift(0, 3), advice, widget.Caption, c.Theme.Muted)
}
