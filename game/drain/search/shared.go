package search

import (
	"context"
	"math"
	"slices"
	"time"

	"tetrad/game"
	"tetrad/game/drain/internal/engine"
	"tetrad/game/internal/effort"
)

// sharedLine keeps a guaranteed deal clearable for advisers that remember nothing, such as
// one process for each hint. In many colours no search can be trusted to clear a board, and all
// that those advisers share is the record. So each improves the dealer's line by the same repeatable
// search, and its first advice is that line's next move.
//
// It returns the rest of the line, or nil if the record's moves have left it or do not lead to the position.
func (a *adviser) sharedLine(ctx context.Context, position engine.Board, budget game.Budget, meter *effort.Meter) []engine.Spot {
	if !a.guaranteed || a.advised {
		return nil
	}
	dealers := a.memory[0]
	if end, _ := a.After(dealers.start, a.Read(dealers.start, a.history)); !slices.Equal(end, position) {
		return nil
	}
	goal := engine.Goal{MustClear: true, Moves: engine.Unlimited}
	fresh := &adviser{Finder: a.Finder, exact: engine.NewExact(a.Finder)}
	s := fresh.newSolver(dealers.start, goal, effort.Start(ctx, repeatablePart(budget, position)), budget.Level)
	s.offer(a.Score(dealers.start, dealers.spots))
	s.improve(1)
	meter.Spend(s.spent.Load())
	for _, r := range []route{{dealers.start, goal, s.best.Spots}, dealers} {
		if played, ok := r.find(a.Finder, position); ok {
			return r.spots[played:]
		}
	}
	return nil
}

// repeatablePart returns a part of a budget, in nodes so as not to depend on the clock. The times are those of a slow machine.
func repeatablePart(budget game.Budget, position engine.Board) game.Budget {
	const share, mostNodes = 0.4, 2_000_000
	nodes := budget.Nodes
	if nodes <= 0 {
		// A node's time grows about as the square root of the number of blocks that hold the board.
		nodeTime := float64(200*time.Nanosecond) * math.Sqrt(float64(len(position)))
		nodes = int64(float64(budget.Time) / nodeTime)
	}
	return game.Budget{Level: budget.Level, Nodes: max(min(int64(share*float64(nodes)), mostNodes), 1)}
}
