package main

import (
	"context"

	"tetrad/game"
	"tetrad/game/match3"
	"tetrad/game/match3/search"
)

// The two players. A node budget makes them repeatable; a hint in the window searches far more than strong does.
var (
	easy   = game.Budget{Level: game.Easy, Nodes: 1000}
	strong = game.Budget{Level: game.Max, Nodes: 300}
)

// attempt is one simulated game.
type attempt struct {
	seed  uint64
	moves []game.Move
	score int
}

// wins plays a level once on each of some seeds in a row, and returns the attempts that met its goals.
func wins(record game.Record, budget game.Budget, firstSeed uint64, games int) ([]attempt, error) {
	var won []attempt
	for i := range games {
		record.Seed = firstSeed + uint64(i)
		state, setup, err := match3.Start(record)
		if err != nil {
			return nil, err
		}
		adviser, a := search.New(setup), attempt{seed: record.Seed}
		for !state.Over() {
			advice, err := adviser.Advise(context.Background(), state, budget)
			if err != nil {
				return nil, err
			}
			if state, _, err = state.Play(advice.Move); err != nil {
				return nil, err
			}
			a.moves = append(a.moves, advice.Move)
		}
		if a.score = state.Scores()[0]; state.Outcome().Won {
			won = append(won, a)
		}
	}
	return won, nil
}
