// Package search plays Align on any lattice and to any target.
//
// Each request packs the position into a small board whose window counts follow
// every move. Easy and Normal choose from those counts at a glance. Hard and Max
// look for a forced win, set aside the moves that allow one, and then run an
// alpha-beta search that follows likely moves deepest.
package search

import (
	"context"
	"fmt"

	"tetrad/game"
	"tetrad/game/align"
)

type adviser struct{ seed uint64 }

// New returns an adviser for Align. The set-up's seed varies its play from match to match.
func New(setup game.Record) game.Adviser { return adviser{seed: setup.Seed} }

func (a adviser) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	match, ok := state.(*align.State)
	switch {
	case !ok:
		return game.Advice{}, fmt.Errorf("the adviser for Align was given a %T", state)
	case match.Over():
		return game.Advice{}, game.ErrOver
	case ctx.Err() != nil:
		return game.Advice{}, ctx.Err()
	}
	cell, winsIn := choose(ctx, match, budget, a.seed)
	if err := ctx.Err(); err != nil {
		return game.Advice{}, err
	}
	after, err := play(match, cell)
	if err != nil {
		return game.Advice{}, err
	}
	return game.Advice{Move: moveAt(match, cell), Why: explain(match, after, winsIn)}, nil
}

func moveAt(state *align.State, cell int) game.Move {
	return game.Move(state.Lattice().Cell(cell).String())
}

func play(state *align.State, cell int) (*align.State, error) {
	next, _, err := state.Play(moveAt(state, cell))
	if err != nil {
		return nil, err
	}
	return next.(*align.State), nil
}
