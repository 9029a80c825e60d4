package setup

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/render/scene"
)

var meshNames = [...]i18n.Phrase{lattice.Cubic: "Cubic mesh", lattice.Hex: "Hex mesh", lattice.Kepler: "Kepler mesh"}

// frameBoard shows the chosen board at large, with its figures and its fairness, or its fault.
func (m *matchForm) frameBoard(c *widget.Context, column *scene.Rect, pictureHeight float32) {
	b, s := m.board(), &m.shown
	edit := widget.Button{Name: "Edit", Label: c.T("Edit"), Disabled: b != m.shownFor}
	var pressed string
	if c.Compact { // there is no room for the gallery
		if step := parts.Pager(c, m.d, column, c.Data(b.title), parts.Boards, m.chosen, len(m.boards)); step != 0 {
			m.chosen, m.revealed = m.chosen+step, false
		}
	} else if m.frameTitle(c, column, edit) {
		pressed = edit.Name
	}
	switch picture := widget.Take(column, pictureHeight); {
	case b != m.shownFor:
		c.TextCentred(picture, c.T("Loading…"), widget.Body, c.Theme.Muted)
	case s.file.Lattice == nil:
		c.Icon(sprite.IconWarning, picture.Centre(), 40, c.Theme.Danger)
		c.Write(column, c.Say(b.fault), widget.Body, c.Theme.Danger)
	default:
		m.turn += c.Ambient() * parts.TurnRate
		s.drawLarge(c, picture, m.turn)
		m.drawFacts(c, column)
	}
	var test widget.Button
	if m.playable() != nil && !m.fairness.Judged() {
		test = m.fairness.Button(c)
	}
	if !c.Compact {
		edit = widget.Button{}
	}
	switch pressed = cmp.Or(c.Buttons(column, test, edit), pressed); {
	case !parts.ClickSound(m.d, pressed != ""):
	case pressed == test.Name:
		m.fairness.Toggle(c, m.d)
	default:
		m.d.Push(editor.New(m.d, s.file.Lattice, s.file.Path))
	}
}

// frameTitle names the board, and reports whether the button beside the name was pressed.
func (m *matchForm) frameTitle(c *widget.Context, column *scene.Rect, button widget.Button) bool {
	header, title := column.CutTop(c.Row), c.Data(m.board().title)
	pressed := c.Button(header.CutRight(max(c.ButtonWidth(button), 72)), button)
	header.CutRight(widget.Gap)
	c.Text(header, title, c.Largest(title, header.W, widget.Title, widget.Heading, widget.Strong), c.Theme.Text)
	return pressed
}

// drawFacts gives the figures of a board that has been loaded, and its fairness or its fault.
func (m *matchForm) drawFacts(c *widget.Context, column *scene.Rect) {
	f, kind := m.shown.figures, c.T(meshNames[m.shown.figures.Mesh])
	if m.shown.large.grain > 1 {
		kind = c.T("{mesh} · drawn with fewer spheres", i18n.Text("mesh", kind))
	}
	parts.CentredLine(c, column, kind, widget.Caption, c.Theme.Muted)
	// Translators: the captions under four figures about a board. They share one short line.
	parts.Figures(c, column, widget.Heading,
		parts.Figure{Value: c.Number(f.Cells), Caption: c.T("spheres")},
		parts.Figure{Value: c.Number(f.Lines), Caption: c.T("lines")},
		parts.Figure{Value: c.T("{low}–{high}", i18n.Int("low", f.MinLines), i18n.Int("high", f.MaxLines)), Caption: c.T("per sphere")},
		parts.Figure{Value: c.Number(f.Align), Caption: c.T("in a row")},
	)
	if fault := m.board().fault; !fault.IsZero() {
		c.Write(column, c.Say(fault), widget.Caption, c.Theme.Danger)
		return
	}
	parts.CentredLine(c, column, legend(c, f), widget.Caption, c.Theme.Muted)
	c.Fill(scene.Around(column.CutTop(widget.Pad).Centre(), column.W, 1), 0, c.Theme.Edge)
	m.fairness.Draw(c, m.d, column)
}

func legend(c *widget.Context, f lattice.Figures) string {
	if f.Dead > 0 {
		return c.N("{n} red sphere lies on no line and can never score.", "{n} red spheres lie on no line and can never score.", f.Dead)
	}
	return c.T("The lighter a sphere, the more lines run through it.")
}
