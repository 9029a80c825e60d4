package main

import (
	"fmt"
	"math"
	"slices"

	"tetrad/game/align"
)

// shapeOf returns the distances between the spheres of a position, sorted, with whose they are.
// No turn or reflection changes it, so positions of different shapes are never alike under symmetry.
func shapeOf(state *align.State) string {
	board := state.Lattice()
	var distances [3][]int // by how many of the two are the mover's
	for a := range board.Len() {
		for b := range a {
			if state.Owner(a) == 0 || state.Owner(b) == 0 {
				continue
			}
			own := 0
			for _, cell := range []int{a, b} {
				if state.Owner(cell) == state.Turn()+1 {
					own++
				}
			}
			// On every mesh, a squared distance is a whole number.
			step := board.Mesh().Position(board.Cell(a).Sub(board.Cell(b)))
			distances[own] = append(distances[own], int(math.Round(step[0]*step[0]+step[1]*step[1]+step[2]*step[2])))
		}
	}
	for _, list := range distances {
		slices.Sort(list)
	}
	return fmt.Sprint(board.Name(), state.Follows(), distances)
}
