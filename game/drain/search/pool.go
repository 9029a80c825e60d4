package search

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game/drain"
)

const (
	// hope is the part of the bonus that a line may yet earn if it does not clear the board.
	hope = 0.7 * drain.ClearBonus
	// fading is the share of a line's promise that each failure to improve it takes away.
	fading = 0.012
)

// lead is a line that is worth searching again from part of the way along.
type lead struct {
	line
	saved    int // the colour that its pass saved
	failures int
}

// pool holds the leads. The best line alone would be too few: one that gathers
// a larger group but leaves some bricks is often a short search from beating it.
type pool []*lead

func (o outcome) potential() float64 {
	if o.clears {
		return float64(o.score)
	}
	return float64(o.score) + hope
}

func (l *lead) promise() float64 {
	loss := fading * float64(l.failures) * math.Abs(l.potential())
	if !l.clears {
		loss *= 2 // the hope fades too
	}
	return l.potential() - loss
}

func (p pool) mostPromising() *lead {
	return slices.MaxFunc(p, func(a, b *lead) int { return cmp.Compare(a.promise(), b.promise()) })
}

// learn takes in the result of a pass that set out from a lead, or from the start if that is nil.
func (p *pool) learn(from *lead, found lead) {
	switch {
	case from == nil:
		*p = append(*p, &found)
	case found.potential() > from.potential():
		found.failures = from.failures / 2
		*from = found
	default:
		from.failures++
		if found.clears && !from.clears {
			*p = append(*p, &found)
		}
	}
}
