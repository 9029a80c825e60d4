package setup

import (
	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/matchrules"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

var meshNames = [...]i18n.Phrase{lattice.Cubic: "Cubic mesh", lattice.Hex: "Hex mesh", lattice.Kepler: "Kepler mesh"}

// frameBoard shows the chosen board at large, with its figures and its fairness, or its fault.
func (m *matchForm) frameBoard(c *widget.Context, area scene.Rect) {
	b, s := m.board(), &m.shown
	c.Panel(area)
	area = area.Inset(widget.Pad, widget.Pad)
	header, title := area.CutTop(c.Row), c.Data(b.title)
	edit := widget.Button{Name: "Edit", Label: c.T("Edit"), Disabled: b != m.shownFor}
	if parts.ClickSound(m.d, c.Button(header.CutRight(max(c.ButtonWidth(edit), 72)), edit)) {
		m.d.Push(editor.New(m.d, s.file.Lattice, s.file.Path))
	}
	header.CutRight(widget.Gap)
	c.Text(header, title, c.Largest(title, header.W, widget.Title, widget.Heading, widget.Strong), c.Theme.Text)
	switch {
	case b != m.shownFor:
		c.TextCentred(area, c.T("Loading…"), widget.Body, c.Theme.Muted)
		return
	case s.file.Lattice == nil:
		c.Icon(sprite.IconWarning, area.CutTop(area.H/3).Centre(), 40, c.Theme.Danger)
		c.Paragraph(area, c.Say(b.fault), widget.Body, c.Theme.Danger)
		return
	}

	kind := c.T(meshNames[s.figures.Mesh])
	if s.large.grain > 1 {
		kind = c.T("{mesh} · drawn with fewer spheres", i18n.Text("mesh", kind))
	}
	c.Text(area.CutTop(widget.Caption.Line()), kind, widget.Caption, c.Theme.Muted)
	note, ink := c.Say(b.fault), c.Theme.Danger
	if b.fault.IsZero() {
		m.frameFairness(c, area.CutBottom(matchrules.FairnessHeight))
		c.Fill(scene.Around(area.CutBottom(widget.Pad+4).Centre(), area.W, 1), 0, c.Theme.Edge)
		note, ink = legend(c, s.figures), c.Theme.Muted
	}
	parts.Centred(c, area.CutBottom(c.ParagraphHeight(note, widget.Caption, area.W)), note, ink)
	area.CutBottom(widget.Gap)
	drawFigures(c, area.CutBottom(widget.Heading.Line()+widget.Caption.Line()), s.figures)
	m.turn += c.Ambient() * parts.TurnRate
	s.drawLarge(c, area.Inset(0, widget.Gap), m.turn)
}

// frameFairness offers a test until there is a verdict.
func (m *matchForm) frameFairness(c *widget.Context, area scene.Rect) {
	if !m.fairness.Judged() {
		button := m.fairness.Button(c)
		place := area.CutRight(max(c.ButtonWidth(button), 72))
		area.CutRight(widget.Gap)
		if parts.ClickSound(m.d, c.Button(place.CutBottom(c.Row), button)) {
			m.fairness.Toggle(c, m.d)
		}
	}
	m.fairness.Draw(c, m.d, area)
}

func legend(c *widget.Context, f lattice.Figures) string {
	if f.Dead > 0 {
		return c.N("{n} red sphere lies on no line and can never score.", "{n} red spheres lie on no line and can never score.", f.Dead)
	}
	return c.T("The lighter a sphere, the more lines run through it.")
}

func drawFigures(c *widget.Context, r scene.Rect, f lattice.Figures) {
	// Translators: the captions under four figures about a board. They share one short line.
	figures := [...][2]string{
		{c.Number(f.Cells), c.T("spheres")},
		{c.Number(f.Lines), c.T("lines")},
		{c.T("{low}–{high}", i18n.Int("low", f.MinLines), i18n.Int("high", f.MaxLines)), c.T("per sphere")},
		{c.Number(f.Align), c.T("in a row")},
	}
	width := func(figure [2]string) float32 {
		return max(c.Width(figure[0], widget.Heading), c.Width(figure[1], widget.Caption))
	}
	spare := r.W
	for _, figure := range figures {
		spare -= width(figure)
	}
	for _, figure := range figures {
		cell := r.CutLeft(width(figure) + spare/float32(len(figures)))
		c.TextCentred(cell.CutTop(widget.Heading.Line()), figure[0], widget.Heading, c.Theme.Text)
		c.TextCentred(cell, figure[1], widget.Caption, c.Theme.Muted)
	}
}
