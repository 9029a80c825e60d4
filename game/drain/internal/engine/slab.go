package engine

import (
	"slices"

	"tetrad/game"
)

// SlabSide is the most columns and rows of a slab, which are those of the boards that are searched fastest.
const SlabSide = 16

// Slab is the columns at the right of a flat position, as a board of their own.
type Slab struct {
	Cells *game.Board
	Board Board

	finder   *Finder
	position Board
	first    int // column
}

// Slab returns the last columns of a position. The finder's boards must be flat, and no higher than a slab.
func (f *Finder) Slab(position Board, columns int) Slab {
	cells, _ := game.NewBoard(game.Box, game.Size{W: SlabSide, H: f.Size().H, D: 1}) // it is within every limit
	s := Slab{Cells: cells, Board: slices.Clone(position), finder: f, position: position, first: f.Columns(position) - columns}
	for range s.first {
		f.closeColumn(s.Board, 1)
	}
	s.Board = s.Board[:newLayout(cells).blocks]
	return s
}

// InPosition turns a line on the slab into moves in the whole position. There a group may reach out of the slab, and change what follows.
func (s Slab) InPosition(line []Spot) []Spot {
	groups := NewFinder(s.Cells).Groups(s.Board, line)
	for _, origins := range groups {
		for i := range origins {
			origins[i] += Spot(s.first * int(s.finder.lane))
		}
	}
	return newTracer(s.finder, s.position).follow(groups)
}
