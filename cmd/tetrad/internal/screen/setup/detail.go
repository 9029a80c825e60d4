package setup

import (
	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/screen/editor"
	"tetrad/cmd/tetrad/internal/screen/matchrules"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/lattice"
	"tetrad/render/scene"
)

var meshNames = [...]words.Phrase{lattice.Cubic: "Cubic mesh", lattice.Hex: "Hex mesh", lattice.Kepler: "Kepler mesh"}

// frameBoard shows the chosen board at large, with its figures and its fairness, or its fault.
func (m *match) frameBoard(c *ui.Context, area scene.Rect) {
	b, s := m.board(), &m.shown
	c.Panel(area)
	area = area.Inset(ui.Pad, ui.Pad)
	header, title := area.CutTop(ui.RowHeight), c.Data(b.title)
	edit := ui.Button{Name: "Edit", Label: c.T("Edit"), Disabled: b != m.shownFor}
	if parts.Tapped(m.d, c.Button(header.CutRight(max(c.ButtonWidth(edit), 72)), edit)) {
		m.d.Push(editor.New(m.d, s.file.Lattice, s.file.Path))
	}
	header.CutRight(ui.Gap)
	c.Text(header, title, c.Largest(title, header.W, ui.Title, ui.Heading, ui.Strong), c.Theme.Text)
	switch {
	case b != m.shownFor:
		c.TextCentred(area, c.T("Loading…"), ui.Body, c.Theme.Muted)
		return
	case s.file.Lattice == nil:
		c.Icon(atlas.IconWarning, area.CutTop(area.H/3).Centre(), 40, c.Theme.Danger)
		c.Paragraph(area, c.Say(b.fault), ui.Body, c.Theme.Danger)
		return
	}

	kind := c.T(meshNames[s.figures.Mesh])
	if s.large.grain > 1 {
		kind = c.T("{mesh} · drawn with fewer spheres", words.Text("mesh", kind))
	}
	c.Text(area.CutTop(ui.Caption.Line()), kind, ui.Caption, c.Theme.Muted)
	note, ink := c.Say(b.fault), c.Theme.Danger
	if b.fault.IsZero() {
		m.frameFairness(c, area.CutBottom(matchrules.FairnessHeight))
		c.Fill(scene.Around(area.CutBottom(ui.Pad+4).Centre(), area.W, 1), 0, c.Theme.Edge)
		note, ink = legend(c, s.figures), c.Theme.Muted
	}
	parts.Centred(c, area.CutBottom(c.ParagraphHeight(note, ui.Caption, area.W)), note, ink)
	area.CutBottom(ui.Gap)
	drawFigures(c, area.CutBottom(ui.Heading.Line()+ui.Caption.Line()), s.figures)
	m.turn += c.Ambient() * parts.TurnRate
	s.drawLarge(c, area.Inset(0, ui.Gap), m.turn)
}

// frameFairness offers a test until there is a verdict.
func (m *match) frameFairness(c *ui.Context, area scene.Rect) {
	if !m.fairness.Judged() {
		button := m.fairness.Button(c)
		place := area.CutRight(max(c.ButtonWidth(button), 72))
		area.CutRight(ui.Gap)
		if parts.Tapped(m.d, c.Button(place.CutBottom(ui.RowHeight), button)) {
			m.fairness.Toggle(c)
		}
	}
	m.fairness.Draw(c, m.d, area)
}

func legend(c *ui.Context, f lattice.Figures) string {
	if f.Dead > 0 {
		return c.N("{n} red sphere lies on no line and can never score.", "{n} red spheres lie on no line and can never score.", f.Dead)
	}
	return c.T("The lighter a sphere, the more lines run through it.")
}

func drawFigures(c *ui.Context, r scene.Rect, f lattice.Figures) {
	// Translators: the captions under four figures about a board. They share one short line.
	figures := [...][2]string{
		{c.Number(f.Cells), c.T("spheres")},
		{c.Number(f.Lines), c.T("lines")},
		{c.T("{low}–{high}", words.Int("low", f.MinLines), words.Int("high", f.MaxLines)), c.T("per sphere")},
		{c.Number(f.Align), c.T("in a row")},
	}
	width := func(figure [2]string) float32 {
		return max(c.Width(figure[0], ui.Heading), c.Width(figure[1], ui.Caption))
	}
	spare := r.W
	for _, figure := range figures {
		spare -= width(figure)
	}
	for _, figure := range figures {
		cell := r.CutLeft(width(figure) + spare/float32(len(figures)))
		c.TextCentred(cell.CutTop(ui.Heading.Line()), figure[0], ui.Heading, c.Theme.Text)
		c.TextCentred(cell, figure[1], ui.Caption, c.Theme.Muted)
	}
}
