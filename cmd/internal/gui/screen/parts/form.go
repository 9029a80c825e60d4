package parts

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// mostOptions is the most that fit side by side in a choice.
const mostOptions = 6

// Form lays out options one under another, closer together in a low window, and sounds each change.
type Form struct {
	c *widget.Context
	d *screen.Director
	// rest is the column's place and width, from the top of the next row.
	rest      scene.Rect
	top       float32
	row, step float32
}

// NewForm starts a form at the top of a column. It pays no heed to the column's height.
func NewForm(c *widget.Context, d *screen.Director, column scene.Rect) Form {
	low := widget.OneIf(c.Bounds.H < 700 && !c.Compact)
	return Form{c: c, d: d, rest: column, top: column.Y, row: c.Row - 6*low, step: widget.Gap - 2*low}
}

// Used returns the height that has been taken so far.
func (f *Form) Used() float32 { return f.rest.Y - f.top - f.step }

// Take takes a strip of a height, and the gap under it.
func (f *Form) Take(height float32) scene.Rect {
	strip := f.rest.CutTop(height)
	f.rest.CutTop(f.step)
	return strip
}

// Space sets the next group of rows apart.
func (f *Form) Space() { f.rest.CutTop(f.step * (f.step - 5) / 2) }

// Row takes the place of a control.
func (f *Form) Row() scene.Rect { return f.Take(f.row) }

// Labelled takes a Row, writes a label at its left, and returns the rest.
func (f *Form) Labelled(label i18n.Phrase) scene.Rect {
	row := f.Row()
	f.c.Text(row.CutLeft(max(row.W*0.28, 88)), f.c.T(label), widget.Body, f.c.Theme.Text)
	f.c.NameNext(f.c.T(label))
	row.CutLeft(widget.Gap / 2)
	return row
}

// Note takes a few quiet words, if there are any.
func (f *Form) Note(text string, ink scene.Colour) {
	if text != "" {
		f.c.Paragraph(f.Take(f.c.ParagraphHeight(text, widget.Caption, f.rest.W)), text, widget.Caption, ink)
	}
}

// Choice is Context.Choice between phrases.
func (f *Form) Choice(name string, r scene.Rect, options []i18n.Phrase, was int) int {
	chosen := Choice(f.c, name, r, options, was)
	ClickSound(f.d, chosen != was)
	return chosen
}

// Stepper is Context.Stepper.
func (f *Form) Stepper(name string, r scene.Rect, label string, was, low, high int) int {
	value := f.c.Stepper(name, r, label, was, low, high)
	ClickSound(f.d, value != was)
	return value
}

// Choice is Context.Choice between phrases, which it translates.
func Choice(c *widget.Context, name string, r scene.Rect, options []i18n.Phrase, chosen int) int {
	var labels [mostOptions]string
	for i, option := range options {
		labels[i] = c.T(option)
	}
	return c.Choice(name, r, labels[:len(options)], chosen)
}
