package search

import (
	"slices"
	"time"

	"tetrad/game"
	"tetrad/game/drain/internal/engine"
)

// lifeline keeps a guaranteed deal clearable for advisers that remember nothing,
// such as one process for each hint. In many colours no search can be trusted to
// clear a board, and all that those advisers share is the record. So advice leaves
// the dealer's line only for a position that a repeatable search can clear. The
// next adviser runs that same search wherever the record's moves left the line,
// and so holds a clearing line again. One allowance of nodes covers all those
// searches, which keeps the replay within the budget.
type lifeline struct {
	beam *engine.Beam
	// spots clears the board from position.
	position  engine.Board
	spots     []engine.Spot
	allowance int64
}

// lifelineTo returns the lifeline at the end of the record's moves, or nil if
// there is none, or if that is not the first position that advice is asked on.
func (a *adviser) lifelineTo(position engine.Board, allowance int64, spend engine.Spender) *lifeline {
	if !a.guaranteed || a.advised {
		return nil
	}
	dealers := a.memory[0]
	played := a.Read(dealers.start, a.history)
	if end, _ := a.After(dealers.start, played); !slices.Equal(end, position) {
		return nil
	}
	l := &lifeline{engine.NewBeam(a.Finder), slices.Clone(dealers.start), dealers.spots, allowance}
	for _, s := range played {
		if !l.follow(s, spend) {
			return nil
		}
	}
	return l
}

// allowanceFor returns about a fifth of a budget, in nodes so as not to depend on the clock.
func allowanceFor(position engine.Board, budget game.Budget) int64 {
	const share, nodeTime, blockTime = 5, 250 * time.Nanosecond, 10 * time.Nanosecond
	if budget.Nodes > 0 {
		return budget.Nodes / share
	}
	return int64(budget.Time/(nodeTime+blockTime*time.Duration(len(position)))) / share
}

// follow plays a move, and reports whether the lifeline still
// clears the board after it. If not, it is of no further use.
func (l *lifeline) follow(s engine.Spot, outer engine.Spender) bool {
	const firstNodesPerBrick = 64
	expected, _ := l.beam.After(l.position, l.spots[:1])
	l.beam.Play(l.position, s)
	if slices.Equal(l.position, expected) {
		l.spots = l.spots[1:]
		return true
	}
	spend := func(nodes int64) bool {
		l.allowance -= nodes
		return outer(nodes) && l.allowance >= 0
	}
	bricks, goal := int(l.position.Tally()[0]), engine.Goal{MustClear: true, Moves: engine.Unlimited}
	for nodes := int64(bricks) * firstNodesPerBrick; spend(0); nodes *= 2 {
		found, finished := l.beam.Run(l.position, l.beam.PassOf(goal, bricks, nodes, beamBytes/4), spend)
		if !finished || !found.Clears && l.beam.Exhaustive {
			break
		}
		if found.Clears {
			l.spots = found.Spots
			return true
		}
	}
	return false
}
