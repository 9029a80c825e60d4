package engine

import (
	"context"

	"tetrad/game"
	"tetrad/game/align"
)

// Study is what one search has to teach the tuner.
type Study struct {
	// Move is the one chosen, and Chance the mover's.
	Move   game.Move
	Chance float64
	// Trials are the moves searched. There are none if threats decided the choice.
	Trials []Trial
}

// Trial is what a search found about one move.
type Trial struct {
	Move     game.Move
	Features MoveFeatures
	Prior    float64
	Visits   int
	// Chance is the mover's after this move, if it had any visits.
	Chance float64
}

// Study searches a position as Choose does, and reports on every move.
func (p Player) Study(ctx context.Context, state *align.State, budget game.Budget, seed uint64) Study {
	source := Source(state, seed)
	s := p.newSearcher(ctx, state, budget)
	r := s.searchRoot(rootOptions{share: 1, source: &source, variety: p.Variety, wantValue: true})
	study := Study{Move: s.move(r.spot), Chance: r.chance}
	if r.tree == nil {
		return study
	}
	var heat heatMap
	var features MoveFeatures
	s.findHeat(&heat)
	s.describeMatch(&features, &heat)
	for _, child := range r.tree.childrenOf(&r.tree.nodes[0]) {
		s.describeMove(&features, child.spot, &heat)
		study.Trials = append(study.Trials, Trial{
			Move: s.move(child.spot), Features: features, Prior: float64(child.prior), Visits: int(child.visits), Chance: child.chance(),
		})
	}
	return study
}
