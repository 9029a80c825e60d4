package parts

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// Arrows are the labels of a Pager's two buttons.
type Arrows struct{ Previous, Next i18n.Phrase }

// Boards are the arrows of a pager through boards.
var Boards = Arrows{Previous: "Previous board", Next: "Next board"}

// Pager takes the title of one of a count of things from the top of a column, between arrows to its neighbours.
// It returns the step that the player took: -1, 0 or 1.
func Pager(c *widget.Context, d *screen.Director, column *scene.Rect, title string, arrows Arrows, at, count int) (step int) {
	const mostRows = 4
	width := column.W - 2*c.Row - widget.Gap
	style := c.Largest(title, width, widget.Heading, widget.Strong)
	header := widget.Take(column, min(c.RowFor(title, width), mostRows*c.Row))
	arrow := func(place scene.Rect, b widget.Button) bool {
		return count > 1 && ClickSound(d, c.Button(scene.Around(place.Centre(), c.Row, c.Row), b))
	}
	if arrow(header.CutLeft(c.Row), widget.Button{Name: "previous", Label: c.T(arrows.Previous), Icon: sprite.IconLeft, Disabled: at == 0}) {
		step--
	}
	if arrow(header.CutRight(c.Row), widget.Button{Name: "next", Label: c.T(arrows.Next), Icon: sprite.IconRight, Disabled: at == count-1}) {
		step++
	}
	c.TextCentred(header.Inset(widget.Gap/2, 0), title, style, c.Theme.Text)
	return step
}
