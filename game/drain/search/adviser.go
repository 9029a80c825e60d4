// Package search is Drain's solver.
package search

import (
	"context"

	"tetrad/game"
)

type adviser struct{}

// New returns an adviser for the game that a whole record sets up.
func New(game.Record) game.Adviser { return adviser{} }

func (adviser) Advise(ctx context.Context, state game.State, _ game.Budget) (game.Advice, error) {
	if state.Over() {
		return game.Advice{}, game.ErrOver
	}
	return game.Advice{Move: state.Moves()[0]}, ctx.Err()
}
