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
func Row(c *widget.Context, column *scene.Rect) scene.Rect { return widget.Take(column, c.Row) }

// Tabs takes a choice between games from the top of a page, and returns the one that is now chosen.
func Tabs(c *widget.Context, d *screen.Director, page *scene.Rect, titles []string, was int) int {
	const widest = 460
	row := widget.Take(page, c.ChoiceHeight(titles, min(page.W, widest)))
	if !c.Tall {
		row.W = min(row.W, widest)
	}
	page.CutTop(widget.Gap / 2)
	c.NameNext(c.T("Game"))
	chosen := c.Choice("Game", row, titles, was)
	ClickSound(d, chosen != was)
	return chosen
}

// Padding returns the room between a panel's edge and what is in it.
func Padding(c *widget.Context) float32 { return min(c.Rim+2, widget.Pad) }

// Group lays a part of a column out on a panel, which is as high as what is cut from it.
func Group(c *widget.Context, column *scene.Rect, layout func()) {
	// The panel lies under its content, so it is painted too long and then shortened.
	const tooLong = 1e4
	pad, panel, first := Padding(c), scene.Rect{X: column.X, Y: column.Y, W: column.W, H: tooLong}, len(c.Scene.Shapes)
	c.Panel(panel)
	last := len(c.Scene.Shapes)
	*column = column.Inset(pad, pad)
	layout()
	column.CutTop(pad - widget.Gap)
	for i := first; i < last; i++ {
		c.Scene.Shapes[i].Rect.H = float32(int((column.Y-panel.Y)*c.Scene.Scale)) / c.Scene.Scale
	}
	column.X, column.W = panel.X, panel.W
	column.CutTop(widget.Gap + 4)
}

// Section takes a small heading from the top of a column.
func Section(c *widget.Context, column *scene.Rect, title string) {
	c.Heading(column.CutTop(c.TextHeight(title, widget.Strong, column.W)), title, widget.Strong, c.Theme.Muted)
	column.CutTop(widget.Gap / 2)
}

// Note takes a few quiet words from the top of a column.
func Note(c *widget.Context, column *scene.Rect, text string, ink scene.Colour) {
	c.Write(column, text, widget.Caption, ink)
}

// Line takes a line of text from the top of a column, or several close ones if it is too long. It leaves no gap.
func Line(c *widget.Context, column *scene.Rect, text string, style widget.Style, ink scene.Colour) {
	c.Text(column.CutTop(c.TextHeight(text, style, column.W)), text, style, ink)
}

// CentredLine is Line in the middle of the column.
func CentredLine(c *widget.Context, column *scene.Rect, text string, style widget.Style, ink scene.Colour) {
	c.TextCentred(column.CutTop(c.TextHeight(text, style, column.W)), text, style, ink)
}

// Figure is a value, and a caption that says what it is.
type Figure struct {
	Value, Caption string
	// Lit gives the value the accent's colour.
	Lit bool
}

// Figures takes figures from the top of a column, in the fewest even rows that hold them.
func Figures(c *widget.Context, column *scene.Rect, style widget.Style, figures ...Figure) {
	var widest float32
	for _, f := range figures {
		widest = max(widest, c.Width(f.Value, style), c.Width(f.Caption, widget.Caption))
	}
	columns := max(int((column.W+widget.Gap/2)/(widest+widget.Gap/2)), 1)
	rows := (len(figures) + columns - 1) / columns
	columns = (len(figures) + rows - 1) / rows
	var row scene.Rect
	for i, f := range figures {
		if i%columns == 0 {
			row = widget.Take(column, style.Line()+c.TextHeight(f.Caption, widget.Caption, column.W))
		}
		cell := row.Column(i%columns, columns, widget.Gap/2)
		c.TextCentred(cell.CutTop(style.Line()), f.Value, c.Largest(f.Value, cell.W, style, widget.Strong), c.Theme.Text.Mix(c.Theme.Accent, widget.OneIf(f.Lit)))
		c.TextCentred(cell, f.Caption, widget.Caption, c.Theme.Muted)
	}
}

// Empty fills the place of a list that has nothing in it yet, and returns room for a button.
func Empty(c *widget.Context, area scene.Rect, title, text string) scene.Rect {
	const emblem, buttonWidth = 96, 220
	c.Panel(area)
	block := area.Inset(Padding(c), widget.Gap)
	height := c.TextHeight(title, widget.Heading, block.W) + c.TextHeight(text, widget.Body, block.W) + widget.Pad + TallButton
	if height > block.H { // the title must do
		height, text = height-c.TextHeight(text, widget.Body, block.W), ""
	}
	if height+emblem+widget.Pad < block.H {
		block = scene.Around(block.Centre(), block.W, height+emblem+widget.Pad)
		Emblem(c, scene.Around(block.CutTop(emblem).Centre(), emblem, emblem), 0)
		block.CutTop(widget.Pad)
	} else {
		block = scene.Around(block.Centre(), block.W, min(height, block.H))
	}
	CentredLine(c, &block, title, widget.Heading, c.Theme.Text)
	CentredLine(c, &block, text, widget.Body, c.Theme.Muted)
	return scene.Around(block.CutBottom(TallButton).Centre(), min(buttonWidth, block.W), TallButton)
}
