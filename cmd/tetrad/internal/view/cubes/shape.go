package cubes

import (
	"strings"

	"tetrad/game"
	"tetrad/lattice"
)

// Shape names the size of a record's board, such as "8 × 8 hex".
func Shape(setup game.Record) string {
	name := strings.ReplaceAll(setup.Size.String(), "x", " × ")
	if setup.Mesh == lattice.Hex {
		return name + " hex"
	}
	return name
}
