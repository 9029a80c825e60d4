package view

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// Counter is a number on screen that runs to its new value.
type Counter struct {
	// behind is kept, not the value, because a float32 cannot hold every large score.
	behind float32
	value  int
	placed bool
}

// Toward returns the number to show.
func (n *Counter) Toward(c *widget.Context, value int) int {
	if n.placed {
		n.behind += float32(value - n.value)
	}
	n.value, n.placed = value, true
	c.Glide(&n.behind, 0, 0.5)
	return value - int(n.behind)
}

// Stat takes a card with a label and a figure from the top of a panel, and returns where the figure is.
// Like Note, it draws nothing in a frame with no panel.
func Stat(c *widget.Context, panel *scene.Rect, label, figure string, ink scene.Colour) scene.Vec2 {
	if panel.W == 0 {
		return scene.Vec2{}
	}
	height := float32(52)
	if c.Bounds.H >= 700 {
		height = 64
	}
	card := panel.CutTop(height)
	panel.CutTop(widget.Gap)
	c.Panel(card)
	card = card.Inset(widget.Pad, 0)
	card.CutLeft(c.Text(card, label, widget.Body, c.Theme.Muted) + widget.Gap)
	width := c.TextRight(card, figure, c.Largest(figure, card.W, widget.Figure, widget.Title, widget.Heading), ink)
	return card.CutRight(width).Centre()
}

// Note takes a quiet line of text from the top of a panel.
func Note(c *widget.Context, panel *scene.Rect, text string) {
	if panel.W > 0 {
		c.Text(panel.CutTop(widget.Body.Line()).Inset(2, 0), text, widget.Caption, c.Theme.Muted)
	}
}
