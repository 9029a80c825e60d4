package engine

import (
	"tetrad/game/internal/chance"
	"tetrad/game/slide/internal/layout"
)

// WeighTo sorts the choices by their worth at a fixed depth, however long that takes.
func (e *Engine) WeighTo(choices []Choice, depth int) {
	setWorths(choices, weigh(choices, []tree{e.newTree(&choices[0].After, counter{})}, depth))
}

// Step makes the move that looks best at a fixed depth and adds the new tiles,
// or reports that no move is legal. The tuners play whole games with it.
func (e *Engine) Step(ranks *layout.Ranks, depth int, source *chance.Source) bool {
	var room [layout.MaxCells]int
	var best layout.Ranks
	most, t := float32(noMove), e.newTree(ranks, counter{})
	for _, way := range e.Ways {
		if after := slid(ranks, way); after != *ranks {
			if worth := t.afterMove(&after, depth-1); worth > most {
				best, most = after, worth
			}
		}
	}
	if most == noMove {
		return false
	}
	*ranks = best
	e.Spawn(room[:0], ranks, source)
	return true
}
