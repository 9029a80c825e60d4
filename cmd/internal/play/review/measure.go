package review

import (
	"math"

	"tetrad/game"
)

// Measure says what a game's values mean, and so how they are graded and how they bear on each other.
type Measure uint8

// The measures.
const (
	// WinChance is the mover's chance to win a game of two seats.
	WinChance Measure = iota
	// FinalScore is the best score that can still be reached in a game without chance.
	FinalScore
	// ExpectedPoints is what a move is worth on average, whatever chance then brings.
	ExpectedPoints
	// Survival is the chance of not losing soon.
	Survival
)

// grading holds the least loss that is an inaccuracy, a mistake and a blunder.
// With a floor, the loss is taken as a share of the best value, or of the floor if that is more.
var grading = [...]struct {
	limits [3]float64
	floor  float64
}{
	WinChance:      {limits: [3]float64{0.08, 0.16, 0.30}},
	FinalScore:     {limits: [3]float64{0.03, 0.09, 0.22}, floor: 200},
	ExpectedPoints: {limits: [3]float64{60, 150, 320}},
	Survival:       {limits: [3]float64{0.04, 0.10, 0.22}},
}

// IsChance reports whether values run from 0 to 1.
func (m Measure) IsChance() bool { return m == WinChance || m == Survival }

// Grade returns the verdict on a move.
func (m Measure) Grade(c game.Comparison) Verdict {
	loss := c.Best.Value - c.Played.Value
	if loss <= 0 {
		return Best
	}
	if floor := grading[m].floor; floor > 0 {
		loss /= max(math.Abs(c.Best.Value), floor)
	}
	verdict := Good
	for _, limit := range grading[m].limits {
		if loss >= limit {
			verdict++
		}
	}
	// To let a proved win slip is never good, however well the game still stands.
	if m == WinChance && c.Best.Value == 1 {
		return max(verdict, Inaccuracy)
	}
	return verdict
}

// chains reports whether a move's value follows from the position after it. With chance in between, it must not.
func (m Measure) chains() bool { return m == WinChance || m == FinalScore }
