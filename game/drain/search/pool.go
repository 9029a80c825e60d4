package search

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game/drain"
	"tetrad/game/drain/internal/engine"
)

const (
	// likelyBonus is credited to a line that leaves bricks, since another search of its end may clear them.
	likelyBonus = 0.7 * drain.ClearBonus
	// Where a large board must be cleared, a line keeps only this share of its score for each brick that it leaves.
	brickDiscount = 0.9
	// failureCost is the share of a lead's priority that each failure to improve it takes away.
	failureCost = 0.012
)

// lead is a line that is worth searching again from part of the way along.
type lead struct {
	engine.Line
	saved int // the colour that its pass saved
	// potential is the score that further searches may reach.
	potential float64
	failures  int
}

// pool holds the leads. The best line alone would be too few: one that gathers
// a larger group but leaves some bricks is often a short search from beating it.
type pool []*lead

func (l *lead) priority() float64 {
	loss := failureCost * float64(l.failures) * math.Abs(l.potential)
	if !l.Clears {
		loss *= 2 // each failure also makes the bonus less likely
	}
	return l.potential - loss
}

func (p pool) first() *lead {
	return slices.MaxFunc(p, func(a, b *lead) int { return cmp.Compare(a.priority(), b.priority()) })
}

// update takes in the result of a pass that set out from a lead, or from the start if that is nil.
func (p *pool) update(from *lead, found lead) {
	switch {
	case from == nil:
		*p = append(*p, &found)
	case found.potential > from.potential:
		found.failures = from.failures / 2
		*from = found
	default:
		from.failures++
		if found.Clears && !from.Clears {
			*p = append(*p, &found)
		}
	}
}
