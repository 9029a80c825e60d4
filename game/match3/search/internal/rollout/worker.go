package rollout

import (
	"math"

	"tetrad/game/internal/chance"
	"tetrad/game/match3/internal/cascade"
)

// savingHorizon is how many moves must remain for a standing special cube to count in full.
const savingHorizon = 3

// sample is the result of playing a swap once.
type sample struct {
	taken         bool
	points, worth float64
	// followUp is the worth that the best next swap adds.
	followUp float64
}

// worker is one goroutine's copy of a position.
type worker struct {
	Search
	first, second *cascade.Field
	// before is the worth of the position itself, without its special cubes.
	before float64
}

func newWorker(s Search) *worker {
	rules := s.Judge.rules
	return &worker{Search: s, first: rules.NewField(s.Position, 0), second: rules.NewField(s.Position, 0), before: s.Judge.worth(s.Position, 0, 0)}
}

// try plays a swap, and reports whether the budget allows more. The refills
// depend on the sample's number alone, so every swap meets the same luck.
func (w *worker) try(swap cascade.Swap, number int, st Stage) (sample, bool) {
	w.first.Reset(w.Position, chance.Deal(uint64(number)))
	points := w.first.Play(swap)
	worth := w.Judge.worth(&w.first.Position, points, w.specialShare(st, 1))
	s := sample{taken: true, points: float64(points), worth: worth - w.before}
	switch {
	case w.first.Won():
		// Winning now must outrank winning with the next move.
		if st.LooksAhead {
			s.followUp = 2 * winWorth
		}
		if w.Finale {
			s.points += float64(w.first.Finale(w.MovesLeft - 1))
		}
	case st.LooksAhead && !w.first.Stuck:
		best := math.Inf(-1)
		for next := range w.first.Swaps(w.first.Cubes) {
			w.second.Reset(&w.first.Position, w.first.Source)
			more := w.second.Play(next)
			best = max(best, w.Judge.worth(&w.second.Position, points+more, w.specialShare(st, 2)))
			if !w.Meter.Spend(1) {
				return sample{}, false
			}
		}
		s.followUp = best - worth
	}
	return s, w.Meter.Spend(1)
}

// specialShare returns how much a special cube counts that stands after some more moves.
func (w *worker) specialShare(st Stage, moves int) float64 {
	switch {
	case !st.Saves:
		return 0
	case w.MovesLeft == 0:
		return 1
	}
	return float64(min(w.MovesLeft-moves, savingHorizon)) / savingHorizon
}
