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
	growth = 20
	// rootShare of the passes start afresh. The rest keep a part of a lead that lies between the two cuts.
	rootShare              = 0.2
	earliestCut, latestCut = 0.05, 0.7
	// loyalty is how often such a pass saves its lead's colour, if more than worthSaving bricks have it.
	loyalty     = 0.7
	worthSaving = 20
)

// solver improves a line by many passes of the beam, each with more work than
// the last. Some start afresh, and the rest from part of the way along a promising line.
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
	pool   pool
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
	s.pool = pool{{line: s.best}} // earlier leads may not begin with the pinned moves
	effort.Parallel(s.beams, math.MaxInt, func(b *beam, _ int) bool {
		if !spend(0) {
			return false
		}
		a := s.plan(b.finder, share)
		rest, finished := b.run(a.position, a.pass, spend)
		if finished {
			s.learn(a, rest)
			s.solved.CompareAndSwap(false, b.thorough && len(a.opening) == s.pinned)
		}
		return finished
	})
}

// attempt is a pass and where it sets out from.
type attempt struct {
	pass
	from *lead // or nil, to start afresh
	// opening leads to position, and earns points.
	opening  []spot
	position board
	points   int
}

// plan chooses the next pass.
func (s *solver) plan(f *finder, share float64) (a attempt) {
	s.mu.Lock()
	defer s.mu.Unlock()
	a.opening = s.best.spots[:s.pinned]
	if s.random.Float64() > rootShare {
		a.from = s.chooseLead()
		along := earliestCut + (latestCut-earliestCut)*s.random.Float64()
		a.opening = a.from.spots[:max(int(along*float64(len(a.from.spots))), s.pinned)]
	}
	a.position, a.points = f.after(s.start, a.opening)
	bricks := a.position.tally()

	spent := s.spent.Load()
	work := spent / growth
	if used := s.meter.Used(); used > 0 {
		// A pass that the budget cuts short is wasted.
		work = min(work, int64(float64(spent)*(share-used)/used)/int64(len(s.beams)+1))
	}
	a.pass = s.passOf(work, int(bricks[0]), beamBytes/len(s.beams))
	a.saved, a.salt, a.weights = s.chooseSaved(bricks, a.from), s.random.Uint64(), tuned.varied(s.random)
	return a
}

func (s *solver) chooseLead() *lead {
	// On a large board lines that leave bricks outscore the rest by far, and would take all the time.
	if s.mustClear && s.random.IntN(2) == 0 {
		return slices.MaxFunc(s.pool, func(a, b *lead) int { return a.compare(b.outcome, true) })
	}
	return s.pool.mostPromising()
}

// learn takes in the rest of the game that an attempt found.
func (s *solver) learn(a attempt, rest line) {
	whole := line{slices.Concat(a.opening, rest.spots), outcome{a.points + rest.score, rest.clears}}
	s.offer(whole)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pool.learn(a.from, lead{line: whole, saved: a.saved})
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
func (s *solver) chooseSaved(bricks tally, from *lead) int {
	// Saving nothing scores little, but is the surest way to clear a board.
	if s.mustClear && !s.best.clears && s.random.IntN(2) == 0 {
		return 0
	}
	if from != nil && from.saved != 0 && bricks[from.saved] > worthSaving && s.random.Float64() < loyalty {
		return from.saved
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
