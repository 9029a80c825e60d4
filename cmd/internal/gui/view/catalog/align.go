package catalog

import (
	"tetrad/game"
	"tetrad/lattice"
)

var alignGuide = Guide{
	Pitch: "Make rows of four in three dimensions",
	Sample: func() game.Record {
		return matchOn(4, 4, 4, `0,0,0 3,0,0  1,1,1 3,0,1  2,2,2 3,0,2  3,3,3 3,0,3  0,1,0 2,1,3  0,2,0 1,2,3  0,3,0 0,3,3  2,1,0`)
	},
	Coach: coachAlign,
}

// matchOn returns a match on a box, after some moves.
func matchOn(width, depth, layers int, played string) game.Record {
	design := lattice.Design{Name: "box", Align: 4, Diagonals: true}
	for i := range width * depth * layers {
		design.Cells = append(design.Cells, lattice.Cell{X: i % width, Y: i / width % depth, Z: i / (width * depth)})
	}
	board, _ := lattice.New(design) // a small box is within every limit
	return game.Record{Game: "align", Lattice: board, Moves: moves(played)}
}
