package search

import (
	"fmt"

	"tetrad/game"
	"tetrad/game/match3/internal/cascade"
)

var powerNames = [...]string{game.Line: "line cube", game.Bomb: "bomb", game.Rainbow: "rainbow"}

// why tells what a swap's first wave does, which no refill can change.
func why(rules *cascade.Rules, cubes []game.Piece, swap cascade.Swap) string {
	field := rules.NewField(cubes, 0)
	field.Narrate = true
	field.Play(swap)
	var made, fired game.Power
	for _, step := range field.Steps {
		switch {
		case step.Wave != 1:
		case step.Kind == game.Appeared:
			made = max(made, step.Piece.Power)
		case step.Kind == game.Fired:
			fired = max(fired, step.Piece.Power)
		}
	}
	switch cleared := field.Waves[0]; {
	case cubes[swap.A].Power != game.Plain && cubes[swap.B].Power != game.Plain:
		return fmt.Sprintf("Two specials together clear %d cubes", cleared)
	case fired != game.Plain:
		return fmt.Sprintf("Sets off a %s and clears %d cubes", powerNames[fired], cleared)
	case made != game.Plain:
		return "Makes a " + powerNames[made]
	default:
		return fmt.Sprintf("Clears %d cubes", cleared)
	}
}
