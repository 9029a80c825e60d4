package view

import (
	"cmp"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// Panel is room beside a board for a column of cards. In a compact layout the column scrolls if it is too long.
type Panel struct {
	Area     scene.Rect
	scroller widget.Scroller
}

// Lay lays the cards out. A nil Panel shows none.
func (p *Panel) Lay(c *widget.Context, name string, cards func(column *scene.Rect)) {
	switch {
	case p == nil:
	case c.Compact:
		c.Flow(name, p.Area, &p.scroller, cards)
	default:
		cards(&p.Area)
	}
}

// Height returns that of the cards, as a compact layout last had them.
func (p *Panel) Height() float32 { return p.scroller.Height() }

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

// Figure is a number in the panel, with its name. One with no Label is left out.
type Figure struct {
	Label, Value string
	// Ink is the value's colour, or zero for that of text.
	Ink scene.Colour
	// Minor makes it a small card in a wide layout too.
	Minor bool
}

// Figures takes a card for each figure from the top of a panel, and returns where the first one's value is.
// Small cards stand side by side.
func Figures(c *widget.Context, panel *scene.Rect, figures ...Figure) (first scene.Vec2) {
	const leastWidth = 84
	var small [4]Figure
	count := 0
	for _, figure := range figures {
		switch {
		case figure.Label == "":
		case figure.Minor || c.Compact:
			small[count], count = figure, count+1
		default:
			first = cmp.Or(first, largeFigure(c, panel, figure))
		}
	}
	for at, columns := 0, max(int((panel.W+widget.Gap)/(leastWidth+widget.Gap)), 1); at < count; at += columns {
		first = cmp.Or(first, smallFigures(c, panel, small[at:min(at+columns, count)]))
	}
	return first
}

func largeFigure(c *widget.Context, panel *scene.Rect, figure Figure) scene.Vec2 {
	card := widget.Take(panel, 52+12*widget.OneIf(c.Bounds.H >= 700))
	c.Panel(card)
	card = card.Inset(widget.Pad, 0)
	card.CutLeft(c.Text(card, figure.Label, widget.Body, c.Theme.Muted) + widget.Gap)
	style := c.Largest(figure.Value, card.W, widget.Figure, widget.Title, widget.Heading)
	return card.CutRight(c.TextRight(card, figure.Value, style, cmp.Or(figure.Ink, c.Theme.Text))).Centre()
}

// smallFigures gives each card the width that its words need, and an equal share of the rest.
func smallFigures(c *widget.Context, panel *scene.Rect, figures []Figure) (first scene.Vec2) {
	var widths [4]float32
	var needed, label float32
	for i, figure := range figures {
		widths[i] = max(c.Width(figure.Label, widget.Caption), c.Width("0,000", widget.Heading)) + widget.Gap
		needed += widths[i]
	}
	room := panel.W - widget.Gap*float32(len(figures)-1)
	for i, figure := range figures {
		widths[i] = widths[i]*min(room/needed, 1) + max(room-needed, 0)/float32(len(figures))
		label = max(label, c.TextHeight(figure.Label, widget.Caption, widths[i]-widget.Gap/2))
	}
	row := widget.Take(panel, label+widget.Heading.Line()+widget.Gap/2)
	for i, figure := range figures {
		card := row.CutLeft(widths[i])
		row.CutLeft(widget.Gap)
		c.Panel(card)
		card = card.Inset(widget.Gap/4, widget.Gap/4)
		c.TextCentred(card.CutTop(label).Shift(0, 2), figure.Label, widget.Caption, c.Theme.Muted)
		c.TextCentred(card, figure.Value, c.Largest(figure.Value, card.W, widget.Heading, widget.Strong), cmp.Or(figure.Ink, c.Theme.Text))
		first = cmp.Or(first, card.Centre())
	}
	return first
}

// Note takes a quiet line of text from the top of a panel.
func Note(c *widget.Context, panel *scene.Rect, text string) {
	c.Text(panel.CutTop(widget.Body.Line()).Inset(2, 0), text, widget.Caption, c.Theme.Muted)
}
