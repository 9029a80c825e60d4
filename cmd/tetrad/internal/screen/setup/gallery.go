package setup

import (
	"slices"

	"tetrad/cmd/tetrad/internal/screen/editor"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/lattice"
	"tetrad/render/scene"
)

const tileWidth, leastTileHeight = 124, 140

// gallery is the lattices to choose from: the built-in ones, and then the player's own.
type gallery struct {
	boards   []*board
	builtins int
	chosen   int
	reading  parts.Job[[]store.LatticeFile]
	turn     float32
	scroll   ui.Scroller
	// placed is whether the chosen board has been scrolled into view.
	placed bool
}

// newGallery starts with a lattice chosen, which stands in for the player's own until those are read.
func newGallery(chosen *lattice.Lattice) (g gallery) {
	for _, name := range lattice.BuiltinNames() {
		l, err := lattice.Builtin(name)
		g.boards = append(g.boards, newBoard(store.LatticeFile{Name: name, Lattice: l, Err: err}))
	}
	g.builtins = len(g.boards)
	g.chosen = slices.IndexFunc(g.boards, func(b *board) bool { return b.is(chosen) })
	if g.chosen < 0 {
		g.chosen, g.boards = g.builtins, append(g.boards, newBoard(store.LatticeFile{Name: chosen.Name(), Lattice: chosen}))
	}
	return g
}

func (g *gallery) board() *board { return g.boards[g.chosen] }

// takeOwn lists the player's lattices once they are read, and finds the chosen one among them.
func (g *gallery) takeOwn(c *ui.Context) {
	files, ok := g.reading.Poll(c)
	if !ok {
		return
	}
	was := g.board()
	g.boards = g.boards[:g.builtins]
	for _, file := range files {
		g.boards = append(g.boards, newBoard(file))
	}
	if g.chosen < g.builtins {
		return
	}
	g.placed = false
	at := slices.IndexFunc(g.boards[g.builtins:], func(b *board) bool { return b.path == was.path || was.path == "" && b.title == was.title })
	if g.chosen = g.builtins + at; at < 0 { // its file has gone, but it can still be played
		g.chosen, g.boards = len(g.boards), append(g.boards, was)
	}
}

// frameTiles takes the gallery from the left of an area. Only the boards in view are drawn.
func (m *match) frameTiles(c *ui.Context, from *scene.Rect) {
	columns := 1 + int(ui.OneIf(from.W > 640))
	area := from.CutLeft(float32(columns)*(tileWidth+ui.Gap) - ui.Gap)
	from.CutLeft(ui.Pad)
	// Whole rows fill the height if that is all of them; otherwise half a row shows that there are more.
	rows := (len(m.boards) + columns - 1) / columns
	inView := float32(int(area.H/leastTileHeight + 0.3))
	if float32(rows) > inView {
		inView += 0.5
	}
	pitch := (area.H + ui.Gap) / inView
	if !m.placed {
		m.placed = true
		top := float32(m.chosen/columns) * pitch
		m.scroll.Reveal(top, top+pitch-ui.Gap, area.H)
	}
	c.Scroll("boards", area, &m.scroll, float32(rows)*pitch-ui.Gap-0.1, func(content scene.Rect) {
		for i, b := range m.boards {
			row := scene.Rect{X: content.X, Y: content.Y + float32(i/columns)*pitch, W: content.W, H: pitch - ui.Gap}
			picture, pressed := m.tile(c, row.Column(i%columns, columns, ui.Gap), i, b.title, i == m.chosen)
			if c.Visible(picture) {
				b.drawSmall(c, picture)
			}
			if pressed {
				m.chosen, m.placed = i, false
			}
		}
	})
}

// frameBoard shows the chosen board at large, with its figures or its fault.
func (m *match) frameBoard(c *ui.Context, area scene.Rect) {
	b := m.board()
	c.Panel(area)
	area = area.Inset(ui.Pad, ui.Pad)
	header := area.CutTop(ui.RowHeight)
	if parts.Tapped(m.d, c.Button(header.CutRight(72), ui.Button{Label: "Edit"})) {
		m.d.Push(editor.New(m.d, b.lattice, b.path))
	}
	header.CutRight(ui.Gap)
	c.Text(header, b.title, c.Largest(b.title, header.W, ui.Title, ui.Heading, ui.Strong), c.Theme.Text)
	if b.lattice == nil {
		b.drawSmall(c, area.CutTop(area.H/3))
		c.Paragraph(area, b.fault, ui.Body, c.Theme.Danger)
		return
	}

	c.Text(area.CutTop(ui.Caption.Line()), b.study().kind, ui.Caption, c.Theme.Muted)
	note, ink := b.note, c.Theme.Muted
	if b.fault != "" {
		note, ink = b.fault, c.Theme.Danger
	}
	words := area.CutBottom(c.ParagraphHeight(note, ui.Caption, area.W))
	c.Paragraph(scene.Around(words.Centre(), min(c.Width(note, ui.Caption)+1, words.W), words.H), note, ui.Caption, ink)
	area.CutBottom(ui.Gap)
	drawFigures(c, area.CutBottom(ui.Heading.Line()+ui.Caption.Line()), b.figures)
	m.turn += c.Ambient() * parts.TurnRate
	b.drawLarge(c, area.Inset(0, ui.Gap), m.turn)
}

func drawFigures(c *ui.Context, r scene.Rect, f lattice.Figures) {
	figures := [...][2]string{
		{c.Number(f.Cells), "spheres"}, {c.Number(f.Lines), "lines"},
		{c.Format("%d–%d", f.MinLines, f.MaxLines), "per sphere"}, {c.Number(f.Align), "in a row"},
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
