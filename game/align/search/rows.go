package search

import (
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

// maxRows bounds the rows of a reason that only builds or spoils, so that a picture of them stays clear.
const maxRows = 3

// window is a row of cells that one player could still fill.
type window struct {
	cells []int
	line  int32
	// start is its place on the line.
	start int
	// free are its free cells, apart from the one asked about.
	free []int
}

// openWindows returns the windows through a cell that an owner could still fill, line by line.
func openWindows(state *align.State, cell, owner int) []window {
	var windows []window
	l := state.Lattice()
	for _, crossing := range l.Crossings(cell) {
		line, at := l.Lines()[crossing.Line], int(crossing.At)
		for start := max(at+1-l.Align(), 0); start <= min(at, len(line)-l.Align()); start++ {
			w := window{cells: line[start : start+l.Align()], line: crossing.Line, start: start}
			if slices.ContainsFunc(w.cells, func(c int) bool { return state.Owner(c) == otherOwner(owner) }) {
				continue
			}
			w.free = slices.DeleteFunc(slices.Clone(w.cells), func(c int) bool { return c == cell || state.Owner(c) != 0 })
			windows = append(windows, w)
		}
	}
	return windows
}

func otherOwner(owner int) int { return 3 - owner }

// lacking keeps the windows with so many other free cells.
func lacking(windows []window, free int) []window {
	return slices.DeleteFunc(slices.Clone(windows), func(w window) bool { return len(w.free) != free })
}

// rowsOf returns the cells of windows through one cell. Those on the same line make one row.
func rowsOf(windows []window) [][]int {
	var rows [][]int
	for i, w := range windows {
		if i == 0 || windows[i-1].line != w.line {
			rows = append(rows, slices.Clone(w.cells))
			continue
		}
		beyond := w.start - windows[i-1].start
		rows[len(rows)-1] = append(rows[len(rows)-1], w.cells[len(w.cells)-beyond:]...)
	}
	return rows
}

// points is the reason of a kind for what an owner would earn on a free cell. Its Number may be 0.
func points(kind game.ReasonKind, state *align.State, cell, owner int) game.Reason {
	return game.Reason{Kind: kind, Number: state.Gain(cell, owner), Groups: rowsOf(lacking(openWindows(state, cell, owner), 0))}
}

// threats is the reason of a kind for the cells on which an owner could score after taking this one. Its Number may be 0.
func threats(kind game.ReasonKind, state *align.State, cell, owner int) game.Reason {
	windows := lacking(openWindows(state, cell, owner), 1)
	return game.Reason{Kind: kind, Number: len(lastFree(windows)), Groups: rowsOf(windows)}
}

// lastFree returns the cells that would fill some windows, each of which lacks one.
func lastFree(windows []window) (cells []int) {
	for _, w := range windows {
		if !slices.Contains(cells, w.free[0]) {
			cells = append(cells, w.free[0])
		}
	}
	return cells
}

// fullestRows returns a few of an owner's open rows through a free cell, those nearest to scoring.
func fullestRows(state *align.State, cell, owner int) [][]int {
	windows := openWindows(state, cell, owner)
	for free := range state.Lattice().Align() {
		if rows := rowsOf(lacking(windows, free)); len(rows) > 0 {
			return rows[:min(len(rows), maxRows)]
		}
	}
	return nil
}

// scoringRows plays a line, and returns the rows in which an owner scores along it.
func scoringRows(state *align.State, line []game.Move, owner int) [][]int {
	var rows [][]int
	for _, move := range line {
		next, err := play(state, move)
		if err != nil {
			break
		}
		if cell, ok := cellOf(state, move); ok && state.Turn()+1 == owner {
			rows = append(rows, points(Scores, state, cell, owner).Groups...)
		}
		state = next
	}
	return rows
}

// cellOf returns the cell that a move takes. Swapping and resigning take none.
func cellOf(state *align.State, move game.Move) (int, bool) {
	place, err := lattice.ParseCell(string(move))
	if err != nil {
		return 0, false
	}
	return state.Lattice().Index(place)
}
