package engine

import (
	"context"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/network"
)

// studyWidth is how many moves a Study searches. They are drawn at random by their priors, so that unlikely ones get their turn.
const studyWidth = 12

// Study is what one search has to teach the tuner.
type Study struct {
	// Position is nil if the network is never asked about it, because a player is about to win.
	Position *network.Position
	// Choices are the spots among which the network is to choose.
	Choices []uint8
	// Move is the one chosen, and Chance the mover's.
	Move   game.Move
	Chance float64
	// Trials are the moves searched. If threats decided the choice, that is the only one.
	Trials []Trial
}

// Trial is what a search found about one move.
type Trial struct {
	Move   game.Move
	Spot   int
	Prior  float64
	Visits int
	// Chance is the mover's after this move, if it had any visits.
	Chance float64
}

// Study searches a position much as Choose does, and reports on every move.
// A player that does not search gives Normal's move, with an even chance.
func (p Player) Study(ctx context.Context, state *align.State, budget game.Budget, seed uint64) Study {
	source := Source(state, seed)
	s := p.newSearcher(ctx, state, budget)
	r := result{chance: 0.5}
	if p.Style == Searching {
		r = s.searchRoot(rootOptions{share: 1, source: &source, variety: p.Variety, width: studyWidth, noise: 1, wantValue: true})
	} else {
		r.spot = s.greedyMove(&source)
	}
	study := Study{Move: s.move(r.spot), Chance: r.chance}
	_, canWin := s.winningMove()
	if pressure, _ := s.pressure(); !canWin && pressure == unforced {
		d := newDescriber(s.board)
		d.describe(s.board)
		d.position.Windows = slices.Clone(d.position.Windows)
		study.Position = new(d.position)
		for choice := range s.choices().all() {
			study.Choices = append(study.Choices, uint8(choice))
		}
	}
	if r.tree == nil {
		study.Trials = []Trial{{Move: study.Move, Spot: int(r.spot), Prior: 1, Visits: 1, Chance: r.chance}}
		return study
	}
	for _, child := range r.tree.childrenOf(&r.tree.nodes[0]) {
		study.Trials = append(study.Trials, Trial{
			Move: s.move(child.spot), Spot: int(child.spot), Prior: float64(child.prior), Visits: int(child.visits), Chance: child.chance(),
		})
	}
	return study
}
