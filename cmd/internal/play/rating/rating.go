// Package rating rates the player at Align, in matches against the computer and at puzzles.
// A rating is worked out from the stored results each time, so copies that merge their files agree on it.
package rating

import (
	"math"
	"slices"
	"time"

	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/game/align"
)

const (
	// The ratings of opponents and of puzzles are estimates, with these deviations.
	opponentDeviation, puzzleDeviation = 80, 150
	// A puzzle of difficulty 1 is rated easiestPuzzle, and each further step adds puzzleStep.
	easiestPuzzle, puzzleStep = 600, 220
	// comfort is how far below the player's rating the next puzzle is sought, so that about two in three are solved.
	comfort = 120
)

// The opponents are spaced by what each takes from the one below: see "make align-strength".
var (
	rungRatings  = [align.Rungs + 1]float64{1: 600, 1000, 1350, 1480, 1630, 1820, 1940, 2090}
	levelRatings = [game.Max + 1]float64{game.Easy: 800, game.Normal: 1200, game.Hard: rungRatings[7], game.Max: rungRatings[8]}
)

// Point is the rating after a game.
type Point struct {
	Rating
	When time.Time
}

// History has a point for each game that counted, the oldest first.
type History []Point

// Now returns the latest rating, or a newcomer's.
func (h History) Now() Rating {
	if len(h) == 0 {
		return newcomer
	}
	return h[len(h)-1].Rating
}

// Change returns what the latest game added.
func (h History) Change() float64 { return h.Now().Value - h[:max(len(h)-1, 0)].Now().Value }

func (h History) with(e encounter, when time.Time) History {
	rating := h.Now()
	if len(h) > 0 {
		rating = rating.rested(when.Sub(h[len(h)-1].When))
	}
	return append(h, Point{rating.after(e), when})
}

// OfMatches rates results, given newest first. A match counts if it was against the computer, with no hint, undo or handicap.
func OfMatches(results []store.Result) (h History) {
	for _, r := range slices.Backward(results) {
		if r.Seat == 0 || r.Opponent == game.Human || r.Aided() || r.UsedUndo || r.Board.Handicap {
			continue
		}
		e := encounter{against: Rating{Value: levelRatings[r.Opponent], Deviation: opponentDeviation}}
		if r.Rung > 0 {
			e.against.Value = rungRatings[min(r.Rung, align.Rungs)]
		}
		switch r.Winner {
		case r.Seat:
			e.score = 1
		case 0:
			e.score = 0.5
		}
		h = h.with(e, r.When)
	}
	return h
}

// OfPuzzles rates attempts, given newest first. Only the first at each puzzle of a course counts, and not if help solved it.
func OfPuzzles(attempts []store.Attempt, course challenge.Course) (h History) {
	untried := map[string]float64{}
	for _, level := range course.Levels {
		untried[level.ID()] = level.Difficulty
	}
	for _, a := range slices.Backward(attempts) {
		difficulty := untried[a.Challenge]
		delete(untried, a.Challenge)
		if difficulty > 0 && !a.Skipped && (a.Stars == 0 || !a.Aided) {
			h = h.with(encounter{Rating{Value: OfDifficulty(difficulty), Deviation: puzzleDeviation}, float64(min(a.Stars, 1))}, a.When)
		}
	}
	return h
}

// OfDifficulty returns the rating of a player who solves half of the puzzles of a difficulty.
func OfDifficulty(difficulty float64) float64 { return easiestPuzzle + puzzleStep*(difficulty-1) }

// NextPuzzle returns the puzzle that best suits a rating, of those never tried or else of those not solved.
// It is nil if every puzzle with a difficulty is solved.
func NextPuzzle(course challenge.Course, r Rating) (next *challenge.Level) {
	least := math.Inf(1)
	for _, level := range course.Levels {
		if level.Difficulty == 0 || level.Done() {
			continue
		}
		const retry = 1e6 // more than any two ratings differ
		if misfit := math.Abs(OfDifficulty(level.Difficulty)+comfort-r.Value) + retry*float64(level.Failures); misfit < least {
			next, least = level, misfit
		}
	}
	return next
}
