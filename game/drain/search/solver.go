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
	// largeBoard is the most bricks that are annealed.
	largeBoard = 400
)

// levelNodes holds the weaker levels back, whatever their budget.
var levelNodes = map[game.Strength]int64{game.Easy: 1_000, game.Normal: 50_000, game.Hard: 2_000_000}

// solver improves a line by many passes of the beam, which a strategy chooses.
type solver struct {
	start  engine.Board
	goal   engine.Goal
	bricks int // at the start
	// scoring is what an annealer varies.
	scoring engine.Weights
	meter   *effort.Meter
	exact   *engine.Exact
	beams   []*engine.Beam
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
	random *rand.Rand
}

// newSolver returns a solver that already has a whole line, however small the budget.
func (a *adviser) newSolver(start engine.Board, goal engine.Goal, meter *effort.Meter, level game.Strength) *solver {
	s := &solver{
		start: start, goal: goal, scoring: engine.Scoring, meter: meter, exact: a.exact, limit: cmp.Or(levelNodes[level], math.MaxInt64),
		bricks: int(start.Tally()[0]), best: engine.NoLine, random: rand.New(rand.NewPCG(start.Key(), 0)),
	}
	for range meter.Workers() {
		s.beams = append(s.beams, engine.NewBeam(a.Finder))
	}
	s.offer(s.playedOut(nil))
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

// playedOut returns legal moves, played on to the end by a pass that takes milliseconds at most.
func (s *solver) playedOut(opening []engine.Spot) engine.Line {
	b := s.beams[0]
	opening = opening[:min(len(opening), s.goal.Moves)]
	position, points := b.After(s.start, opening)
	quick := engine.Pass{Goal: s.goal.After(len(opening)), Width: 1, Breadth: 2, Saved: commonest(position.Tally())[0], Weights: engine.Scoring}
	rest, _ := b.Run(position, quick, func(int64) bool { return true })
	return engine.Join(opening, points, rest)
}

// improve searches until a share of the budget is used, or no better line exists.
func (s *solver) improve(share float64) {
	if s.pinned == 0 && s.bricks <= exactBricks {
		used := s.meter.Used()
		s.prove(s.spender(used+exactShare*(share-used), s.limit/2))
	}
	if s.proved {
		return
	}
	passes := s.newStrategy()
	if used := s.meter.Used(); s.hasSlabs() {
		s.record(passes, nil, s.leadOf(s.beams[0], s.solveSlabs(used+slabShare*(share-used)), 0))
	}
	spend, gauge := s.spender(share, s.limit), s.gauge(share)
	s.exhausted.Store(false)
	effort.Parallel(s.beams, math.MaxInt, func(b *engine.Beam, _ int) bool {
		if !spend(0) {
			return false
		}
		s.mu.Lock()
		a := passes.plan(b, gauge())
		s.mu.Unlock()
		line, finished := a.run(b, spend)
		if finished {
			s.record(passes, a.from, s.leadOf(b, line, a.Saved))
			s.exhausted.CompareAndSwap(false, b.Exhaustive && a.sweep == nil && len(a.opening) == s.pinned)
		}
		return finished
	})
}

func (s *solver) newStrategy() strategy {
	known := s.leadOf(s.beams[0], s.best, 0)
	if s.bricks > largeBoard {
		return &pool{solver: s, leads: []*lead{known}}
	}
	known.saved = known.largest.Colour
	return &annealer{solver: s, leads: []*lead{known}}
}

// gauge returns a measure of the search from now until a share of the budget is used. It goes by the pace so far.
func (s *solver) gauge(share float64) func() progress {
	from, before := s.meter.Used(), s.spent.Load()
	return func() progress {
		p := progress{spent: s.spent.Load() - before, total: max(s.limit-before, 1)}
		if used := s.meter.Used(); p.spent > 0 && used > from {
			p.total = min(p.total, 1+int64(float64(p.spent)*(share-from)/(used-from)))
		}
		return p
	}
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

func (s *solver) record(passes strategy, from, found *lead) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.goal.Prefers(found.Result, s.best.Result) {
		s.best = found.Line
	}
	passes.record(from, found)
}
