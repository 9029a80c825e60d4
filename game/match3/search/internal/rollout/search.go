// Package rollout ranks the swaps of a Match-3 position by playing each many
// times with refills of its own drawing, in rounds that drop the worse half
// (successive halving). The adviser and the tuner of its weights share it.
package rollout

import (
	"cmp"
	"slices"

	"tetrad/game/internal/effort"
	"tetrad/game/match3/internal/cascade"
)

const (
	// fairTrial is how many samples a swap gets before it may be dropped.
	fairTrial = 8
	// followUpShare discounts the best next swap, which is picked knowing its refills and so is mostly the luckiest.
	followUpShare = 0.5
	// followUpPrior damps the follow-up as if this many samples had found none, since a few of them are mostly noise.
	followUpPrior = 4
)

// Stage is one part of a search.
type Stage struct {
	// Samples is how often a swap is tried, if it stays in to the end.
	Samples int
	// Keep is how many swaps stay in to the end.
	Keep int
	// Saves counts the special cubes that are left for later.
	Saves bool
	// LooksAhead counts the best swap that would follow.
	LooksAhead bool
}

// Candidate is a legal swap and what its samples came to.
type Candidate struct {
	Swap cascade.Swap
	// Pinned keeps it in to the end, however it does.
	Pinned bool

	sum                sample
	samples, followUps int
}

// Value returns the swap's mean worth. In a level that is counted from the worth of the position before it.
func (c Candidate) Value() float64 {
	return c.sum.worth/float64(c.samples) + followUpShare*c.sum.followUp/float64(c.followUps+followUpPrior)
}

// Points returns what the swap itself earns on average.
func (c Candidate) Points() float64 { return c.sum.points / float64(c.samples) }

// Search is the ranking of one position.
type Search struct {
	Judge    *Judge
	Position *cascade.Position
	// MovesLeft counts this move too. It is 0 if there is no limit.
	MovesLeft int
	// Finale counts the points of a level's finale, which takes time and changes no ranking.
	Finale bool
	Meter  *effort.Meter
}

// Candidates lists the legal swaps.
func (s Search) Candidates() (candidates []Candidate) {
	for swap := range s.Judge.rules.Swaps(s.Position.Cubes) {
		candidates = append(candidates, Candidate{Swap: swap})
	}
	return candidates
}

// Rank runs stages until the budget is spent, and returns the candidates that
// are left, best first. The first one given is tried however small the budget.
func (s Search) Rank(candidates []Candidate, stages ...Stage) []Candidate {
	workers := make([]*worker, s.Meter.Workers())
	for i := range workers {
		workers[i] = newWorker(s)
	}
	for _, stage := range stages {
		var finished bool
		if candidates, finished = stage.run(candidates, workers); !finished {
			break
		}
	}
	return candidates
}

// run doubles the samples round by round. It reports whether the budget held out.
func (st Stage) run(candidates []Candidate, workers []*worker) ([]Candidate, bool) {
	for done := 0; done < st.Samples && (len(candidates) > 1 || candidates[0].Pinned); {
		each, first := max(done, 1), candidates[0].samples
		results := make([]sample, len(candidates)*each)
		finished := effort.Parallel(workers, len(results), func(w *worker, i int) (ok bool) {
			results[i], ok = w.try(candidates[i/each].Swap, first+i%each, st)
			return ok
		})
		// Part of a round is unfair to the swaps that it missed, and counts only if there is nothing else.
		if !finished && first > 0 {
			return candidates, false
		}
		for i, result := range results {
			candidates[i/each].add(result, st)
		}
		candidates = slices.DeleteFunc(candidates, func(c Candidate) bool { return c.samples == 0 })
		slices.SortStableFunc(candidates, func(a, b Candidate) int { return cmp.Compare(b.Value(), a.Value()) })
		if !finished {
			return candidates, false
		}
		if done += each; done >= fairTrial {
			candidates = keepBest(candidates, max((len(candidates)+1)/2, st.Keep))
		}
	}
	return keepBest(candidates, st.Keep), true
}

func (c *Candidate) add(s sample, st Stage) {
	if !s.taken {
		return
	}
	c.sum.points += s.points
	c.sum.worth += s.worth
	c.sum.followUp += s.followUp
	c.samples++
	if st.LooksAhead {
		c.followUps++
	}
}

// keepBest keeps the first n candidates, and any that is pinned.
func keepBest(candidates []Candidate, n int) []Candidate {
	n = min(n, len(candidates))
	pinned := slices.DeleteFunc(candidates[n:], func(c Candidate) bool { return !c.Pinned })
	return candidates[:n+len(pinned)]
}
