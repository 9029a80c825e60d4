package search

import (
	"cmp"
	"slices"
	"sync"

	"tetrad/game/internal/chance"
)

const (
	// depthStep is what each round of deepening adds.
	depthStep = 16
	// maxDepth ends the deepening of a search that has seen all there is to see.
	maxDepth = 250 * depthStep
	// The shares of the budget by which the searches for each side's forced wins must end.
	attackShare, defenceShare = 0.6, 0.85
)

// rootMove is a move of the position to be advised on.
type rootMove struct {
	spot spot
	cost int
	// whim is a small random bonus, which keeps games from repeating.
	whim int
}

// verdict is the outcome of a search.
type verdict struct {
	spot spot
	// depth is that of the last round of deepening to be finished.
	depth int
	// winsIn is the length of the forced win that the move begins, or 0.
	winsIn int
}

// rootMoves lists the moves, the likeliest first, or only the block if the other player is about to win.
func (b *board) rootMoves(source *chance.Source, whim int) []rootMove {
	if count, block := b.winningSpots(b.turn ^ 1); count > 0 {
		return []rootMove{{spot: block}}
	}
	moves := make([]rootMove, 0, len(b.cells))
	for _, c := range b.candidates(make([]candidate, 0, len(b.cells)), infinity) {
		moves = append(moves, rootMove{spot: c.spot(), cost: c.cost(), whim: source.IntN(whim + 1)})
	}
	slices.SortStableFunc(moves, func(a, b rootMove) int { return cmp.Or(a.cost-b.cost, b.whim-a.whim) })
	return moves
}

// decide plays a forced win if there is one, sets aside the moves that allow
// one, and gives the rest of the budget to alpha-beta.
func (s *searcher) decide(moves []rootMove) verdict {
	if s.nearTarget(s.turn) {
		s.allow(attackShare)
		if win := s.shorten(s.findWin()); win.moves > 0 {
			return verdict{spot: win.first, winsIn: win.moves}
		}
	}
	if s.nearTarget(s.turn ^ 1) {
		s.allow(defenceShare)
		moves = s.safeMoves(moves)
	}
	if len(moves) == 1 {
		return verdict{spot: moves[0].spot}
	}
	return s.deepenTogether(moves)
}

// nearTarget reports whether a seat is within about two lines of the target, where forced wins begin.
func (b *board) nearTarget(seat int) bool { return b.lacks(seat) < 2*b.align }

// deepenTogether has several goroutines search at staggered depths. They help
// each other through the table, and the deepest verdict stands.
func (s *searcher) deepenTogether(moves []rootMove) verdict {
	workers := s.meter.Workers()
	verdicts := make([]verdict, workers)
	var group sync.WaitGroup
	for i := 1; i < workers; i++ {
		helper, moves := &searcher{board: s.clone(), stage: stage{meter: s.meter}, table: s.table}, slices.Clone(moves)
		group.Go(func() { verdicts[i] = helper.deepen(moves, depthStep+i*depthStep/workers) })
	}
	verdicts[0] = s.deepen(moves, 0)
	group.Wait()
	return slices.MaxFunc(verdicts, func(a, b verdict) int { return a.depth - b.depth })
}

// deepen searches ever deeper until the budget is spent.
func (s *searcher) deepen(moves []rootMove, depth int) verdict {
	finished := 0
	for s.allow(1); depth < maxDepth && s.promoteBest(moves, depth); depth += depthStep {
		finished = depth
	}
	return verdict{spot: moves[0].spot, depth: finished}
}

// promoteBest brings each move that beats the first to the front, and reports whether it had time for all.
func (s *searcher) promoteBest(moves []rootMove, depth int) bool {
	best := -infinity
	for i, move := range moves {
		var value int
		switch {
		case i == 0:
			value = s.try(move.spot, depth, -infinity, infinity)
		case move.cost > depth+plyDepth+reach && !decided(best):
			continue
		default:
			value = s.challenge(move.spot, depth, move.cost, best-move.whim, infinity)
		}
		if s.stopped {
			return false
		}
		if !decided(value) {
			value += move.whim
		}
		if value > best {
			best = value
			toFront(moves, i)
		}
	}
	return true
}
