package search

import (
	"slices"
	"time"

	"tetrad/game"
)

// lifeline keeps a guaranteed deal clearable for advisers that remember nothing,
// such as one run for each hint. All they share is the record, so advice leaves
// the dealer's line only for a position that a repeatable search can clear. The
// next adviser runs that search wherever the record's moves left the line in
// force, and so holds a clearing line again. One allowance of nodes covers all
// those searches, which keeps the replay within the budget.
type lifeline struct {
	beam *beam
	// spots clears the board from position.
	position  board
	spots     []spot
	allowance int64
}

// allowanceFor returns about a fifth of a budget, in nodes so as not to depend on the clock.
func allowanceFor(l *layout, budget game.Budget) int64 {
	const share, nodeTime, blockTime = 5, 250 * time.Nanosecond, 10 * time.Nanosecond
	if budget.Nodes > 0 {
		return budget.Nodes / share
	}
	return int64(budget.Time/(nodeTime+blockTime*time.Duration(l.blocks))) / share
}

// follow plays a move, and reports whether the lifeline still
// clears the board after it. If not, it is of no further use.
func (l *lifeline) follow(s spot, outer spender) bool {
	position := l.position
	expected, _ := l.beam.after(position, l.spots[:1])
	l.beam.play(position, s)
	if slices.Equal(position, expected) {
		l.spots = l.spots[1:]
		return true
	}
	spend := func(nodes int64) bool {
		l.allowance -= nodes
		return outer(nodes) && l.allowance >= 0
	}
	bricks := int(position.tally()[0])
	for work := int64(bricks) * maxBreadth; spend(0); work *= 2 {
		found, finished := l.beam.run(position, l.beam.passOf(work, bricks, beamBytes/4), spend)
		if !finished || !found.clears && l.beam.thorough {
			break
		}
		if found.clears {
			l.spots = found.spots
			return true
		}
	}
	return false
}
