package engine

import (
	"context"
	"slices"
)

// Depth is fractional: a move spends plyDepth, and more the further its priority
// trails that of the best move. Likely lines are therefore searched deepest.
const (
	// plyDepth is the depth that even the likeliest move spends.
	plyDepth = 20
	// pruneMargin is how far past the remaining depth a move's cost may go before it is left out.
	pruneMargin = 12
	// depthPerThreat buys one more move in the search for a forced win.
	depthPerThreat = 16
	// maxPly bounds the length of a line.
	maxPly = 96
)

// searcher is one goroutine's search of a board.
type searcher struct {
	*board
	phase
	// ctx is the caller's, for work that goes on under a budget of its own.
	ctx     context.Context
	table   table
	network *Network
	lists   [maxSpots + 1][]candidate // by ply
	// cutoffs counts the times that a limit ended the search for a forced win.
	cutoffs int
	// winHistory counts the forced wins that each seat began on each spot, to try those first.
	winHistory [2][maxSpots + 1]int
}

// moveList returns the present ply's empty list of moves.
func (s *searcher) moveList() []candidate {
	list := &s.lists[s.ply]
	if *list == nil {
		*list = make([]candidate, 0, len(s.cells)-s.ply)
	}
	return *list
}

// search returns the position's value, or a bound on it that lies outside alpha
// and beta. Depth is spent by the cost of each move, so likely lines go deepest.
func (s *searcher) search(depth, alpha, beta int) int {
	if !s.spend() {
		return 0
	}
	known := entry{best: noSpot}
	if depth > 0 {
		var ok bool
		if known, ok = s.table.load(s.hash); ok && known.cutsOff(depth, alpha, beta) {
			return known.value
		}
	}
	var k bothThreats
	s.findThreats(&k)
	switch lacks := s.lacks(s.turn ^ 1); {
	case k.own.best >= s.lacks(s.turn):
		return s.winIn(1)
	case k.other.second >= lacks:
		return -s.winIn(2)
	case k.other.best >= lacks:
		return s.try(k.other.bestSpot, depth, alpha, beta)
	case s.ply >= maxPly:
		return s.evaluate(&k)
	}
	if s.lacks(s.turn) < s.align {
		if win := s.threaten(2 + max(depth, 0)/depthPerThreat); win.moves > 0 {
			return s.winIn(2*win.moves - 1)
		}
	}
	if depth <= 0 {
		return s.evaluate(&k)
	}
	return s.branch(known.best, depth, alpha, beta)
}

// cutsOff reports whether a stored result makes a search needless.
func (e entry) cutsOff(depth, alpha, beta int) bool {
	return e.depth >= depth &&
		(e.bound == exactly || e.bound == atLeast && e.value >= beta || e.bound == atMost && e.value <= alpha)
}

// try returns the value of a move to the player who makes it.
func (s *searcher) try(move spot, depth, alpha, beta int) int {
	s.play(move)
	value := -s.search(depth, -beta, -alpha)
	s.undo(move)
	return value
}

// scout tests a later move with less depth and a null window, and searches it as deeply as the first only if it looks better.
func (s *searcher) scout(move spot, depth, cost, alpha, beta int) int {
	value := s.try(move, depth-cost, alpha, alpha+1)
	if value > alpha && cost > 0 && depth > 0 {
		value = s.try(move, depth, alpha, alpha+1)
	}
	if value > alpha && value < beta {
		value = s.try(move, depth, alpha, beta)
	}
	return value
}

// branch searches the moves that depth can afford, beginning with the one that was best before.
func (s *searcher) branch(previousBest spot, depth, alpha, beta int) int {
	moves := s.candidates(s.moveList(), depth+pruneMargin)
	if len(moves) == 0 {
		return s.finalValue()
	}
	toFront(moves, max(slices.IndexFunc(moves, func(c candidate) bool { return c.spot() == previousBest }), 0))
	best := entry{value: -infinity, depth: depth, bound: atMost, best: previousBest}
	for i, move := range moves {
		var value int
		if i == 0 {
			value = s.try(move.spot(), depth-plyDepth, alpha, beta)
		} else {
			value = s.scout(move.spot(), depth-plyDepth, move.cost(), alpha, beta)
		}
		if s.stopped {
			return 0
		}
		best.value = max(best.value, value)
		if value > alpha {
			alpha, best.best, best.bound = value, move.spot(), exactly
		}
		if value >= beta {
			best.bound = atLeast
			break
		}
	}
	s.table.store(s.hash, best)
	return best.value
}

// toFront moves an item to the front and keeps the order of the rest.
func toFront[T rootMove | candidate](moves []T, i int) {
	move := moves[i]
	copy(moves[1:], moves[:i])
	moves[0] = move
}
