package parts

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// Arrows are the labels of a Pager's two buttons, and their keys if they have any.
type Arrows struct {
	Previous, Next       i18n.Phrase
	PreviousKey, NextKey widget.Key
}

// Boards are the arrows of a pager through boards.
var Boards = Arrows{Previous: "Previous board", Next: "Next board"}

// Pager takes the title of one of a count of things from the top of a column, with arrows to its neighbours.
// It returns the step that the player took: -1, 0 or 1.
func Pager(c *widget.Context, d *screen.Director, column *scene.Rect, title string, arrows Arrows, at, count int) (step int) {
	const mostRows = 4
	width := column.W - 2*c.Row - 1.5*widget.Gap
	style := c.Largest(title, width, widget.Heading, widget.Strong)
	header := widget.Take(column, min(c.RowFor(title, width), mostRows*c.Row))
	c.Heading(header.CutLeft(width), title, style, c.Theme.Text)
	arrow := func(b widget.Button) bool {
		header.CutLeft(widget.Gap / 2)
		return count > 1 && ClickSound(d, c.Button(scene.Around(header.CutLeft(c.Row).Centre(), c.Row, c.Row), b))
	}
	header.CutLeft(widget.Gap / 2)
	if arrow(widget.Button{Name: "previous", Label: c.T(arrows.Previous), Icon: sprite.IconLeft, Key: arrows.PreviousKey, Disabled: at == 0}) {
		step--
	}
	if arrow(widget.Button{Name: "next", Label: c.T(arrows.Next), Icon: sprite.IconRight, Key: arrows.NextKey, Disabled: at == count-1}) {
		step++
	}
	return step
}
