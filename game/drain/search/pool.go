package search

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game/drain"
	"tetrad/game/drain/internal/engine"
)

const (
	// Where the board must be cleared, carefulShare of the passes have the Clearing weights, safeShare
	// set out from the best line, and a line keeps only brickDiscount of its score for each brick that it leaves.
	carefulShare, safeShare, brickDiscount = 0.8, 0.15, 0.9
	// likelyBonus is otherwise credited to a line that leaves bricks, since another search may clear them.
	likelyBonus = 0.75 * drain.ClearBonus
	// failureCost is the share of a lead's priority that each failure to improve it takes away.
	failureCost = 0.012
	// shortestEnding is the fewest moves that are searched again.
	shortestEnding = 16
)

// pool is the strategy for a large board, which allows few passes: each searches the end of a lead again, with more work than the
// last. The best line alone would be too few: one that gathers a larger group but leaves some bricks is often a short search from beating it.
type pool struct {
	*solver
	leads []*lead
}

func (p *pool) plan(b *engine.Beam, now progress) attempt {
	from, opening := p.chooseLead(), p.best.Spots[:p.pinned]
	if from != nil {
		opening = from.Spots[:max(p.chooseCut(len(from.Spots)), p.pinned)]
	}
	a := p.attemptAfter(b, from, opening)
	bricks := a.position.Tally()
	// A pass that cannot even try every move leaves too many bricks to be of use, and one that is cut short is wasted.
	nodes := max(now.spent/growth, min(2*now.spent, int64(bricks[0]+1)*engine.MaxBreadth))
	nodes = min(nodes, (now.total-now.spent)/int64(len(p.beams)+1))
	a.Pass = p.passOf(b, a, int(bricks[0]), nodes)
	if p.goal.MustClear && p.random.Float64() < carefulShare {
		a.Weights, a.Careful = engine.Clearing, true
	}
	a.Saved, a.Weights = p.chooseSaved(bricks, from), a.Weights.Varied(p.random)
	if p.sweeps(b, a.position) {
		p.planSweep(b, &a, nodes)
	}
	return a
}

// chooseLead returns the lead to search again, or nil to begin at the start. Whole passes are dear, so that is ever rarer.
func (p *pool) chooseLead() *lead {
	switch {
	case p.random.IntN(len(p.leads)*len(p.leads)) == 0:
		return nil
	case p.goal.MustClear && p.random.Float64() < safeShare:
		return slices.MaxFunc(p.leads, func(a, b *lead) int { return p.goal.Compare(a.Result, b.Result) })
	}
	return slices.MaxFunc(p.leads, func(a, b *lead) int { return cmp.Compare(p.priority(a), p.priority(b)) })
}

// chooseCut returns how many of a lead's moves to keep. Most cuts are near the end, where a wide pass is cheap and clearing is decided.
func (p *pool) chooseCut(moves int) int {
	along, least := p.random.Float64(), float64(min(moves, shortestEnding))
	return moves - int(least*math.Pow(float64(moves)/max(least, 1), along*along))
}

// potential is the score that further searches may reach.
func (p *pool) potential(l *lead) float64 {
	switch {
	case l.Clears:
		return float64(l.Score)
	case p.goal.MustClear:
		return float64(l.Score) * math.Pow(brickDiscount, float64(l.left))
	}
	return float64(l.Score) + likelyBonus
}

func (p *pool) priority(l *lead) float64 {
	loss := failureCost * float64(l.failures) * math.Abs(p.potential(l))
	if !l.Clears {
		loss *= 2 // each failure also makes the bonus less likely
	}
	return p.potential(l) - loss
}

func (p *pool) record(from, found *lead) {
	switch {
	case from == nil:
		p.leads = append(p.leads, found)
	case p.potential(found) > p.potential(from):
		found.failures = from.failures / 2
		*from = *found
	default:
		from.failures++
		if found.Clears && !from.Clears {
			p.leads = append(p.leads, found)
		}
	}
}
