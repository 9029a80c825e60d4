// Package arena plays matches of Align between programs, for the tests, the tuner and the measurements.
package arena

import (
	"context"
	"fmt"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/game/internal/chance"
	"tetrad/lattice"
)

// Player chooses a legal move. The seed is that of the match.
type Player func(state *align.State, seed uint64) game.Move

// Engine returns one of the engine's players under a budget.
func Engine(ctx context.Context, player engine.Player, budget game.Budget) Player {
	return func(state *align.State, seed uint64) game.Move { return player.Choose(ctx, state, budget, seed).Move }
}

// Random takes any sphere that it may.
func Random(state *align.State, seed uint64) game.Move {
	source := engine.Source(state, seed)
	for {
		if cell := source.IntN(state.Lattice().Len()); state.Allows(cell) {
			return game.Move(state.Lattice().Cell(cell).String())
		}
	}
}

// Start returns the empty board of a match on a built-in lattice.
func Start(board string, match game.Record) (*align.State, error) {
	var err error
	if match.Lattice, err = lattice.Builtin(board); err != nil {
		return nil, err
	}
	state, _, err := align.Start(match)
	if err != nil {
		return nil, err
	}
	return state.(*align.State), nil
}

// After returns the position after a Player's move. An illegal one is a fault in the program.
func After(state *align.State, move game.Move) *align.State {
	next, _, err := state.Play(move)
	if err != nil {
		panic(fmt.Sprintf("arena: the move %q: %v", move, err))
	}
	return next.(*align.State)
}

// Play finishes a match, and returns what the first seat takes: 1, 0, or a half for a draw.
func Play(state *align.State, seats [2]Player, seed uint64) float64 {
	for !state.Over() {
		state = After(state, seats[state.Turn()](state, seed))
	}
	return Taken(state)
}

// Taken returns what the first seat takes from a finished match.
func Taken(end *align.State) float64 { return [...]float64{0.5, 1, 0}[end.Winner()] }

// Share plays each of games/2 openings, a random sphere for each seat, from both
// sides. It returns the percentage that a takes, a draw counting half.
func Share(start *align.State, a, b Player, games int, seed uint64) float64 {
	source, taken := chance.Deal(seed), 0.0
	for range games / 2 {
		seed, state := source.Uint64(), start
		for range 2 {
			state = After(state, Random(state, seed))
		}
		taken += Play(state, [2]Player{a, b}, seed) + 1 - Play(state, [2]Player{b, a}, seed)
	}
	return 100 * taken / float64(games/2*2)
}
