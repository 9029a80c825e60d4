package search

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game/drain/internal/engine"
)

const (
	// A search of usualNodes begins with usualLeads, and its passes are as wide as a whole one of usualPass nodes.
	// Both grow with this power of the budget.
	usualNodes, usualLeads, usualPass, budgetPower = 1e7, 14, 80_000, 0.4
	// lastThinning is the share of the budget at which only one lead is left.
	lastThinning = 0.8
	// While a board that must be cleared is not, one pass in stuckTurns is a wide one from the start.
	stuckTurns = 7
	// bandShare of the repairs leave out a band of up to widestBand columns, and all moves after a cut between these shares of the lead.
	bandShare, widestBand, earliestCut, latestCut = 0.9, 5, 0.55, 0.9
	// aimedShare of the bands lie where a brick strayed from the large group or was left.
	aimedShare = 0.5
	// A repair must gather a group from mostLost bricks smaller than its lead's to one larger.
	mostLost = 2
	// At first a repair may lose about heat points for each brick of the large group, and still replace its lead.
	heat = 2.5
	// leftCost is what each brick that a lead leaves takes from its likelyBonus.
	leftCost = 15
)

// annealer is the strategy for a board of the usual size, which allows thousands of narrow passes. Each repairs a lead:
// it keeps most moves, but leaves out those in a few columns, and plays on from there. Parts of a board that
// lie apart hardly affect each other, so a repair keeps the good luck of the rest. A slightly worse line may replace its lead.
type annealer struct {
	*solver
	leads []*lead
	// done is the share of the budget that was used at the last plan.
	done  float64
	turns int
}

func (n *annealer) plan(b *engine.Beam, now progress) attempt {
	n.done, n.turns = now.share(), n.turns+1
	scale := math.Pow(float64(now.total)/usualNodes, budgetPower)
	wanted := int(math.Ceil(math.Pow(max(usualLeads*scale, 2), 1-n.done/lastThinning)))
	nodes := min(int64(usualPass*scale), 2*now.spent) // the first estimates of the total are wild
	// A puzzle may have very few ways to clear it, which a wide pass finds more surely.
	stuck := n.goal.MustClear && !n.best.Clears && n.turns%stuckTurns == 0
	if stuck {
		nodes = min(max(nodes, now.spent/growth), (now.total-now.spent)/int64(len(n.beams)+1))
	}
	var a attempt
	if stuck || len(n.leads) < wanted {
		a = n.attemptAfter(b, nil, n.best.Spots[:n.pinned])
		a.Pass = n.passOf(b, a, n.bricks, nodes)
		a.Saved = n.chooseSaved(a.position.Tally(), nil)
	} else {
		n.thinOut(wanted)
		a = n.repair(b, n.leads[n.turns%len(n.leads)], nodes)
	}
	if a.Weights = n.scoring.Varied(n.random); n.random.IntN(2) == 0 {
		a.Weights = a.Weights.Mirrored()
	}
	return a
}

func (n *annealer) thinOut(wanted int) {
	if len(n.leads) > wanted {
		slices.SortStableFunc(n.leads, func(a, b *lead) int { return cmp.Compare(n.potential(b), n.potential(a)) })
		n.leads = n.leads[:wanted]
	}
}

// chooseOpening returns the moves of a lead that a repair keeps.
func (n *annealer) chooseOpening(b *engine.Beam, from *lead) []engine.Spot {
	cutFrom := func(earliest float64) int {
		return max(int(float64(len(from.Spots))*(earliest+(latestCut-earliest)*n.random.Float64())), n.pinned)
	}
	if n.random.Float64() >= bandShare {
		return from.Spots[:cutFrom(0)]
	}
	cut, columns := cutFrom(earliestCut), 1+n.random.IntN(widestBand)
	right := n.random.IntN(b.Columns(n.start) + columns - 1)
	if n.random.Float64() < aimedShare {
		if strays := b.Strays(n.start, from.Spots, from.largest); len(strays) > 0 {
			right = strays[n.random.IntN(len(strays))] + n.random.IntN(columns+2) - 1 // the band holds it, or lies beside it
		}
	}
	return b.Without(n.start, from.Spots[:cut], engine.Band{Since: n.pinned + n.random.IntN(cut-n.pinned+1), Left: right - columns + 1, Right: right})
}

// repair returns an attempt that keeps part of a lead, and may not gather a much smaller group than it did.
func (n *annealer) repair(b *engine.Beam, from *lead, nodes int64) attempt {
	a := n.attemptAfter(b, from, n.chooseOpening(b, from))
	a.Pass = n.passOf(b, a, n.bricks, nodes)
	a.Saved = from.saved
	if saved := int(a.position.Tally()[a.Saved]); a.Saved == from.largest.Colour && saved >= from.largest.Size {
		a.Least = min(from.largest.Size-mostLost+n.random.IntN(mostLost+2), saved)
	}
	return a
}

// potential is the score that further repairs may reach. In the last third of the budget the hope of clearing fades.
func (n *annealer) potential(l *lead) float64 {
	score, hope, bonus := float64(l.Score), min(3*(1-n.done), 1), likelyBonus-leftCost*float64(l.left)
	switch {
	case l.Clears:
		return score
	case n.goal.MustClear:
		return hope * (score + bonus)
	}
	return score + hope*bonus
}

func (n *annealer) record(from, found *lead) {
	if from == nil {
		n.leads = append(n.leads, found)
		return
	}
	if slack := heat * float64(from.largest.Size) * (1 - n.done) * n.random.ExpFloat64(); n.potential(found) >= n.potential(from)-slack {
		*from = *found
	}
}
