package editor

import (
	"slices"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const cardPad = 12

// small is for the figures of a chart.
var small = ui.Style{Weight: ui.Caption.Weight, Size: 11}

// frameBalance lays out the card with the board's figures, its histogram, and the one click that helps it most.
func (e *editor) frameBalance(c *ui.Context, card scene.Rect) {
	figures := e.sketch.Figures()
	c.Panel(card)
	card = card.Inset(cardPad, ui.Gap+2)
	drawFigures(c, card.CutTop(ui.Heading.Line()+ui.Caption.Line()-4), figures)
	card.CutTop(ui.Gap)
	button := card.CutBottom(controlHeight(c))
	card.CutBottom(4)
	verdict, ink := judge(c, figures)
	c.Text(card.CutBottom(ui.Body.Line()), verdict, ui.Caption, ink)
	e.spotlit = frameHistogram(c, card, figures)

	mend := ui.Button{ID: ui.ID{Name: "mend"}, Label: "Grow all round", Key: 'G'}
	if figures.Dead > 0 && figures.Lines > 0 {
		mend.Label, mend.Key, mend.On = c.Join("Remove ", c.Count(figures.Dead, "dead sphere")), 'X', true
		if c.Width(mend.Label, ui.Body) > button.W-ui.Gap {
			mend.Label = "Remove dead spheres"
		}
	}
	switch pressed := c.Button(button, mend); {
	case pressed && mend.Key == 'X':
		e.release()
		e.apply(e.sketch.Dead())
	case pressed || c.Pressed('G'):
		e.release()
		e.apply(e.sketch.Shell())
	}
}

func drawFigures(c *ui.Context, row scene.Rect, f lattice.Figures) {
	names := [...]string{"Spheres", "Lines", "Top score"}
	for i, value := range [...]int{f.Cells, f.Lines, f.HighestScore()} {
		column, text := row.Column(i, len(names), 4), c.Number(value)
		c.TextCentred(column.CutBottom(ui.Caption.Line()), names[i], ui.Caption, c.Theme.Muted)
		c.TextCentred(column, text, c.Largest(text, column.W-ui.Gap, ui.Heading, ui.Strong), c.Theme.Text)
	}
}

// judge sums a board's balance up in a line.
func judge(c *ui.Context, f lattice.Figures) (string, scene.Colour) {
	switch {
	case f.Cells == 0:
		return "No spheres yet", c.Theme.Muted
	case f.Lines == 0:
		return c.Format("No line of %d fits on this board", f.Align), c.Theme.Danger
	case f.Dead > 0:
		return c.Join("Lopsided: ", c.Number(f.Dead), " on no line"), c.Theme.Danger
	case len(f.Histogram) > 3 && f.Histogram[1] > 0:
		return c.Join("Uneven: ", c.Number(f.Histogram[1]), " on only one line"), c.Theme.Accent
	case f.MinLines == f.MaxLines:
		return c.Join("Balanced: each is on ", c.Count(f.MinLines, "line")), c.Theme.Good
	default:
		return c.Format("Balanced: each is on %d to %d lines", f.MinLines, f.MaxLines), c.Theme.Good
	}
}

// frameHistogram counts the spheres on each number of lines, in their colours, so
// it is the legend too. It returns the number of lines under the pointer plus one, or 0.
func frameHistogram(c *ui.Context, area scene.Rect, f lattice.Figures) (pointed int) {
	if f.Cells == 0 {
		return 0
	}
	caption := area.CutTop(ui.Caption.Line())
	looks, tallest, title := newPalette(c.Theme, f), slices.Max(f.Histogram), "Spheres by lines through them"
	columns := max(len(f.Histogram), 5)
	for lines, count := range f.Histogram {
		column := area.Column(lines, columns, 0)
		if c.Sense(ui.ID{Name: "histogram", Index: lines}, column).Hovered {
			pointed, title = lines+1, c.Join(c.Count(count, "sphere"), " on ", c.Count(lines, "line"))
			c.Fill(column, 4, c.Theme.Raised)
		}
		c.TextCentred(column.CutBottom(ui.Caption.Line()), c.Number(lines), c.Largest("00", column.W-2, ui.Caption, small), c.Theme.Muted)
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
	c.Text(caption, title, ui.Caption, c.Theme.Muted)
	return pointed
}
