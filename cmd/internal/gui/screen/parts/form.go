package parts

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// mostOptions is the most that a choice between phrases has.
const mostOptions = 6

// Form takes options from the top of a column, closer together in a low window, and sounds each change.
// An option's label stands at its left where both fit, and otherwise over it. An empty label takes no room.
type Form struct {
	c         *widget.Context
	d         *screen.Director
	column    *scene.Rect
	row, step float32
}

// NewForm returns the form of a column. It pays no heed to the column's height.
func NewForm(c *widget.Context, d *screen.Director, column *scene.Rect) Form {
	low := widget.OneIf(c.Bounds.H < 700 && !c.Compact)
	return Form{c: c, d: d, column: column, row: c.Row - 6*low, step: widget.Gap - 2*low}
}

// Column returns what is left of the column, for a part that the form has no method for.
func (f Form) Column() *scene.Rect { return f.column }

// Take takes a strip of a height, and the gap under it.
func (f Form) Take(height float32) scene.Rect {
	strip := f.column.CutTop(height)
	f.column.CutTop(f.step)
	return strip
}

// Space sets the next group of rows apart.
func (f Form) Space() { f.column.CutTop(f.step * (f.step - 5) / 2) }

// Row takes the place of a control.
func (f Form) Row() scene.Rect { return f.Take(f.row) }

// Labelled takes a label and a Row, and returns the place of a control that needs a width.
func (f Form) Labelled(label i18n.Phrase, needs float32) scene.Rect {
	if label == "" {
		return f.Row()
	}
	c, text := f.c, f.c.T(label)
	width := max(f.column.W*0.28, 88, c.Width(text, widget.Body)+widget.Gap)
	beside := width+needs <= f.column.W
	if !beside {
		Line(c, f.column, text, widget.Body, c.Theme.Text)
		f.column.CutTop(widget.Gap / 4)
	}
	row := f.Row()
	if beside {
		c.Text(row.CutLeft(width), text, widget.Body, c.Theme.Text)
	}
	c.NameNext(text)
	return row
}

// Note takes a few quiet words, if there are any.
func (f Form) Note(text string, ink scene.Colour) {
	if text != "" {
		f.c.Paragraph(f.Take(f.c.ParagraphHeight(text, widget.Caption, f.column.W)), text, widget.Caption, ink)
	}
}

// Choice is Context.Choice between phrases.
func (f Form) Choice(name string, label i18n.Phrase, options []i18n.Phrase, was int) int {
	texts := translate(f.c, options)
	return f.ChoiceOf(name, label, texts[:len(options)], was)
}

// ChoiceOf is Choice between texts that are translated already.
func (f Form) ChoiceOf(name string, label i18n.Phrase, options []string, was int) int {
	c, needs := f.c, float32(widget.Gap)
	for _, option := range options {
		needs += max(c.Width(option, widget.Body)+widget.Gap, c.Tool)
	}
	place := f.Labelled(label, needs)
	place.H += f.column.CutTop(c.ChoiceHeight(options, place.W) - c.Row).H
	chosen := c.Choice(name, place, options, was)
	ClickSound(f.d, chosen != was)
	return chosen
}

// Stepper is Context.Stepper, which shows a text for its value.
func (f Form) Stepper(name string, label i18n.Phrase, shown string, was, low, high int) int {
	c := f.c
	place := f.Labelled(label, c.Width(shown, widget.Body)+2*c.Row+widget.Gap)
	if c.Compact {
		place.H += f.column.CutTop(c.RowFor(shown, place.W-2*c.Row) - c.Row).H
	}
	value := c.Stepper(name, place, shown, was, low, high)
	ClickSound(f.d, value != was)
	return value
}

// Toggle is Context.Toggle.
func (f Form) Toggle(name string, label i18n.Phrase, was bool) bool {
	c, text := f.c, f.c.T(label)
	on := c.Toggle(name, f.Take(f.row+c.ToggleHeight(text, f.column.W)-c.Row), text, was)
	ClickSound(f.d, on != was)
	return on
}

// Field is Context.Field.
func (f Form) Field(name string, label i18n.Phrase, field *widget.Field) (changed bool) {
	const leastWidth = 140
	return f.c.Field(name, f.Labelled(label, leastWidth), field)
}

// Buttons is Context.Buttons.
func (f Form) Buttons(buttons ...widget.Button) (pressed string) {
	pressed = f.c.Buttons(f.column, buttons...)
	ClickSound(f.d, pressed != "")
	return pressed
}

// Choice is Context.Choice between phrases, which it translates.
func Choice(c *widget.Context, name string, r scene.Rect, options []i18n.Phrase, chosen int) int {
	texts := translate(c, options)
	return c.Choice(name, r, texts[:len(options)], chosen)
}

// ChoiceHeight returns the height that Choice needs in a width.
func ChoiceHeight(c *widget.Context, options []i18n.Phrase, width float32) float32 {
	texts := translate(c, options)
	return c.ChoiceHeight(texts[:len(options)], width)
}

// translate returns an array, which stays off the heap.
func translate(c *widget.Context, options []i18n.Phrase) (texts [mostOptions]string) {
	for i, option := range options {
		texts[i] = c.T(option)
	}
	return texts
}
