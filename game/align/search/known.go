package search

import (
	"cmp"
	_ "embed" // for the tables
	"encoding/json"
	"slices"
	"sync"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/lattice"
)

var (
	// fairnessTable is written by "make align-fairness". It holds a Result for each built-in board and each opening.
	//
	//go:embed fairness.json
	fairnessTable []byte
	// setupTable is written by "make align-setups". It holds a Recommendation for each built-in board and each rule.
	//
	//go:embed setups.json
	setupTable []byte

	knownFairness = readOnce[Result](fairnessTable)
	knownSetups   = readOnce[Recommendation](setupTable)
)

// readOnce reads a table by board and then by a word.
func readOnce[Value any](file []byte) func() map[string]map[string]Value {
	return sync.OnceValue(func() (table map[string]map[string]Value) {
		if json.Unmarshal(file, &table) != nil {
			return nil // a test holds that every built-in board is known
		}
		return table
	})
}

// Recommended returns the set-up that was chosen in advance for a rule on a board with the cells
// of a built-in one. Its results come from games that had no part in the choice.
func Recommended(board *lattice.Lattice, rule string) (Recommendation, bool) {
	r, ok := knownSetups()[engine.BuiltinName(board)][cmp.Or(rule, align.FreeRule)]
	return r, ok
}

// SetupFor returns the recommended set-up or, on a board that has none, the swap with a target of just over two rows.
func SetupFor(board *lattice.Lattice, rule string) Setup {
	if r, ok := Recommended(board, rule); ok {
		return r.Setup
	}
	return candidates(board.Align() - 1)[0]
}

// KnownFairness returns the result of a long FairnessTest of a normalised match, made in advance. On a board with the
// cells of a built-in one, there is one for each recommended set-up, and for the free rule to the default target.
func KnownFairness(match game.Record) (Result, bool) {
	if slices.ContainsFunc(match.Players, func(p game.Player) bool { return p.Target != 0 }) {
		return Result{}, false
	}
	if r, ok := Recommended(match.Lattice, match.Rule); ok && r.Setup == (Setup{match.Target, match.Opening}) {
		return r.Strongest(), true
	}
	result, ok := knownFairness()[engine.BuiltinName(match.Lattice)][cmp.Or(match.Opening, "plain")]
	return result, ok && match.Rule == "" && match.Target == align.Defaults().Target
}
