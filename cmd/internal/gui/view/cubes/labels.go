package cubes

import (
	"strings"
	"unicode"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// labelRoom is what a labelled board keeps free around itself, in cells.
const labelRoom = 0.6

// label is the letter of a column or the number of a row, and where it stands from a cell at the board's edge.
type label struct {
	text   string
	cell   int
	offset scene.Vec3
}

// LabelCells has the board show the letters and numbers that its cells are named by.
func (b *Board) LabelCells() {
	names, seen := view.NewCellNames(b.Lattice), map[string]int{}
	// The front slice stands for all. A label goes one step beyond the last cell that has it.
	place := func(text string, cell int, step scene.Vec3) {
		at, ok := seen[text]
		if !ok {
			seen[text], b.labels = len(b.labels), append(b.labels, label{text, cell, step})
		} else if b.places[cell].Sub(b.places[b.labels[at].cell]).Dot(step) > 0 {
			b.labels[at].cell = cell
		}
	}
	b.labels = nil
	for cell := range b.Len() {
		if name := names.Short(cell); b.Cell(cell).Z == 0 {
			digits := strings.IndexFunc(name, unicode.IsDigit)
			place(name[:digits], cell, b.onMesh(lattice.Cell{Y: -1}).Normalize())
			place(name[digits:], cell, b.onMesh(lattice.Cell{X: -1}).Normalize())
		}
	}
}

func (b *Board) drawLabels(c *widget.Context, area scene.Rect) {
	const size = 18
	every := 1 + int(size/max(b.camera.Zoom, 1)) // small cells share a label
	for _, l := range b.labels {
		cell := b.Cell(l.cell)
		index := cell.X
		if unicode.IsDigit(rune(l.text[0])) {
			index = cell.Y
		}
		at, _ := b.camera.Project(b.Place(l.cell).Add(l.offset.Mul(0.65 + size/2/max(b.camera.Zoom, 1))))
		if index%every == 0 && b.apart == 0 && area.H > 6*size && area.Inset(size/2, size/2).Contains(at) {
			c.TextCentred(scene.Around(at, 2*size, size), c.Verbatim(l.text), widget.Caption, c.Theme.Muted)
		}
	}
}
