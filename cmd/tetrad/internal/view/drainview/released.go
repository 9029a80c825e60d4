package drainview

import (
	"fmt"

	"tetrad/cmd/tetrad/internal/view/cubes"
	"tetrad/game"
)

// Describe names the board, and the deal if it is not the usual kind.
func Describe(setup game.Record) string {
	label := fmt.Sprintf("%s · %d colours", cubes.Shape(setup), setup.Colours)
	if setup.Deal == "random" {
		label += " · random"
	}
	return label
}
