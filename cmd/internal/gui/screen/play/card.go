package play

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// card is a panel in the middle of the board, as high as what it holds.
type card struct {
	scroller widget.Scroller
	// age runs from its coming, in seconds.
	age float32
}

const (
	cardWidth = 400
	// cardTime is how long a card takes to rise into place.
	cardTime = 0.22
)

// frame lays the card out over the board. It reports whether the player pressed either.
func (k *card) frame(c *widget.Context, board scene.Rect, edge scene.Colour, layout func(column *scene.Rect)) (pressed bool) {
	pad := widget.Lerp(widget.Margin-4, widget.Corner+2, widget.OneIf(c.Compact))
	risen := widget.EaseOut(k.age / cardTime)
	room := board.Inset(widget.Gap, widget.Gap/2)
	panel := scene.Around(room.Centre(), min(cardWidth, room.W), min(k.scroller.Height()+2*pad, room.H)).Shift(0, widget.Pad*(1-risen))
	pressed = c.Sense(widget.ID{Name: "card"}, board).Clicked
	c.Cover(board)
	if c.Rich {
		c.Paint(scene.Shape{Rect: panel.Shift(0, 6), Radius: widget.Margin, Blur: 28, Fill: c.Theme.Shadow.Fade(1.4 * risen)})
	}
	c.Box(panel, widget.Pad, c.Theme.Panel, c.Theme.Edge)
	c.Outline(panel, widget.Pad, 2, edge)
	c.Flow("card", panel.Inset(pad, pad), &k.scroller, layout)
	return pressed
}

// centred takes a line, or as many as it needs, from the top of a column.
func centred(c *widget.Context, column *scene.Rect, text string, style widget.Style, ink scene.Colour) {
	c.TextCentred(column.CutTop(c.TextHeight(text, style, column.W)), text, style, ink)
}

// drawItem takes a picture with its words from the top of a column.
func drawItem(c *widget.Context, column *scene.Rect, item view.Item) {
	const size = 44
	indent := widget.OneIf(item.Picture.Subject != 0) * (size + widget.Corner)
	title, text := c.TextHeight(item.Title, widget.Heading, column.W-indent), c.TextHeight(item.Text, widget.Body, column.W-indent)
	row := widget.Take(column, max(title+text, size))
	if indent > 0 {
		cubes.NewScreen(c).Draw(item.Picture, row.CutLeft(indent).Shift(-widget.Corner/2, 0).Centre(), size)
	}
	c.Text(row.CutTop(title), item.Title, widget.Heading, c.Theme.Text)
	c.Text(row, item.Text, widget.Body, c.Theme.Muted)
}
