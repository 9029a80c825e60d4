package main

import (
	"context"
	"math"
	"math/rand/v2"

	"tetrad/game"
	"tetrad/game/align/internal/arena"
	"tetrad/game/align/internal/engine"
	"tetrad/lattice"
)

const sharpnessGames, sharpnessNodes = 480, 1500

// forecast is the log-odds that a search gave a player, and what that player then took.
type forecast struct{ logOdds, taken float64 }

// fitSharpness has the hard level play quick games with itself, and finds the scale at which its values best predict them.
func fitSharpness(ctx context.Context, c course, weights *engine.Weights, random *rand.Rand) error {
	hard, boards := engine.Hard, lattice.BuiltinNames()
	hard.Weights = weights
	var forecasts []forecast
	for i := range sharpnessGames {
		state, err := arena.Start(boards[i%len(boards)], game.Record{Rule: c.rule, Target: c.targets[0][0]})
		if err != nil {
			return err
		}
		seed, first := random.Uint64(), len(forecasts)
		for state = arena.After(state, arena.Random(state, seed)); !state.Over(); {
			study := hard.Study(ctx, state, game.Budget{Nodes: sharpnessNodes}, seed)
			// Each forecast is turned into one for the first seat.
			forecasts = append(forecasts, forecast{logOdds: engine.LogOdds(study.Chance) * float64(1-2*state.Turn())})
			state = arena.After(state, study.Move)
		}
		for j := first; j < len(forecasts); j++ {
			forecasts[j].taken = arena.Taken(state)
		}
	}
	weights.Sharpness = bestScale(forecasts)
	return nil
}

// bestScale returns the factor, from 0.5 to 2, with the lowest Brier score.
func bestScale(forecasts []forecast) (best float64) {
	least := math.Inf(1)
	for percent := 50; percent <= 200; percent++ {
		scale, sum := float64(percent)/100, 0.0
		for _, f := range forecasts {
			miss := engine.Chance(scale*f.logOdds) - f.taken
			sum += miss * miss
		}
		if sum < least {
			best, least = scale, sum
		}
	}
	return best
}
