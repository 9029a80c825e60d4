package engine

import (
	"context"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/network"
	"tetrad/game/internal/effort"
)

// searcher is one goroutine's search of a board.
type searcher struct {
	*board
	phase
	// ctx is the caller's, for work that goes on under a budget of its own.
	ctx     context.Context
	weights *Weights
	table   table
	lists   [maxSpots + 1][]candidate // by ply
	// cutoffs counts the times that a limit ended the search for a forced win.
	cutoffs int
	// winHistory counts the forced wins that each seat began on each spot, to try those first.
	winHistory [2][maxSpots + 1]int

	// These are room for the tree search, so that a playout allocates nothing.
	path     []int32
	line     []spot
	children []node
	// These are made when the network is first consulted, which a proof never does.
	evaluation *network.Pass
	describer  describer
}

func (p Player) newSearcher(ctx context.Context, state *align.State, budget game.Budget) *searcher {
	meter := effort.Start(ctx, budget)
	nodes := budget.Nodes
	if nodes <= 0 {
		nodes = max(int64(budget.Time/nodeTime), 0)
	}
	if p.Weights == nil {
		p.Weights = Shipped(state.Follows())
	}
	return &searcher{ctx: ctx, board: packSeen(state, p.unseen), phase: phase{meter: meter}, table: newTable(nodes), weights: p.Weights}
}

// helper returns a searcher of the same position for another goroutine.
func (s *searcher) helper() *searcher {
	return &searcher{ctx: s.ctx, board: s.clone(), phase: phase{meter: s.meter}, table: s.table, weights: s.weights}
}

// moveList returns the present ply's empty list of moves.
func (s *searcher) moveList() []candidate {
	list := &s.lists[s.ply]
	if *list == nil {
		*list = make([]candidate, 0, len(s.cells)-s.ply)
	}
	return *list
}
