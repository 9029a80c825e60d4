package match3view

import (
	"fmt"

	"tetrad/cmd/tetrad/internal/view/cubes"
	"tetrad/game"
	"tetrad/game/match3"
)

// Describe names the mode and the board.
func Describe(setup game.Record) string {
	mode := "Endless"
	switch setup.Mode {
	case match3.ModeMoves:
		mode = "30 Moves"
	case match3.ModeTimed:
		mode = fmt.Sprintf("Timed %.0f s", setup.TimeLimit)
	}
	label := fmt.Sprintf("%s · %s · %d colours", mode, cubes.Shape(setup), setup.Colours)
	if !setup.Specials {
		label += " · plain"
	}
	return label
}
