package search

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game"
)

// outcome is what playing from some position to the end brings, with the bonus or penalty.
type outcome struct {
	score  int
	clears bool
}

// noOutcome is beaten by every game.
var noOutcome = outcome{score: math.MinInt}

// compare goes by score, unless the board must be cleared and only one of the two does so.
func (o outcome) compare(rival outcome, mustClear bool) int {
	switch {
	case !mustClear || o.clears == rival.clears:
		return cmp.Compare(o.score, rival.score)
	case o.clears:
		return 1
	default:
		return -1
	}
}

func (o outcome) beats(rival outcome, mustClear bool) bool { return o.compare(rival, mustClear) > 0 }

// line is a way to play from some position to the end.
type line struct {
	spots []spot
	outcome
}

// after returns the position that legal moves lead to, and their points.
func (f *finder) after(start board, spots []spot) (board, int) {
	b, points := slices.Clone(start), 0
	for _, s := range spots {
		points += f.play(b, s)
	}
	return b, points
}

// score plays a whole game to learn its outcome.
func (f *finder) score(start board, spots []spot) line {
	end, points := f.after(start, spots)
	left := end.tally()
	return line{spots, outcome{score: points + left.bonus(), clears: left[0] == 0}}
}

// read returns the spots of moves played from a position, up to the first illegal one.
func (f *finder) read(start board, moves []game.Move) []spot {
	var spots []spot
	b := slices.Clone(start)
	for _, move := range moves {
		cell, err := f.cells.FindCell(string(move))
		if err != nil {
			break
		}
		s := f.spotOf(cell)
		if f.play(b, s); f.group.size < 2 {
			break
		}
		spots = append(spots, s)
	}
	return spots
}
