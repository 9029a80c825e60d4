package search

import (
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

// An owner is filling a plane when they have planeLead more spheres in it than the other player, in planeRows open rows or more.
const planeLead, planeRows = 3, 3

// plane finds a plane that an owner is filling, which one cell lies in and another does not.
func plane(state *align.State, inside, outside, owner int) (found game.Reason, ok bool) {
	board, most := state.Lattice(), planeLead-1
	directions := board.Directions()
	for i, a := range directions {
		for _, b := range directions[:i] {
			n := lattice.Cell{X: a.Y*b.Z - a.Z*b.Y, Y: a.Z*b.X - a.X*b.Z, Z: a.X*b.Y - a.Y*b.X}
			holds := func(cell int) bool {
				d := board.Cell(cell).Sub(board.Cell(inside))
				return n.X*d.X+n.Y*d.Y+n.Z*d.Z == 0
			}
			if holds(outside) {
				continue
			}
			own, lead := spheresIn(state, holds, owner)
			if lead <= most {
				continue
			}
			if rows := begunRows(state, own, holds, owner); len(rows) >= planeRows {
				found, most = game.Reason{Kind: LeavesPlane, Number: len(own), Groups: rows}, lead
			}
		}
	}
	return found, found.Kind != ""
}

// spheresIn returns an owner's spheres in a plane, and how many more they are than the other player's.
func spheresIn(state *align.State, holds func(cell int) bool, owner int) (own []int, lead int) {
	for cell := range state.Lattice().Len() {
		switch held := state.Owner(cell); {
		case held == 0 || !holds(cell):
		case held == owner:
			own, lead = append(own, cell), lead+1
		default:
			lead--
		}
	}
	return own, lead
}

// begunRows returns the open rows of a plane that have two of an owner's spheres or more, and are not full.
func begunRows(state *align.State, spheres []int, holds func(cell int) bool, owner int) (rows [][]int) {
	var lines []int32
	for _, sphere := range spheres {
		for _, w := range openWindows(state, sphere, owner) {
			begun := len(w.free) > 0 && len(w.free) < len(w.cells)-1
			if begun && holds(w.cells[0]) && holds(w.cells[1]) && !slices.Contains(lines, w.line) {
				rows, lines = append(rows, w.cells), append(lines, w.line)
			}
		}
	}
	return rows
}
