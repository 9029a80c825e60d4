package search

import (
	_ "embed" // for the table
	"encoding/json"
	"sync"

	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/lattice"
)

// fairnessTable is written by "make align-fairness". It holds a Result for each built-in board and each opening.
//
//go:embed fairness.json
var fairnessTable []byte

type knownBoard struct{ Plain, Swap Result }

var knownBoards = sync.OnceValue(func() (boards map[string]knownBoard) {
	if json.Unmarshal(fairnessTable, &boards) != nil {
		return nil // a test holds that every built-in board is known
	}
	return boards
})

// KnownFairness returns the result of a long FairnessTest, made in advance. There is one
// for each opening on a board with the cells of a built-in one, to the default target.
func KnownFairness(board *lattice.Lattice, target int, opening string) (Result, bool) {
	known, ok := knownBoards()[engine.BuiltinName(board)]
	switch {
	case !ok || target != align.Defaults().Target:
		return Result{}, false
	case opening == align.SwapOpening:
		return known.Swap, true
	}
	return known.Plain, true
}
