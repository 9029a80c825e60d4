package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"

	"tetrad/game/internal/effort"
)

const (
	// beamBytes is shared by all beams. It leaves room for the garbage collector under 256 MB.
	beamBytes = 64 << 20
	// maxBreadth is more moves than a position of the default size has.
	maxBreadth = 64
	// growth is the work done so far over the work of the next pass.
	growth = 7
	// rootShare of the passes start afresh.
	rootShare = 0.45
)

// solver improves a line by many passes of the beam, each with more work than
// the last. Some start afresh, and the rest from part of the way along the best line.
type solver struct {
	*layout
	start     board
	mustClear bool
	meter     *effort.Meter
	beams     []*beam
	// limit bounds the nodes of a weaker level.
	limit int64
	spent atomic.Int64
	// solved says that a pass left nothing out, so that no better line exists.
	solved atomic.Bool

	mu     sync.Mutex
	best   line
	pinned int // how many moves of best may no longer change
	random *rand.Rand
}

func newSolver(l *layout, start board, mustClear bool, meter *effort.Meter, limit int64) *solver {
	s := &solver{
		layout: l, start: start, mustClear: mustClear, meter: meter, limit: limit,
		random: rand.New(rand.NewPCG(start.hash(), 0)), beams: make([]*beam, meter.Workers()),
	}
	for i := range s.beams {
		s.beams[i] = newBeam(l, mustClear)
	}
	// This takes milliseconds at most, and leaves a whole line however small the budget.
	glance := pass{width: 1, breadth: 2, saved: commonest(start.tally())[0], weights: tuned}
	s.best, _ = s.beams[0].run(start, glance, func(int64) bool { return true })
	return s
}

// offer takes a line from the start if it beats the best.
func (s *solver) offer(l line) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if l.beats(s.best.outcome, s.mustClear) {
		s.best = l
	}
}

// improve searches until a share of the budget is used, or no better line exists.
func (s *solver) improve(share float64) {
	spend := func(nodes int64) bool {
		return s.meter.Spend(nodes) && s.spent.Add(nodes) < s.limit && s.meter.Used() < share && !s.solved.Load()
	}
	effort.Share(s.beams, math.MaxInt, func(b *beam, _ int) bool {
		if !spend(0) {
			return false
		}
		opening, position, points, p := s.plan(b.finder, share)
		rest, finished := b.run(position, p, spend)
		if finished {
			s.offer(line{slices.Concat(opening, rest.spots), outcome{points + rest.score, rest.clears}})
			s.solved.CompareAndSwap(false, b.thorough && len(opening) == s.pinned)
		}
		return finished
	})
}

// plan chooses the next pass: the moves that it keeps, where they lead and with what points.
func (s *solver) plan(f *finder, share float64) (opening []spot, position board, points int, p pass) {
	s.mu.Lock()
	defer s.mu.Unlock()
	kept := s.pinned
	if s.random.Float64() > rootShare {
		kept += s.random.IntN((len(s.best.spots)-kept)*3/4 + 1)
	}
	opening = s.best.spots[:kept]
	position, points = f.after(s.start, opening)
	bricks := position.tally()

	spent := s.spent.Load()
	work := spent / growth
	if used := s.meter.Used(); used > 0 {
		// A pass that the budget cuts short is wasted.
		work = min(work, int64(float64(spent)*(share-used)/used)/int64(len(s.beams)+1))
	}
	p = s.passOf(work, int(bricks[0]), beamBytes/len(s.beams))
	p.saved, p.salt = s.chooseSaved(bricks), s.random.Uint64()
	p.weights = tuned.varied(s.random)
	return opening, position, points, p
}

// passOf returns a pass that takes about so many nodes, and at most so much memory.
func (l *layout) passOf(work int64, bricks, bytes int) pass {
	const leastBreadth, bricksPerMove = 8, 12
	perStage := int(min(work/int64(bricks+1), math.MaxInt32))
	moves := min(bricks/bricksPerMove+2, maxBreadth)
	p := pass{width: min(perStage/moves, bytes/l.bytesPerWidth(bricks)), breadth: maxBreadth, weights: tuned}
	if p.width < 1 {
		p.width, p.breadth = 1, min(max(perStage, leastBreadth), maxBreadth)
	}
	return p
}

// chooseSaved picks the colour to save: the further behind the commonest, the more rarely.
func (s *solver) chooseSaved(bricks tally) int {
	// Saving nothing scores little, but is the surest way to clear a board.
	if s.mustClear && !s.best.clears && s.random.IntN(2) == 0 {
		return 0
	}
	order := commonest(bricks)
	least := float64(bricks[order[0]]) * (1 - s.random.ExpFloat64()/8)
	rivals := 1
	for rivals < len(order) && float64(bricks[order[rivals]]) > max(least, 0) {
		rivals++
	}
	return order[s.random.IntN(rivals)]
}

// commonest returns the colours, the one with the most bricks first.
func commonest(bricks tally) []int {
	order := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(bricks[b], bricks[a]) })
	return order
}
