package search

import (
	"context"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/drain/internal/engine"
	"tetrad/game/internal/effort"
)

// Trial returns the score that the solver finds in so many nodes with other weights than those that ship. It is for their tuner.
func Trial(puzzle *drain.State, scoring engine.Weights, nodes int64) int {
	a := newAdviser(puzzle.Board())
	s := a.newSolver(a.Pack(puzzle), goalOf(puzzle), effort.Start(context.Background(), game.Budget{Level: game.Max, Nodes: nodes}), game.Max)
	s.scoring = scoring
	s.improve(1)
	return s.best.Score
}
