package search

import (
	"cmp"
	"slices"

	"tetrad/game/drain/internal/engine"
	"tetrad/game/internal/effort"
)

var (
	// growth is the work done so far divided by the work of the next pass.
	growth int64 = 20
	// freshShare of the passes begin at the start. The rest keep a part of a lead that lies between the two cuts.
	freshShare             = 0.2
	earliestCut, latestCut = 0.05, 0.7
	// sameColour is how often such a pass saves the colour that its lead did, if more than worthSaving bricks have it.
	sameColour        = 0.7
	worthSaving int16 = 20
)

// attempt is a pass and where it sets out from.
type attempt struct {
	engine.Pass
	from *lead // or nil, to begin at the start
	// opening leads to position, and earns points.
	opening  []engine.Spot
	position engine.Board
	points   int
}

// pace is the part of the budget that some passes share.
type pace struct {
	meter    *effort.Meter
	from, to float64
	before   int64 // nodes spent before it
}

// nodesFor returns the work of the next pass. It shrinks near the end, since a pass that is cut short is wasted.
func (p pace) nodesFor(spent int64, workers int) int64 {
	nodes := spent / growth
	if used := p.meter.Used(); used > p.from {
		left := float64(spent-p.before) * (p.to - used) / (used - p.from)
		nodes = min(nodes, int64(left)/int64(workers+1))
	}
	return nodes
}

// plan chooses the next pass.
func (s *solver) plan(b *engine.Beam, p pace) (a attempt) {
	s.mu.Lock()
	defer s.mu.Unlock()
	a.opening = s.best.Spots[:s.pinned]
	if s.random.Float64() > freshShare {
		a.from = s.chooseLead()
		along := earliestCut + (latestCut-earliestCut)*s.random.Float64()
		a.opening = a.from.Spots[:max(int(along*float64(len(a.from.Spots))), s.pinned)]
	}
	a.position, a.points = b.After(s.start, a.opening)
	bricks := a.position.Tally()
	a.Pass = b.PassOf(s.goal.After(len(a.opening)), int(bricks[0]), p.nodesFor(s.spent.Load(), len(s.beams)), beamBytes/len(s.beams))
	a.Saved, a.Salt, a.Weights = s.chooseSaved(bricks, a.from), s.random.Uint64(), engine.Tuned.Varied(s.random)
	return a
}

func (s *solver) chooseLead() *lead {
	// On a large board lines that leave bricks outscore the rest by far, and would take all the time.
	if s.goal.MustClear && s.random.IntN(2) == 0 {
		return slices.MaxFunc(s.pool, func(a, b *lead) int { return s.goal.Compare(a.Result, b.Result) })
	}
	return s.pool.first()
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
