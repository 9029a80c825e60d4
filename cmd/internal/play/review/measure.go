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

// decidedChance is the most that the player who is behind has in a decided match.
const decidedChance = 0.1

// marginLimits are the points given up in a decided match that are an inaccuracy and a mistake. Nothing there is a blunder.
var marginLimits = []float64{1.25, 2.5}

// IsChance reports whether values run from 0 to 1.
func (m Measure) IsChance() bool { return m == WinChance || m == Survival }

// Decided reports whether a match was as good as lost before a move, or as good as won after it.
func (m Measure) Decided(c game.Comparison) bool {
	return m == WinChance && (c.Best.Value <= decidedChance || c.Played.Value >= 1-decidedChance)
}

// Grade returns the verdict on a move.
func (m Measure) Grade(c game.Comparison) Verdict {
	loss := c.Best.Value - c.Played.Value
	if loss <= 0 && (m != WinChance || c.Best.Move == c.Played.Move) {
		return Best
	}
	if floor := grading[m].floor; floor > 0 {
		loss /= max(math.Abs(c.Best.Value), floor)
	}
	verdict := gradeLoss(loss, grading[m].limits[:])
	switch {
	case m != WinChance || c.Played.Value == 1:
	case c.Played.LosesAtOnce && !c.Best.LosesAtOnce:
		return max(verdict, Mistake)
	case c.Best.Value == 1: // to let a proved win slip is never good, however well the game still stands
		return max(verdict, Inaccuracy)
	case m.Decided(c):
		return max(verdict, gradeLoss(c.MarginLost(), marginLimits))
	}
	return verdict
}

func gradeLoss(loss float64, limits []float64) Verdict {
	verdict := Good
	for _, limit := range limits {
		if loss >= limit {
			verdict++
		}
	}
	return verdict
}

// chains reports whether a move's value follows from the position after it. With chance in between, it must not.
func (m Measure) chains() bool { return m == WinChance || m == FinalScore }
