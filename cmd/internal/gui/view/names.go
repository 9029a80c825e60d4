package view

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
)

// BoardTitle turns a lattice's name into a title: "hex-prism" is "Hex prism".
// A name with capitals or spaces of its own is left as it is.
func BoardTitle(name string) string {
	name = textfile.Printable(name)
	if name == "" || name != strings.ToLower(name) || strings.Contains(name, " ") {
		return name
	}
	first, size := utf8.DecodeRuneInString(name)
	return string(unicode.ToUpper(first)) + strings.ReplaceAll(name[size:], "-", " ")
}

// ColourNames are the two players' colours, and the names of players who give none.
var ColourNames = [...]i18n.Phrase{"Amber", "Sky"}

// PlayerName returns a name as the window shows it: translated if it is just a colour's.
func PlayerName(c *widget.Context, name string) string {
	for _, colour := range ColourNames {
		if name == string(colour) {
			return c.T(colour)
		}
	}
	return c.Verbatim(name)
}

// CellNames names a lattice's cells as on a chessboard: a letter for x and a number for y,
// each counted from the lowest on the board.
type CellNames struct {
	lattice *lattice.Lattice
	lowest  lattice.Cell
	made    map[lattice.Cell]string
}

// NewCellNames returns the names of a lattice's cells.
func NewCellNames(l *lattice.Lattice) *CellNames {
	n := &CellNames{lattice: l, lowest: l.Cell(0), made: map[lattice.Cell]string{}}
	for i := range l.Len() {
		n.lowest.X, n.lowest.Y = min(n.lowest.X, l.Cell(i).X), min(n.lowest.Y, l.Cell(i).Y)
	}
	return n
}

// Short returns a cell's name within its layer, such as "c3".
func (n *CellNames) Short(cell int) string {
	at := n.lattice.Cell(cell).Sub(n.lowest)
	at.Z = 0
	name, ok := n.made[at]
	if !ok {
		name = columnName(at.X) + strconv.Itoa(at.Y+1)
		n.made[at] = name
	}
	return name
}

// Full returns a cell's whole name, such as "c3 on layer 2".
func (n *CellNames) Full(c *widget.Context, cell int) string {
	layer := n.lattice.Cell(cell).Z - n.lowest.Z + 1
	// Translators: {cell} is a name as on a chessboard, such as c3. Keep it short: it stands in a list of moves.
	return c.T("{cell} on layer {layer}", i18n.Text("cell", n.Short(cell)), i18n.Int("layer", layer))
}

// parts splits a short name into its letters and its number.
func (n *CellNames) parts(cell int) (column, row string) {
	name := n.Short(cell)
	digits := strings.IndexFunc(name, unicode.IsDigit)
	return name[:digits], name[digits:]
}

// columnName counts from 0 as a spreadsheet does: a to z, then aa, ab and so on.
func columnName(column int) string {
	const letters = 26
	last := string(rune('a' + column%letters))
	if column < letters {
		return last
	}
	return columnName(column/letters-1) + last
}
