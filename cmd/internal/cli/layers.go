package cli

import (
	"fmt"

	"tetrad/lattice"
)

const (
	pageWidth = 80
	// maxDrawnSites bounds the picture: a board of a few far-flung cells spans billions of sites.
	maxDrawnSites = 2 * lattice.MaxCells
)

// spheres is a position in which players own the cells of a lattice.
type spheres interface {
	Lattice() *lattice.Lattice
	Owner(cell int) int
}

// drawLayers draws the layers side by side, as many as fit the page, with each sphere's owner.
func drawLayers(position spheres) []string {
	board := position.Lattice()
	low, high := bounds(board)
	span := high.Sub(low).Add(lattice.Cell{X: 1, Y: 1, Z: 1})
	if int64(span.X)*int64(span.Y)*int64(span.Z) > maxDrawnSites {
		return []string{board.Name() + " is too spread out to draw as text."}
	}
	width := max(2*span.X+3, len("z=-1000 "))
	var lines []string
	for first, across := low.Z, max(pageWidth/width, 1); first <= high.Z; first += across {
		band := make([]string, 1+span.Y)
		for z := first; z < first+across && z <= high.Z; z++ {
			band[0] += fmt.Sprintf("z=%-*d", width-2, z)
			for row := range span.Y {
				band[1+row] += fmt.Sprintf("%-*s", width, drawRow(position, lattice.Cell{X: low.X, Y: high.Y - row, Z: z}, high.X))
			}
		}
		lines = append(append(lines, band...), "")
	}
	return append(lines, fmt.Sprintf("%s: x runs right from %d, and y up from %d.", board.Name(), low.X, low.Y))
}

func drawRow(position spheres, site lattice.Cell, lastX int) []byte {
	row := []byte("| ")
	for ; site.X <= lastX; site.X++ {
		mark := byte(' ')
		if cell, ok := position.Lattice().Index(site); ok {
			mark = ".12"[position.Owner(cell)]
		}
		row = append(row, mark, ' ')
	}
	return row
}

func bounds(board *lattice.Lattice) (low, high lattice.Cell) {
	low, high = board.Cell(0), board.Cell(0)
	for i := range board.Len() {
		c := board.Cell(i)
		low = lattice.Cell{X: min(low.X, c.X), Y: min(low.Y, c.Y), Z: min(low.Z, c.Z)}
		high = lattice.Cell{X: max(high.X, c.X), Y: max(high.Y, c.Y), Z: max(high.Z, c.Z)}
	}
	return low, high
}
