// Package review judges every move of a game: what it was worth, what was
// better, and which moves decided the game. It draws nothing and words nothing.
package review

import (
	"cmp"
	"slices"

	"tetrad/game"
)

// KeyMoves is how many moves are put first as those that mattered most.
const KeyMoves = 3

// Verdict grades a move.
type Verdict uint8

// The verdicts, from the best to the worst.
const (
	Best Verdict = iota
	Good
	Inaccuracy
	Mistake
	Blunder
)

var verdictNames = [...]string{"best", "good", "inaccuracy", "mistake", "blunder"}

// String returns the verdict's name in the commands' output.
func (v Verdict) String() string { return verdictNames[v] }

// Move is a move of the game, judged.
type Move struct {
	game.Comparison
	// Seat is who made it, from 0, and Earned the points that it brought.
	Seat, Earned int
	Verdict      Verdict
	// Judged is false until the move has been searched. It is then called good,
	// and has the value of the last move that was.
	Judged bool
	// Corrected says that a finding about the next position changed its value.
	Corrected bool
}

// Review is a game's moves, as far as they have been judged. It never changes once made.
type Review struct {
	Measure Measure
	Moves   []Move
	// Progress is the share of the work that is done.
	Progress float64
	// Swept says that the first, coarse sweep has ended, and Finished that all the work has.
	Swept, Finished bool
}

// Summary sums up the judged moves of one seat.
type Summary struct {
	// Counts holds the number of moves with each verdict.
	Counts [Blunder + 1]int
	// Accuracy is the share of the moves that were best or good. Those made in a decided match are left out, unless all were.
	Accuracy float64
	// Missed is the expected points that better moves would have added, and Luck
	// those that chance did add. Both are 0 unless the measure is ExpectedPoints.
	Missed, Luck float64
}

// Summary sums up a seat's moves.
func (r Review) Summary(seat int) Summary {
	var s Summary
	var open [Blunder + 1]int
	for _, m := range r.Moves {
		if !m.Judged || m.Seat != seat {
			continue
		}
		if s.Counts[m.Verdict]++; !r.Measure.Decided(m.Comparison) {
			open[m.Verdict]++
		}
		if r.Measure == ExpectedPoints {
			s.Missed += m.Best.Value - m.Played.Value
			s.Luck += float64(m.Earned) - m.Played.Points
		}
	}
	counts, moves := cmp.Or(open, s.Counts), 0
	for _, count := range counts {
		moves += count
	}
	s.Accuracy = float64(counts[Best]+counts[Good]) / float64(max(moves, 1))
	return s
}

// Worst returns the places of up to n moves that were worse than good, the
// costliest first. wanted, if not nil, says which moves count.
func (r Review) Worst(n int, wanted func(Move) bool) []int {
	var places []int
	for i, m := range r.Moves {
		if m.Verdict > Good && (wanted == nil || wanted(m)) {
			places = append(places, i)
		}
	}
	// What was done while the match was open matters more than anything after.
	weight := func(m *Move) Verdict {
		if r.Measure.Decided(m.Comparison) {
			return m.Verdict
		}
		return m.Verdict + Blunder
	}
	slices.SortStableFunc(places, func(a, b int) int {
		x, y := &r.Moves[a], &r.Moves[b]
		return cmp.Or(
			cmp.Compare(weight(y), weight(x)),
			cmp.Compare(y.Best.Value-y.Played.Value, x.Best.Value-x.Played.Value), cmp.Compare(y.MarginLost(), x.MarginLost()),
		)
	})
	return places[:min(n, len(places))]
}
