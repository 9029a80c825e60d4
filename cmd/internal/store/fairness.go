package store

import (
	"fmt"
	"time"

	"tetrad/game"
	"tetrad/lattice"
)

// Fairness is how the matches of a fairness test ended.
type Fairness struct {
	Games      int     `json:"games"`
	FirstWins  int     `json:"first_wins"`
	SecondWins int     `json:"second_wins"`
	Draws      int     `json:"draws"`
	MeanMargin float64 `json:"mean_margin"`
	// Under a SetupKey it also has the set-up that a search chose, and whether that was fair.
	Target  int    `json:"target,omitzero"`
	Opening string `json:"opening,omitzero"`
	Fair    bool   `json:"fair,omitzero"`
}

// SetupKey is the key of the best set-up for a board under a rule.
func SetupKey(board *lattice.Lattice, rule string) string {
	return FairnessKey(game.Record{Lattice: board, Rule: rule, Opening: "any"})
}

// FairnessKey tells apart the matches of Align that may differ in fairness. Names, and who plays, are no part of it.
func FairnessKey(match game.Record) string {
	design := match.Lattice.Design()
	facts := fmt.Appendf(nil, "%v %d %t %q %d", design.Mesh, design.Align, design.Diagonals, match.Opening, match.Target)
	if match.Rule != "" {
		facts = fmt.Appendf(facts, " rule %q", match.Rule)
	}
	for seat, player := range match.Players {
		if player.Target != 0 {
			facts = fmt.Appendf(facts, " seat %d to %d", seat, player.Target)
		}
	}
	return digest(fmt.Append(facts, design.Cells))
}

// Fairness returns the result that is kept under a key, if there is one.
func (s *Store) Fairness(key string) (Fairness, bool) {
	row, ok := s.fairness.get(key)
	return row.Fairness, ok && row.Games > 0
}

// KeepFairness keeps a test's result, in place of any earlier one with its key.
func (s *Store) KeepFairness(key string, result Fairness) { s.fairness.add(fairnessRow{key, result}) }

type fairnessRow struct {
	Key string `json:"key"`
	Fairness
}

func (r fairnessRow) key() string                   { return r.Key }
func (r fairnessRow) after(fairnessRow) fairnessRow { return r }
func (fairnessRow) listing() (string, time.Time)    { return "", time.Time{} }
