package game

import (
	"strings"
	"unicode"

	"tetrad/lattice/usererr"
)

const (
	emptyMark      = "."
	sliceSeparator = "|"
)

// Notation is how one game writes its pieces in board text. The text is a list
// of rows, top first, with "." for an empty cell. A deep board's slices stand
// side by side, front first, with "|" between them.
type Notation struct {
	// Read turns a lower-case mark other than "." into a piece.
	Read func(mark string) (Piece, error)
	// Write returns the mark of a piece that is not empty.
	Write func(Piece) string
	// Packed allows rows without spaces, in which a mark is one character and the letters after it.
	Packed bool
}

// Format returns the rows of a board with these pieces, indexed by cell.
func (n Notation) Format(b *Board, pieces []Piece) []string {
	rows := make([]string, b.size.H)
	for row := range rows {
		var marks []string
		for z := range b.size.D {
			if z > 0 {
				marks = append(marks, sliceSeparator)
			}
			for column := range b.rowLength(row) {
				cell, _ := b.Index(b.cellAt(column, row, z))
				marks = append(marks, n.mark(pieces[cell]))
			}
		}
		rows[len(rows)-1-row] = strings.Join(marks, " ")
	}
	return rows
}

// Parse reads rows into a board of their size and its pieces, indexed by cell.
// An error names the row, counted from the top.
func (n Notation) Parse(outline Outline, rows []string) (*Board, []Piece, error) {
	if len(rows) == 0 {
		return nil, nil, usererr.New("the board has no rows")
	}
	first := strings.Split(rows[0], sliceSeparator)
	size := Size{W: len(n.split(first[0])), H: len(rows), D: len(first)}
	if outline == Hexagon {
		size.W = size.H
	}
	b, err := NewBoard(outline, size)
	if err != nil {
		return nil, nil, err
	}
	pieces := make([]Piece, b.Len())
	for i, text := range rows {
		if err := n.parseRow(b, pieces, len(rows)-1-i, text); err != nil {
			return nil, nil, usererr.New("board row %d: %w", i+1, err)
		}
	}
	return b, pieces, nil
}

// TextRow returns the row of the board's text that holds a cell, counted from 1 at the top.
func (b *Board) TextRow(cell int) int {
	c := b.Cell(cell)
	return b.size.H - (c.Y - b.cellAt(c.X, 0, 0).Y)
}

func (n Notation) parseRow(b *Board, pieces []Piece, row int, text string) error {
	slices := strings.Split(strings.ToLower(text), sliceSeparator)
	if len(slices) != b.size.D {
		return usererr.New("it has %d slices, but the first row has %d", len(slices), b.size.D)
	}
	for z, slice := range slices {
		marks := n.split(slice)
		for column, mark := range marks[:min(len(marks), b.rowLength(row))] {
			if mark == emptyMark {
				continue
			}
			piece, err := n.Read(mark)
			if err != nil {
				return usererr.New("column %d: %w", column+1, err)
			}
			cell, _ := b.Index(b.cellAt(column, row, z))
			pieces[cell] = piece
		}
		if len(marks) != b.rowLength(row) {
			return usererr.New("it has %d cells, but should have %d", len(marks), b.rowLength(row))
		}
	}
	return nil
}

func (n Notation) mark(p Piece) string {
	if p == (Piece{}) {
		return emptyMark
	}
	return n.Write(p)
}

func (n Notation) split(text string) []string {
	fields := strings.Fields(text)
	if !n.Packed || len(fields) != 1 {
		return fields
	}
	var marks []string
	word, start := fields[0], 0
	for i, r := range word {
		if i > 0 && !unicode.IsLetter(r) {
			marks = append(marks, word[start:i])
			start = i
		}
	}
	return append(marks, word[start:])
}
