package search

import (
	"math"
	"slices"

	"tetrad/game"
)

// What a set-up must meet to be called fair.
const (
	// FewestGames is the least from which a verdict is drawn.
	FewestGames = 20
	// MostBias is how far the first player's share may be from a half.
	MostBias = 0.08
	// MostDraws is the share of drawn games that is too many.
	MostDraws = 0.15
	// LeastAnswered is the share of threats that must be answered, for a match to be a duel and no race.
	LeastAnswered = 0.4
)

// Fair reports whether the games were even, seldom drawn, and fought over.
func (r Result) Fair() bool {
	return r.Games >= FewestGames && math.Abs(r.FirstShare()-0.5) <= MostBias+1e-9 && r.DrawShare() < MostDraws && r.AnsweredShare() >= LeastAnswered
}

// Setup is how a match is begun and won.
type Setup struct {
	// Targets are the seats'. They differ in a handicap.
	Targets [2]int
	Opening string `json:",omitzero"`
}

// On returns a match with this set-up in place of its own. The seat that needs less has a target of its own.
func (s Setup) On(match game.Record) game.Record {
	match.Target, match.Opening = max(s.Targets[0], s.Targets[1]), s.Opening
	match.Players = slices.Clone(match.Players)
	for seat, target := range s.Targets {
		if seat == len(match.Players) {
			match.Players = append(match.Players, game.Player{})
		}
		if match.Players[seat].Target = target; target == match.Target {
			match.Players[seat].Target = 0
		}
	}
	return match
}

// SetupOf returns the set-up of a normalised match.
func SetupOf(match game.Record) Setup {
	s := Setup{Targets: [2]int{match.Target, match.Target}, Opening: match.Opening}
	for seat, player := range match.Players {
		if player.Target != 0 {
			s.Targets[seat] = player.Target
		}
	}
	return s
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
