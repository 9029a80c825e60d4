package search

import (
	"cmp"
	"slices"

	"tetrad/game/internal/effort"
	"tetrad/game/match3/internal/cascade"
)

// fairTrial is how many samples a swap gets before it may be dropped.
const fairTrial = 8

// candidate is a legal swap and its worth, summed over the samples of a heat.
type candidate struct {
	swap  cascade.Swap
	total int
}

// heat is one stage of a search.
type heat struct {
	// samples is how often a swap is tried, if it stays in to the end.
	samples int
	// keep is how many swaps stay in to the end.
	keep int
	// saves counts the special cubes that are left for later.
	saves bool
	// looksAhead counts the best swap that would follow.
	looksAhead bool
}

// run tries the candidates in rounds, each as long as all before it, and drops
// the worse half after each. It returns those left, best first, and whether the budget held out.
func (h heat) run(candidates []candidate, players []*player) ([]candidate, bool) {
	for i := range candidates {
		candidates[i].total = 0
	}
	for done := 0; done < h.samples && len(candidates) > 1; {
		samples := max(done, 1)
		worths := make([]int, len(candidates)*samples)
		finished := effort.Parallel(players, len(worths), func(p *player, i int) (ok bool) {
			worths[i], ok = p.try(candidates[i/samples].swap, done+i%samples, h)
			return ok
		})
		// Part of a round is unfair to the swaps that it missed, and counts only if there is nothing else.
		if !finished && (done > 0 || h.looksAhead) {
			return candidates, false
		}
		for i, worth := range worths {
			candidates[i/samples].total += worth
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.total, a.total) })
		if !finished {
			return candidates, false
		}
		if done += samples; done >= fairTrial {
			candidates = candidates[:min(len(candidates), max((len(candidates)+1)/2, h.keep))]
		}
	}
	return candidates[:min(len(candidates), h.keep)], true
}
