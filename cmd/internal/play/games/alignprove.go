package games

import (
	"context"
	"math"

	"tetrad/cmd/internal/format/challengefile"
	"tetrad/game"
	"tetrad/game/align/search"
)

// The prover's budgets: a few seconds for a check, and about one for a puzzle that the player waits for.
const checkNodes, puzzleNodes = 4_000_000, 500_000

func proveAlign(ctx context.Context, state game.State) (grade int, err error) {
	proof, err := search.Prove(ctx, state, game.Budget{Nodes: checkNodes})
	return int(math.Round(proof.Difficulty)), err
}

func makeAlignPuzzle(ctx context.Context, position game.Record) (challengefile.Challenge, bool) {
	record, proof, err := search.Puzzle(ctx, position, game.Budget{Nodes: puzzleNodes})
	return challengefile.Challenge{Record: record, Solution: proof.Solution}, err == nil
}
