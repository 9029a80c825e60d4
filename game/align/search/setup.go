package search

import (
	"math"
	"slices"

	"tetrad/game"
)

// FewestGames is the least from which a verdict is drawn.
const FewestGames = 20

// What a set-up must meet to be called fair.
const (
	// mostBias is how far the first player's share may be from a half.
	mostBias = 0.08
	// tooManyDraws is a share of the games.
	tooManyDraws = 0.15
	// leastAnswered is the share of threats that must be answered, for a match to be a duel and no race.
	leastAnswered = 0.4
)

// Fair reports whether the games were even, seldom drawn, and fought over.
func (r Result) Fair() bool {
	even := math.Abs(r.FirstShare()-0.5) <= mostBias+1e-9
	return r.Games >= FewestGames && even && r.DrawShare() < tooManyDraws && r.AnsweredShare() >= leastAnswered
}

// Setup is how a match is begun and won.
type Setup struct {
	Target  int
	Opening string `json:",omitzero"`
}

// On returns a match with this target and opening in place of its own.
func (s Setup) On(match game.Record) game.Record {
	match.Target, match.Opening = s.Target, s.Opening
	return match
}

// Recommendation is the best set-up that was found for a board and a rule.
type Recommendation struct {
	Setup
	// Results are of its games at each budget, the smallest first.
	Results []Result
}

// Fair reports whether the set-up was fair at every budget.
func (r Recommendation) Fair() bool {
	return len(r.Results) > 0 && !slices.ContainsFunc(r.Results, func(result Result) bool { return !result.Fair() })
}

// Strongest returns the result at the largest budget.
func (r Recommendation) Strongest() Result {
	if len(r.Results) == 0 {
		return Result{}
	}
	return r.Results[len(r.Results)-1]
}
