package search

// maxPly bounds the length of a line.
const maxPly = 96

type tune struct{ step, slack, floor, iter, minMoves, proof, qmoves, futile int }

var T = tune{step: 6, slack: 32, floor: 16, iter: 16, minMoves: 2, proof: 32, qmoves: 0}

// searcher is one goroutine's search of a board.
type searcher struct {
	*board
	meter
	table table
	lists [maxSpots + 1][]candidate // by ply
	// cutShort counts the times that a limit ended the search for a forced win.
	cutShort int
	// wonWith counts the forced wins that each seat began on each spot.
	wonWith [2][maxSpots + 1]int
}

// room returns the present ply's empty list of moves.
func (s *searcher) room() []candidate {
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
		if known, ok = s.table.load(s.hash); ok && known.settles(depth, alpha, beta) {
			return known.value
		}
	}
	var o stakes
	s.findStakes(&o)
	switch lacks := s.lacks(s.turn ^ 1); {
	case o.own.best >= s.lacks(s.turn):
		return s.winIn(1)
	case o.other.second >= lacks:
		return -s.winIn(2)
	case o.other.best >= lacks:
		return s.try(o.other.bestSpot, depth, alpha, beta)
	case s.ply >= maxPly:
		return s.estimate(&o)
	}
	if s.lacks(s.turn) < s.align {
		if win := s.threaten(2 + max(depth, 0)/T.proof); win.moves > 0 {
			return s.winIn(2*win.moves - 1)
		}
	}
	switch {
	case depth > 0:
		return s.branch(known.best, depth, alpha, beta)
	case o.quiet() || T.qmoves == 0:
		return s.estimate(&o)
	case T.qmoves == 2:
		return s.try(s.candidates(s.room(), 0)[0].spot(), depth, alpha, beta)
	case T.qmoves == 3:
		return (s.estimate(&o) + s.try(o.pressing, depth, -infinity, infinity)) / 2
	}
	return s.try(o.pressing, depth, alpha, beta)
}

func (e entry) settles(depth, alpha, beta int) bool {
	return e.depth >= depth &&
		(e.bound == exactly || e.bound == atLeast && e.value >= beta || e.bound == atMost && e.value <= alpha)
}

// try returns the value of a move to the player who makes it.
func (s *searcher) try(move spot, depth, alpha, beta int) int {
	points := s.play(move)
	value := -s.search(depth, -beta, -alpha)
	s.undo(move, points)
	return value
}

// challenge tests a later move cheaply, and searches it as deeply as the first only if it looks better.
func (s *searcher) challenge(move spot, reduced, full, alpha, beta int) int {
	value := s.try(move, min(reduced, full), alpha, alpha+1)
	if value > alpha && reduced < full && full > 0 {
		value = s.try(move, full, alpha, alpha+1)
	}
	if value > alpha && value < beta {
		value = s.try(move, full, alpha, beta)
	}
	return value
}

// branch searches the moves that depth can afford, beginning with the one that was best before.
func (s *searcher) branch(favourite spot, depth, alpha, beta int) int {
	moves := s.candidates(s.room(), depth+T.slack)
	if len(moves) == 0 {
		return s.finalValue()
	}
	full := depth - T.step - min(moves[0].cost(), T.floor)
	promote(moves, favourite)
	best := entry{value: -infinity, depth: depth, bound: atMost, best: favourite}
	for i, move := range moves {
		var value int
		switch {
		case i == 0:
			value = s.try(move.spot(), full, alpha, beta)
		case i >= T.minMoves && move.cost() > depth+T.slack && !decided(best.value):
			continue
		default:
			value = s.challenge(move.spot(), depth-T.step-move.cost(), full, alpha, beta)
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

// promote moves a spot, if it is listed, to the front.
func promote(moves []candidate, favourite spot) {
	for i, move := range moves {
		if move.spot() == favourite {
			copy(moves[1:], moves[:i])
			moves[0] = move
			return
		}
	}
}
