package alignview

import (
	"fmt"

	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
)

// Describe names the board and the victory rule.
func Describe(setup game.Record) string {
	rule := fmt.Sprintf("first to %d", setup.Target)
	switch setup.Target {
	case 0:
		rule = "played out"
	case 1:
		rule = "first line wins"
	}
	return view.BoardTitle(setup.Lattice.Name()) + " · " + rule
}
