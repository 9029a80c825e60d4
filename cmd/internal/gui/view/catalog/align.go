package catalog

import (
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/lattice"
)

var alignGuide = Guide{
	Pitch: "Make rows of four in three dimensions",
	Rule: func(setup game.Record) i18n.Message {
		if length := i18n.Int("length", setup.Lattice.Align()); setup.Rule != "" {
			return i18n.Msg("Take turns to pick a sphere in line with the last one. Score with {length} of yours in a straight row, also across the layers.", length)
		}
		return i18n.Msg("Take turns to pick a sphere. Score with {length} of yours in a straight row, also across the layers.", i18n.Int("length", setup.Lattice.Align()))
	},
	Sample: func() game.Record {
		return matchOn(4, 4, 4, `0,0,0 3,0,0  1,1,1 3,0,1  2,2,2 3,0,2  3,3,3 3,0,3  0,1,0 2,1,3  0,2,0 1,2,3  0,3,0 0,3,3  2,1,0`)
	},
	Goal: alignGoal,
	Styles: []i18n.Phrase{
		"Has only just learnt the rules",
		"Misses the rows that cross the layers",
		"Blocks well, but may miss a slanting row",
		"Takes every point that you leave",
		"Looks a few moves ahead",
		"Sets forks, and sees yours coming",
		"Punishes almost every slip",
		"The best that Tetrad can play",
	},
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
