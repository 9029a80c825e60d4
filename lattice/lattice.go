// Package lattice describes boards: sets of cells on a cubic, hexagonal or
// Kepler mesh, the lines that run through them, and the file that holds them.
package lattice

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// The limits of a board.
const (
	MaxCells      = 65536
	MaxCoordinate = 1000
	MinAlign      = 3
	MaxAlign      = 8
	MaxName       = 255 // characters
)

const cellLimit usererr.Term = "the limit is 65,536 cells"

// Design is what a Lattice is built from.
type Design struct {
	Name      string
	Mesh      Mesh
	Align     int // how many cells in a row make a line
	Diagonals bool
	Cells     []Cell // in any order; repeats count once
}

// Lattice is an immutable board. Its cells are numbered from 0 by layer, then
// row, then column. Callers must not change the slices that it returns.
type Lattice struct {
	design  Design
	numbers map[Cell]int
	lines   [][]int
	// crossings[firstCrossing[i]:firstCrossing[i+1]] belong to cell i.
	crossings     []Crossing
	firstCrossing []int
	json          *lazyJSON
}

// New checks a design against the limits and finds its lines. The name is made safe to print.
func New(d Design) (*Lattice, error) {
	d.Name = strings.TrimSpace(textfile.Printable(d.Name))
	d.Cells = slices.Clone(d.Cells)
	slices.SortFunc(d.Cells, compareCells)
	d.Cells = slices.Compact(d.Cells)
	if err := d.check(); err != nil {
		return nil, err
	}
	l := &Lattice{design: d, numbers: make(map[Cell]int, len(d.Cells)), json: new(lazyJSON)}
	for i, c := range d.Cells {
		l.numbers[c] = i
	}
	l.findLines()
	return l, nil
}

func (d Design) check() error {
	switch {
	case len(d.Cells) == 0:
		return usererr.New("the board has no cell")
	case len(d.Cells) > MaxCells:
		return usererr.New("the board has %d cells; %s", len(d.Cells), cellLimit)
	}
	for _, c := range d.Cells {
		if err := c.check(); err != nil {
			return err
		}
	}
	return cmp.Or(checkName(d.Name), checkAlign(d.Align), d.Mesh.check())
}

func checkName(name string) error {
	if length := utf8.RuneCountInString(name); length > MaxName {
		return usererr.New("the name has %d characters; the limit is %d", length, MaxName)
	}
	return nil
}

func checkAlign(align int) error {
	if align < MinAlign || align > MaxAlign {
		return usererr.New("align is %d; it must be from %d to %d", align, MinAlign, MaxAlign)
	}
	return nil
}

// Design returns a copy of the design, to be changed and built anew.
func (l *Lattice) Design() Design {
	d := l.design
	d.Cells = slices.Clone(d.Cells)
	return d
}

// Name returns the board's name.
func (l *Lattice) Name() string { return l.design.Name }

// Mesh returns the mesh that the cells stand on.
func (l *Lattice) Mesh() Mesh { return l.design.Mesh }

// Align returns how many cells in a row make a line.
func (l *Lattice) Align() int { return l.design.Align }

// Directions returns the steps along which lines may run, one of each opposite pair.
func (l *Lattice) Directions() []Cell { return l.design.Mesh.Directions(l.design.Diagonals) }

// Len returns the number of cells.
func (l *Lattice) Len() int { return len(l.design.Cells) }

// Cell returns the coordinates of cell number i.
func (l *Lattice) Cell(i int) Cell { return l.design.Cells[i] }

// Index returns the number of a cell, and whether the board has it.
func (l *Lattice) Index(c Cell) (int, bool) {
	i, ok := l.numbers[c]
	return i, ok
}
