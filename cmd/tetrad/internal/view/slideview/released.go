package slideview

import (
	"tetrad/cmd/tetrad/internal/view/cubes"
	"tetrad/game"
	"tetrad/game/slide"
	"tetrad/lattice"
)

// Describe names the board, and the spawning if it is not the usual kind.
func Describe(setup game.Record) string {
	label := cubes.Shape(setup)
	if setup.Mesh == lattice.Hex {
		label = "Hexagon"
	}
	if setup.Spawn == slide.SpawnEdge {
		label += " · new tiles on the edge"
	}
	return label
}
