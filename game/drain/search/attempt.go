package search

import (
	"cmp"
	"slices"

	"tetrad/game/drain/internal/engine"
)

const (
	// sameColour is how often a pass saves the colour that its lead did, if more than worthSaving bricks have it.
	sameColour  = 0.7
	worthSaving = 20
	// growth is the work done so far divided by the work of the next pass, where passes widen as time goes on.
	growth = 20
)

// strategy chooses the passes of a search. The solver's lock is held while it is called.
type strategy interface {
	plan(b *engine.Beam, p progress) attempt
	// record takes in the line of a pass that set out from a lead, or from the start if that is nil.
	record(from, found *lead)
}

// progress is how far a search has come, in nodes. Its total is an estimate.
type progress struct{ spent, total int64 }

func (p progress) share() float64 { return min(float64(p.spent)/float64(p.total), 1) }

// lead is a line that is worth searching again in part.
type lead struct {
	engine.Line
	saved   int // the colour that its pass saved
	largest engine.Largest
	left    int // the bricks that it leaves
	// failures counts the passes that have not improved it.
	failures int
}

func (s *solver) leadOf(b *engine.Beam, line engine.Line, saved int) *lead {
	l := &lead{Line: line, saved: saved}
	l.largest, l.left = b.Survey(s.start, line.Spots)
	return l
}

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

// attemptAfter returns an attempt that follows some legal moves. Its pass is still to be set.
func (s *solver) attemptAfter(b *engine.Beam, from *lead, opening []engine.Spot) attempt {
	a := attempt{from: from, opening: opening}
	a.position, a.points = b.After(s.start, opening)
	return a
}

// passOf returns a pass for an attempt that would take about so many nodes on so many bricks.
func (s *solver) passOf(b *engine.Beam, a attempt, bricks int, nodes int64) engine.Pass {
	pass := b.PassOf(s.goal.After(len(a.opening)), bricks, nodes, beamBytes/len(s.beams))
	pass.Salt = s.random.Uint64()
	return pass
}

// run makes an attempt, and returns the whole line. It fails if spend stops it first.
func (a *attempt) run(b *engine.Beam, spend engine.Spender) (line engine.Line, finished bool) {
	if !a.sweepsOnly {
		if line, finished = b.Run(a.position, a.Pass, spend); !finished || a.sweep == nil {
			return engine.Join(a.opening, a.points, line), finished
		}
	}
	largest, _ := b.Survey(a.position, line.Spots)
	gathering := line.Spots[:largest.Moves]
	position, points := b.After(a.position, gathering)
	sweep := *a.sweep
	sweep.Goal = a.After(len(gathering))
	line, finished = b.Run(position, sweep, spend)
	return engine.Join(slices.Concat(a.opening, gathering), a.points+points, line), finished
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
