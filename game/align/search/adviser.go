// Package search plays, judges and proves Align on any lattice and to any target.
//
// Its adviser plays at four levels and on the eight rungs of a ladder, says why,
// and as a game.Evaluator gives the chance to win after any move. FairnessTest
// measures a match by self-play, and Prove decides a challenge.
package search

import (
	"context"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice/usererr"
)

type adviser struct{ seed uint64 }

// New returns an adviser for Align, which is also a game.Evaluator. The set-up's seed varies its play from match to match.
func New(setup game.Record) game.Adviser { return adviser{seed: setup.Seed} }

func (a adviser) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	match, err := inPlay(ctx, state)
	if err != nil {
		return game.Advice{}, err
	}
	player, budget := playerFor(budget)
	choice := player.Choose(ctx, match, budget, a.seed)
	if err := ctx.Err(); err != nil {
		return game.Advice{}, err
	}
	reasons := explain(match, choice.Move, foresight{winsIn: choice.WinsIn, holds: choice.Holds, line: choice.Line})
	if match.OffersSwap() {
		reasons = []game.Reason{{Kind: OpensEvenly}}
	}
	return game.Advice{Move: choice.Move, Reasons: reasons}, nil
}

// inPlay returns a state as a match of Align, or why it cannot be searched.
func inPlay(ctx context.Context, state game.State) (*align.State, error) {
	match, ok := state.(*align.State)
	switch {
	case !ok:
		return nil, usererr.New("the adviser for Align was given a %T", state)
	case match.Over():
		return nil, game.ErrOver
	}
	return match, ctx.Err()
}

func play(state *align.State, move game.Move) (*align.State, error) {
	next, _, err := state.Play(move)
	if err != nil {
		return nil, err
	}
	return next.(*align.State), nil
}
