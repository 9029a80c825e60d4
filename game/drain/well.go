package drain

import (
	"tetrad/game"
	"tetrad/lattice"
)

// well is a board with the rows that bricks move along. Its methods work on
// bricks: a colour for each cell, or 0 for none.
type well struct {
	*game.Board
	// columns run from the floor up.
	columns [][]int
	// slices list their columns from the left.
	slices   [][]int
	columnOf []int
}

// carry is told of each brick that has just gone from one cell to another.
type carry func(from, to int)

func newWell(board *game.Board) *well {
	w := &well{Board: board, columns: board.Rows(lattice.Cell{Y: 1}), columnOf: make([]int, board.Len())}
	for column, cells := range w.columns {
		for _, cell := range cells {
			w.columnOf[cell] = column
		}
	}
	for _, row := range board.Rows(lattice.Cell{X: 1}) {
		if board.Cell(row[0]).Y > 0 {
			continue
		}
		slice := make([]int, len(row))
		for i, cell := range row {
			slice[i] = w.columnOf[cell]
		}
		w.slices = append(w.slices, slice)
	}
	return w
}

// clickable reports whether a cell holds a brick that touches another of its colour.
func (w *well) clickable(bricks []uint8, cell int) bool {
	if bricks[cell] == 0 {
		return false
	}
	for _, neighbour := range w.Neighbours(cell) {
		if bricks[neighbour] == bricks[cell] {
			return true
		}
	}
	return false
}

// take removes the group of the brick on a cell and returns its cells, nearest first.
func (w *well) take(bricks []uint8, cell int) []int {
	colour, group := bricks[cell], []int{cell}
	bricks[cell] = 0
	for i := 0; i < len(group); i++ {
		for _, neighbour := range w.Neighbours(group[i]) {
			if bricks[neighbour] == colour {
				bricks[neighbour] = 0
				group = append(group, neighbour)
			}
		}
	}
	return group
}

// fall lets bricks drop into the cells that a group has left.
func (w *well) fall(bricks []uint8, group []int, fell carry) {
	for _, hole := range group {
		if bricks[hole] == 0 {
			drop(bricks, w.columns[w.columnOf[hole]], fell)
		}
	}
}

// drop closes the gaps in one column.
func drop(bricks []uint8, column []int, fell carry) {
	landed := 0
	for _, cell := range column {
		if bricks[cell] != 0 {
			move(bricks, cell, column[landed], fell)
			landed++
		}
	}
}

// closeUp moves columns left over the empty ones of their slice.
func (w *well) closeUp(bricks []uint8, moved carry) {
	for _, slice := range w.slices {
		standing := 0
		for _, column := range slice {
			from, to := w.columns[column], w.columns[slice[standing]]
			if bricks[from[0]] == 0 {
				continue
			}
			for y := 0; from[0] != to[0] && y < len(from) && bricks[from[y]] != 0; y++ {
				move(bricks, from[y], to[y], moved)
			}
			standing++
		}
	}
}

func move(bricks []uint8, from, to int, tell carry) {
	if from != to {
		bricks[to], bricks[from] = bricks[from], 0
		tell(from, to)
	}
}
