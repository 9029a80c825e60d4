package editor

import (
	"slices"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const cardPad = 12

// small is for the figures of a chart.
var small = widget.Style{Weight: widget.Caption.Weight, Size: 11}

// frameLines lays out the card with the board's figures, its histogram, and the one click that helps it most.
func (e *editor) frameLines(c *widget.Context, card scene.Rect) {
	figures := e.sketch.Figures()
	c.Panel(card)
	card = card.Inset(cardPad, widget.Gap+2)
	drawFigures(c, card.CutTop(widget.Heading.Line()+widget.Caption.Line()-4), figures)
	card.CutTop(widget.Gap)
	button := card.CutBottom(controlHeight(c))
	card.CutBottom(4)
	verdict, ink := coverage(c, figures)
	c.Text(card.CutBottom(widget.Body.Line()), verdict, widget.Caption, ink)
	e.spotlit = frameHistogram(c, card, figures)

	mend := e.d.Commands.Button(c, command.Grow, true)
	if figures.Dead > 0 && figures.Lines > 0 {
		mend = e.d.Commands.Button(c, command.RemoveDead, true)
		mend.On = true
		if counted := c.N("Remove {n} dead sphere", "Remove {n} dead spheres", figures.Dead); c.Width(counted, widget.Body) <= button.W-widget.Gap {
			mend.Label = counted
		}
	}
	switch pressed := c.Button(button, mend); {
	case pressed && mend.Key == command.RemoveDead.Key:
		e.release()
		e.apply(e.sketch.Dead())
	case pressed || c.Pressed(command.Grow.Key):
		e.release()
		e.apply(e.sketch.Shell())
	}
}

func drawFigures(c *widget.Context, row scene.Rect, f lattice.Figures) {
	names := [...]i18n.Phrase{"Spheres", "Lines", "Top score"}
	for i, value := range [...]int{f.Cells, f.Lines, f.HighestScore()} {
		column, text := row.Column(i, len(names), 4), c.Number(value)
		c.TextCentred(column.CutBottom(widget.Caption.Line()), c.T(names[i]), widget.Caption, c.Theme.Muted)
		c.TextCentred(column, text, c.Largest(text, column.W-widget.Gap, widget.Heading, widget.Strong), c.Theme.Text)
	}
}

// coverage says how evenly the lines cover a board. That is not its fairness, so it never praises.
func coverage(c *widget.Context, f lattice.Figures) (string, scene.Colour) {
	switch {
	case f.Cells == 0:
		return c.T("No spheres yet"), c.Theme.Muted
	case f.Lines == 0:
		return c.T("No line of {length} fits on this board", i18n.Int("length", f.Align)), c.Theme.Danger
	case f.Dead > 0:
		return c.N("{n} sphere is on no line", "{n} spheres are on no line", f.Dead), c.Theme.Danger
	case len(f.Histogram) > 3 && f.Histogram[1] > 0:
		return c.N("{n} sphere is on only one line", "{n} spheres are on only one line", f.Histogram[1]), c.Theme.Accent
	case f.MinLines == f.MaxLines:
		return c.N("Each sphere is on {n} line", "Each sphere is on {n} lines", f.MinLines), c.Theme.Text
	default:
		return c.T("Each sphere is on {low} to {high} lines", i18n.Int("low", f.MinLines), i18n.Int("high", f.MaxLines)), c.Theme.Text
	}
}

// frameHistogram counts the spheres on each number of lines, in their colours, so
// it is the legend too. It returns the number of lines under the pointer plus one, or 0.
func frameHistogram(c *widget.Context, area scene.Rect, f lattice.Figures) (pointed int) {
	if f.Cells == 0 {
		return 0
	}
	caption := area.CutTop(widget.Caption.Line())
	looks, tallest, title := newPalette(c.Theme, f), slices.Max(f.Histogram), c.T("Spheres by lines through them")
	columns := max(len(f.Histogram), 5)
	for lines, count := range f.Histogram {
		column := area.Column(lines, columns, 0)
		if c.Sense(widget.ID{Name: "histogram", Index: lines}, column).Hovered {
			pointed, title = lines+1, c.N("Spheres on {n} line: {count}", "Spheres on {n} lines: {count}", lines, i18n.Int("count", count))
			c.Fill(column, 4, c.Theme.Raised)
		}
		c.TextCentred(column.CutBottom(widget.Caption.Line()), c.Number(lines), c.Largest("00", column.W-2, widget.Caption, small), c.Theme.Muted)
		c.Fill(column.CutBottom(3).Inset(1.5, 0), 1.5, looks[lines].Colour)
		if count == 0 {
			continue
		}
		column.CutBottom(1)
		bar := column.CutBottom(max((column.H-small.Line())*float32(count)/float32(tallest), 2))
		c.Fill(bar.Inset(1.5, 0), 2, looks[lines].Colour)
		if text := c.Number(count); c.Width(text, small) <= column.W {
			c.TextCentred(column.CutBottom(small.Line()), text, small, c.Theme.Text)
		}
	}
	c.Text(caption, title, widget.Caption, c.Theme.Muted)
	return pointed
}
