// Package cascade plays Match-3 on a mutable board. The rules' immutable states
// and the search both stand on it, each with a random generator of its own.
package cascade

import (
	"tetrad/game"
	"tetrad/lattice"
)

const shortestRun = 3

// Swap is two cells that share a side.
type Swap struct{ A, B int }

// Rules are a game's options and what follows from its board. They are immutable.
type Rules struct {
	Board    *game.Board
	Colours  int
	Specials bool

	// lastWave is maxWaves, but for tests: no known game gets so far.
	lastWave int

	swaps   []Swap
	columns [][]int // each from the bottom up
	// rows[axis] cover the board, and rowThrough[axis][cell] is one of them.
	rows, rowThrough [][][]int
	// partners[cell] holds each pair of cells with which it would make three in a row.
	partners [][][2]int

	// level is nil in the plain game.
	level *level
}

// NewRules studies a flat board.
func NewRules(board *game.Board, colours int, specials bool) *Rules {
	r := &Rules{
		Board: board, Colours: colours, Specials: specials, lastWave: maxWaves,
		columns:  board.Rows(lattice.Cell{Y: 1}),
		partners: make([][][2]int, board.Len()),
	}
	for _, axis := range board.Axes() {
		rows, through := board.Rows(axis), make([][]int, board.Len())
		for _, row := range rows {
			for _, cell := range row {
				through[cell] = row
			}
			r.addPartners(row)
		}
		r.rows, r.rowThrough = append(r.rows, rows), append(r.rowThrough, through)
	}
	for a := range board.Len() {
		for _, b := range board.Neighbours(a) {
			if a < b {
				r.swaps = append(r.swaps, Swap{a, b})
			}
		}
	}
	return r
}

func (r *Rules) addPartners(row []int) {
	for ; len(row) >= shortestRun; row = row[1:] {
		a, b, c := row[0], row[1], row[2]
		r.partners[a] = append(r.partners[a], [2]int{b, c})
		r.partners[b] = append(r.partners[b], [2]int{a, c})
		r.partners[c] = append(r.partners[c], [2]int{a, b})
	}
}

// Exposure returns in how many places a run of three can pass through a cell.
func (r *Rules) Exposure(cell int) int { return len(r.partners[cell]) }

// Playable reports whether the board has room for a run, and for a cube outside it to swap in.
func (r *Rules) Playable() bool {
	return len(r.Board.Lines()) > 0 && r.Board.Len() > shortestRun
}
