package search

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game/drain/internal/engine"
	"tetrad/game/internal/effort"
)

const (
	// growth is the work done so far divided by the work of the next pass.
	growth = 20
	// freshShare of the passes begin at the start. The rest keep a part of a lead that lies between the two cuts.
	freshShare             = 0.2
	earliestCut, latestCut = 0.05, 0.7
	// sameColour is how often such a pass saves the colour that its lead did, if more than worthSaving bricks have it.
	sameColour  = 0.7
	worthSaving = 20
	// A board of more than largeBoard bricks that must be cleared gets carefulShare of its passes with the Clearing weights.
	largeBoard   = 400
	carefulShare = 0.8
	// shortestEnding is the fewest moves that are searched again on a large board.
	shortestEnding = 16
)

// attempt is a pass and where it sets out from.
type attempt struct {
	engine.Pass
	from *lead // or nil, to begin at the start
	// opening leads to position, and earns points.
	opening  []engine.Spot
	position engine.Board
	points   int
	// sweep, if not nil, takes over once the pass has gathered its colour. With sweepsOnly there is no such pass.
	sweep      *engine.Pass
	sweepsOnly bool
}

// pace is the part of the budget that some passes share.
type pace struct {
	meter    *effort.Meter
	from, to float64
	before   int64 // nodes spent before it
}

// longestPass returns the most nodes that a pass may take if it is to finish. One that is cut short is wasted.
func (p pace) longestPass(spent int64, workers int) int64 {
	used := p.meter.Used()
	if used <= p.from || spent == p.before {
		return math.MaxInt64
	}
	return int64(float64(spent-p.before)*(p.to-used)/(used-p.from)) / int64(workers+1)
}

// plan chooses the next pass.
func (s *solver) plan(b *engine.Beam, p pace) (a attempt) {
	s.mu.Lock()
	defer s.mu.Unlock()
	a.opening = s.best.Spots[:s.pinned]
	if a.from = s.chooseLead(); a.from != nil {
		a.opening = a.from.Spots[:max(s.chooseCut(len(a.from.Spots)), s.pinned)]
	}
	a.position, a.points = b.After(s.start, a.opening)
	bricks, spent := a.position.Tally(), s.spent.Load()
	nodes := spent / growth
	if s.large {
		// A pass that cannot even try every move leaves too many bricks to be of use.
		nodes = max(nodes, min(2*spent, int64(bricks[0]+1)*engine.MaxBreadth))
	}
	nodes = min(nodes, p.longestPass(spent, len(s.beams)))
	a.Pass = b.PassOf(s.goal.After(len(a.opening)), int(bricks[0]), nodes, beamBytes/len(s.beams))
	if s.large && s.goal.MustClear && s.random.Float64() < carefulShare {
		a.Weights, a.Careful = engine.Clearing, true
	}
	a.Saved, a.Salt, a.Weights = s.chooseSaved(bricks, a.from), s.random.Uint64(), a.Weights.Varied(s.random)
	if s.sweeps(b, a.position) {
		s.planSweep(b, &a, nodes)
	}
	return a
}

// chooseLead returns the lead to search again, or nil to begin at the start.
func (s *solver) chooseLead() *lead {
	fresh, safe := freshShare, 0.5
	if s.large {
		// Whole passes are dear, and the clearing line in hand is seldom near a good one.
		fresh, safe = 1/float64(len(s.pool)*len(s.pool)), 0.15
	}
	switch {
	case s.random.Float64() < fresh:
		return nil
	case s.goal.MustClear && s.random.Float64() < safe:
		return slices.MaxFunc(s.pool, func(a, b *lead) int { return s.goal.Compare(a.Result, b.Result) })
	}
	return s.pool.first()
}

// chooseCut returns how many of a lead's moves to keep. On a large board most
// cuts are near the end, where a wide pass is cheap and clearing is decided.
func (s *solver) chooseCut(moves int) int {
	along := s.random.Float64()
	if s.large && moves > shortestEnding {
		return moves - int(shortestEnding*math.Pow(float64(moves)/shortestEnding, along*along))
	}
	return int((earliestCut + (latestCut-earliestCut)*along) * float64(moves))
}

// chooseSaved picks the colour to save: the further behind the commonest, the more rarely.
func (s *solver) chooseSaved(bricks engine.Tally, from *lead) int {
	// Saving nothing scores little, but is the surest way to clear a board.
	if s.goal.MustClear && !s.best.Clears && s.random.IntN(2) == 0 {
		return 0
	}
	if from != nil && from.saved != 0 && bricks[from.saved] > worthSaving && s.random.Float64() < sameColour {
		return from.saved
	}
	order := commonest(bricks)
	least := float64(bricks[order[0]]) * (1 - s.random.ExpFloat64()/8)
	contenders := 1
	for contenders < len(order) && float64(bricks[order[contenders]]) > max(least, 0) {
		contenders++
	}
	return order[s.random.IntN(contenders)]
}

// commonest returns the colours, the one with the most bricks first.
func commonest(bricks engine.Tally) []int {
	order := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(bricks[b], bricks[a]) })
	return order
}
