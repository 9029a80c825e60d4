package cubes

import (
	"cmp"
	"maps"
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
)

// ColourNames are those of the pieces' colours.
var ColourNames = [...]i18n.Phrase{1: "red", "blue", "yellow", "green", "orange", "purple", "cyan", "pink", "white"}

// Marked is that of view.Teller.
func (b *Board) Marked(c *widget.Context, marks view.Marks) string {
	return view.TellMarks(c, marks, b.CellName)
}

// Counting says how the cells are numbered.
func (b *Board) Counting(c *widget.Context) string {
	size := b.Size()
	text := c.T("A cell is its column and its row: 0,0 is at the bottom left. The board is {width} wide and {height} high.", i18n.Int("width", size.W), i18n.Int("height", size.H))
	if b.Deep() {
		return view.Sentences(text, c.T("A third number is the slice, from 0 in front to {last}.", i18n.Int("last", size.D-1)))
	}
	if b.Hex() {
		return view.Sentences(text, c.T("Each cell has up to six neighbours."))
	}
	return text
}

// TellStrips is view.Teller's Strips, given the words for what is on a cell, which are empty if nothing is.
// Rows come from the top and run from the left, and columns run from the bottom.
func (b *Board) TellStrips(c *widget.Context, columns bool, piece func(cell int) string) (strips []view.Strip) {
	type place struct{ slice, number int }
	brief, full := map[place][]string{}, map[place][]string{}
	for cell := range b.Len() {
		name, written := b.CellName(cell), b.CellName(cell)
		if !b.Deep() {
			written += ",0"
		}
		at, _ := lattice.ParseCell(written) // the board wrote it
		strip, words := place{at.Z, -at.Y}, cmp.Or(piece(cell), c.T("cell|empty"))
		if columns {
			strip.number = at.X
		}
		brief[strip] = append(brief[strip], words)
		full[strip] = append(full[strip], At(c, words, name))
	}
	for _, strip := range slices.SortedFunc(maps.Keys(brief), func(a, b place) int { return cmp.Or(a.slice-b.slice, a.number-b.number) }) {
		number := max(strip.number, -strip.number)
		label := c.T("Row {number}", i18n.Int("number", number))
		if columns {
			label = c.T("Column {number}", i18n.Int("number", number))
		}
		if b.Deep() {
			label = c.T("{row} of slice {slice}", i18n.Text("row", label), i18n.Int("slice", strip.slice))
		}
		strips = append(strips, view.Strip{Number: number, Brief: view.Labelled(c, label, brief[strip]...), Full: view.Labelled(c, label, full[strip]...)})
	}
	return strips
}

// At says where a thing is.
func At(c *widget.Context, thing, cell string) string {
	// Translators: such as "red at 2,3".
	return c.T("{thing} at {cell}", i18n.Text("thing", thing), i18n.Text("cell", cell))
}

// Figured tells a figure of the panel.
func Figured(c *widget.Context, label i18n.Phrase, figure int) string {
	return view.Labelled(c, c.T(label), c.Digits(figure))
}
