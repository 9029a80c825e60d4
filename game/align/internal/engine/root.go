package engine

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
	// The parts of a search's budget by which the searches for each side's forced wins must end.
	attackShare, defenceShare = 0.6, 0.85
)

// rootMove is a move of the position to be advised on.
type rootMove struct {
	spot spot
	cost int
	// bonus is small and random, and keeps games from repeating.
	bonus int
}

// result is what a search of the root found.
type result struct {
	spot  spot
	value int
	// depth is that of the last round of deepening to be finished.
	depth int
	// winsIn and losesIn count the winner's moves in a win forced by threats. They are 0 if none was found.
	winsIn, losesIn int
}

// rootMoves lists the moves, the likeliest first, or only the block if the other player is about to win.
func (b *board) rootMoves(source *chance.Source, maxBonus int) []rootMove {
	if count, block := b.winningSpots(b.turn ^ 1); count > 0 {
		return []rootMove{{spot: block}}
	}
	moves := make([]rootMove, 0, len(b.cells))
	for _, c := range b.candidates(make([]candidate, 0, len(b.cells)), infinity) {
		moves = append(moves, rootMove{spot: c.spot(), cost: c.cost(), bonus: source.IntN(maxBonus + 1)})
	}
	slices.SortStableFunc(moves, func(a, b rootMove) int { return cmp.Or(a.cost-b.cost, b.bonus-a.bonus) })
	return moves
}

// searchRoot plays a forced win if there is one, sets aside the moves that allow
// one, and then runs alpha-beta, until a share of the budget is spent. If only
// one move is left, it searches that only if the value is wanted.
func (s *searcher) searchRoot(moves []rootMove, share float64, wantValue bool) result {
	if count, winning := s.winningSpots(s.turn); count > 0 {
		return result{spot: winning, value: s.winIn(1), winsIn: 1}
	}
	if s.nearTarget(s.turn) {
		s.allow(share * attackShare)
		if win := s.shorten(s.findWin()); win.moves > 0 {
			return result{spot: win.first, value: s.winIn(2*win.moves - 1), winsIn: win.moves}
		}
	}
	if s.nearTarget(s.turn ^ 1) {
		s.allow(share * defenceShare)
		var losesIn int
		if moves, losesIn = s.safeMoves(moves); losesIn > 0 {
			return result{spot: moves[0].spot, value: -s.winIn(2 * losesIn), losesIn: losesIn}
		}
	}
	if len(moves) == 1 && !wantValue {
		return result{spot: moves[0].spot}
	}
	return s.deepenInParallel(moves, share)
}

// nearTarget reports whether a seat is within about two lines of the target, where forced wins begin.
func (b *board) nearTarget(seat int) bool { return b.lacks(seat) < 2*b.align }

// deepenInParallel has several goroutines search at staggered depths. They help
// each other through the table, and the deepest result stands.
func (s *searcher) deepenInParallel(moves []rootMove, share float64) result {
	workers := s.meter.Workers()
	results := make([]result, workers)
	var group sync.WaitGroup
	for i := 1; i < workers; i++ {
		helper := &searcher{board: s.clone(), phase: phase{meter: s.meter}, table: s.table, network: s.network}
		moves := slices.Clone(moves)
		group.Go(func() { results[i] = helper.deepen(moves, depthStep+i*depthStep/workers, share) })
	}
	results[0] = s.deepen(moves, 0, share)
	group.Wait()
	return slices.MaxFunc(results, func(a, b result) int { return a.depth - b.depth })
}

// deepen searches ever deeper until a share of the budget is spent.
func (s *searcher) deepen(moves []rootMove, depth int, share float64) result {
	var k bothThreats
	s.findThreats(&k)
	r := result{value: s.evaluate(&k)}
	for s.allow(share); depth < maxDepth; depth += depthStep {
		value, finished := s.promoteBest(moves, depth)
		if !finished {
			break
		}
		r.value, r.depth = value, depth
	}
	r.spot = moves[0].spot
	return r
}

// promoteBest brings each move that beats the first to the front. It returns
// the highest value, and whether the budget lasted for all the moves.
func (s *searcher) promoteBest(moves []rootMove, depth int) (highest int, finished bool) {
	best, highest := -infinity, -infinity
	for i, move := range moves {
		var value int
		switch {
		case i == 0:
			value = s.try(move.spot, depth, -infinity, infinity)
		case move.cost > depth+plyDepth+pruneMargin && !decided(best):
			continue
		default:
			value = s.scout(move.spot, depth, move.cost, best-move.bonus, infinity)
		}
		if s.stopped {
			return 0, false
		}
		if withBonus := value + move.bonus*oneIf(!decided(value)); withBonus > best {
			best, highest = withBonus, max(highest, value)
			toFront(moves, i)
		}
	}
	return highest, true
}
