package search

import (
	"cmp"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"

	"tetrad/game"
	"tetrad/game/drain/internal/engine"
	"tetrad/game/internal/effort"
)

const (
	// beamBytes is shared by all beams. It leaves room for the garbage collector under 256 MB.
	beamBytes = 64 << 20
	// exactBricks is the most bricks at which the exact search is tried, and exactShare its part of the budget.
	exactBricks = 64
	exactShare  = 0.6
)

// levelNodes holds the weaker levels back, whatever their budget.
var levelNodes = map[game.Strength]int64{game.Easy: 1_000, game.Normal: 50_000, game.Hard: 2_000_000}

// solver improves a line by many passes of the beam, each with more work than
// the last. Some start afresh, and the rest from part of the way along a good line.
type solver struct {
	start engine.Board
	goal  engine.Goal
	large bool // the start has more than largeBoard bricks
	meter *effort.Meter
	exact *engine.Exact
	beams []*engine.Beam
	// limit bounds the nodes of a weaker level.
	limit int64
	spent atomic.Int64
	// proved says that the exact search found the best line.
	proved bool
	// exhausted says that a pass left nothing out, so that more of them would be wasted.
	exhausted atomic.Bool

	mu     sync.Mutex
	best   engine.Line
	pinned int // how many moves of best may no longer change
	pool   pool
	random *rand.Rand
}

// newSolver returns a solver that already has a whole line, however small the budget.
func (a *adviser) newSolver(start engine.Board, goal engine.Goal, meter *effort.Meter, level game.Strength) *solver {
	s := &solver{
		start: start, goal: goal, meter: meter, exact: a.exact, limit: cmp.Or(levelNodes[level], math.MaxInt64),
		large: start.Tally()[0] > largeBoard, best: engine.NoLine, random: rand.New(rand.NewPCG(start.Key(), 0)),
	}
	for range meter.Workers() {
		s.beams = append(s.beams, engine.NewBeam(a.Finder))
	}
	s.offerOpening(nil)
	return s
}

// key tells the solver's position, with its moves left, from others.
func (s *solver) key() uint64 { return s.start.Key() + uint64(s.goal.Moves) }

// offer takes a line from the start if it is at least as good as the best.
func (s *solver) offer(l engine.Line) {
	if !s.goal.Prefers(s.best.Result, l.Result) {
		s.best = l
	}
}

// offerOpening offers legal moves, played on to the end by a pass that takes milliseconds at most.
func (s *solver) offerOpening(opening []engine.Spot) {
	b := s.beams[0]
	opening = opening[:min(len(opening), s.goal.Moves)]
	position, points := b.After(s.start, opening)
	quick := engine.Pass{Goal: s.goal.After(len(opening)), Width: 1, Breadth: 2, Saved: commonest(position.Tally())[0], Weights: engine.Scoring}
	rest, _ := b.Run(position, quick, func(int64) bool { return true })
	s.offer(engine.Join(opening, points, rest))
}

// improve searches until a share of the budget is used, or no better line exists.
func (s *solver) improve(share float64) {
	if s.pinned == 0 && s.start.Tally()[0] <= exactBricks {
		used := s.meter.Used()
		s.prove(s.spender(used+exactShare*(share-used), s.limit/2))
	}
	if s.proved {
		return
	}
	spend := s.spender(share, s.limit)
	p := pace{meter: s.meter, from: s.meter.Used(), to: share, before: s.spent.Load()}
	s.pool = pool{s.leadOf(s.beams[0], s.best, 0)} // earlier leads may not begin with the pinned moves
	s.exhausted.Store(false)
	effort.Parallel(s.beams, math.MaxInt, func(b *engine.Beam, _ int) bool {
		if !spend(0) {
			return false
		}
		a := s.plan(b, p)
		line, finished := a.run(b, spend)
		if finished {
			s.record(a.from, s.leadOf(b, line, a.Saved))
			s.exhausted.CompareAndSwap(false, b.Exhaustive && a.sweep == nil && len(a.opening) == s.pinned)
		}
		return finished
	})
}

// spender stops a search at a share of the budget, or at a number of nodes.
func (s *solver) spender(share float64, limit int64) engine.Spender {
	return func(nodes int64) bool {
		return s.meter.Spend(nodes) && s.spent.Add(nodes) < limit && s.meter.Used() < share && !s.exhausted.Load()
	}
}

func (s *solver) prove(spend engine.Spender) {
	var line engine.Line
	if line, s.proved = s.exact.Solve(s.start, s.goal, spend); s.proved && s.goal.Prefers(line.Result, s.best.Result) {
		s.best = line
	}
}

// leadOf credits a line that leaves bricks with what another search of its end may bring.
func (s *solver) leadOf(b *engine.Beam, line engine.Line, saved int) *lead {
	l := &lead{Line: line, saved: saved, potential: float64(line.Score)}
	switch {
	case line.Clears:
	case s.large && s.goal.MustClear:
		end, _ := b.After(s.start, line.Spots)
		l.potential *= math.Pow(brickDiscount, float64(end.Tally()[0]))
	default:
		l.potential += likelyBonus
	}
	return l
}

// record takes in the line of a pass that set out from a lead, or from the start if that is nil.
func (s *solver) record(from, found *lead) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.goal.Prefers(found.Result, s.best.Result) {
		s.best = found.Line
	}
	s.pool.update(from, *found)
}
