package editor

import (
	"slices"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// small is for the figures of a chart.
var small = widget.Style{Weight: widget.Caption.Weight, Size: 11}

// frameLines gives the board's figures, its histogram, and the one click that helps it most.
func (e *editor) frameLines(c *widget.Context, column *scene.Rect) {
	figures := e.sketch.Figures()
	drawFigures(c, column, figures)
	if c.Compact {
		e.frameBars(c, column, figures)
	} else {
		const leastHeight, mostHeight, rest = 84, 150, 560
		e.spotlit = frameHistogram(c, column.CutTop(min(max(c.Bounds.H-rest, leastHeight), mostHeight)), figures)
	}
	verdict, ink := coverage(c, figures)
	parts.Line(c, column, verdict, widget.Caption, ink)
	column.CutTop(widget.Gap / 2)

	mend := e.d.Commands.Button(c, command.Grow, true)
	if figures.Dead > 0 && figures.Lines > 0 {
		mend = e.d.Commands.Button(c, command.RemoveDead, true)
		mend.On = true
		if counted := c.N("Remove {n} dead sphere", "Remove {n} dead spheres", figures.Dead); c.Width(counted, widget.Body) <= column.W-widget.Pad {
			mend.Label = counted
		}
	}
	switch pressed := c.Buttons(column, mend) != ""; {
	case pressed && mend.Key == command.RemoveDead.Key:
		e.release()
		e.apply(e.sketch.Dead())
	case pressed || c.Pressed(command.Grow.Key):
		e.release()
		e.apply(e.sketch.Shell())
	}
}

func drawFigures(c *widget.Context, column *scene.Rect, f lattice.Figures) {
	parts.Figures(c, column, widget.Heading,
		parts.Figure{Value: c.Number(f.Cells), Caption: c.T("Spheres")},
		parts.Figure{Value: c.Number(f.Lines), Caption: c.T("Lines")},
		parts.Figure{Value: c.Number(f.HighestScore()), Caption: c.T("Top score")})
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
			pointed, title = lines+1, barName(c, lines, count)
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

func barName(c *widget.Context, lines, count int) string {
	return c.N("Spheres on {n} line: {count}", "Spheres on {n} lines: {count}", lines, i18n.Int("count", count))
}

// frameBars is the histogram on its side, with every figure on show. A bar is a button that picks out its spheres on the board.
func (e *editor) frameBars(c *widget.Context, column *scene.Rect, f lattice.Figures) {
	if f.Cells == 0 {
		return
	}
	parts.Line(c, column, c.T("Spheres by lines through them"), widget.Caption, c.Theme.Muted)
	looks, longest := newPalette(c.Theme, f), slices.Max(f.Histogram)
	nameWidth := c.Width(c.N("{n} line", "{n} lines", f.MaxLines), widget.Caption) + widget.Gap
	for lines, count := range f.Histogram {
		if count == 0 {
			continue
		}
		r := column.CutTop(c.Tool)
		touch := c.Control(widget.Spot{ID: widget.ID{Name: "histogram", Index: lines}, Role: widget.ButtonRole, Rect: r, Label: barName(c, lines, count)})
		if parts.ClickSound(e.d, touch.Clicked || touch.Focused && c.Confirmed()) {
			e.tab, e.spotlit = boardTab, lines+1
		}
		c.FocusRing(touch, r, widget.Corner)
		c.Text(r.CutLeft(nameWidth), c.N("{n} line", "{n} lines", lines), widget.Caption, c.Theme.Muted)
		c.TextRight(r.CutRight(c.Width(c.Number(longest), widget.Strong)+widget.Gap), c.Number(count), widget.Strong, c.Theme.Text)
		c.Fill(r.CutLeft(max(r.W*float32(count)/float32(longest), 3)).Inset(0, r.H/4), 3, looks[lines].Colour)
	}
}
