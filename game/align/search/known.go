package search

import (
	_ "embed" // for the table
	"encoding/json"
	"slices"
	"sync"

	"tetrad/game/align"
	"tetrad/lattice"
)

// fairnessTable is written by "make align-fairness". It holds a Result for each built-in board and each opening.
//
//go:embed fairness.json
var fairnessTable []byte

type knownBoard struct {
	design      lattice.Design
	Plain, Swap Result
}

var knownBoards = sync.OnceValue(func() map[string]*knownBoard {
	var boards map[string]*knownBoard
	if json.Unmarshal(fairnessTable, &boards) != nil {
		return nil // a test holds that every built-in board is known
	}
	for name, known := range boards {
		if board, err := lattice.Builtin(name); err == nil {
			known.design = board.Design()
		}
	}
	return boards
})

// KnownFairness returns the result of a long FairnessTest, made in advance. There is one
// for each opening on a board with the cells of a built-in one, to the default target.
func KnownFairness(board *lattice.Lattice, target int, opening string) (Result, bool) {
	if target != align.Defaults().Target {
		return Result{}, false
	}
	for _, known := range knownBoards() {
		if len(known.design.Cells) != board.Len() || !sameGame(known.design, board.Design()) {
			continue
		}
		if opening == align.SwapOpening {
			return known.Swap, true
		}
		return known.Plain, true
	}
	return Result{}, false
}

// sameGame reports whether two designs differ in name at most.
func sameGame(a, b lattice.Design) bool {
	return a.Mesh == b.Mesh && a.Align == b.Align && a.Diagonals == b.Diagonals && slices.Equal(a.Cells, b.Cells)
}
