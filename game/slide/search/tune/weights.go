package main

import (
	"fmt"
	"math"

	"tetrad/game/internal/chance"
	"tetrad/game/internal/tuning"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/engine"
	"tetrad/game/slide/internal/layout"
)

// weightsAt turns a point of the tuning into weights. Zigzag sets their scale.
func weightsAt(x []float64) engine.Weights {
	scaled := func(weight, power float64) int { return int(math.Round(weight * math.Exp(power))) }
	return engine.Weights{Pair: scaled(190, x[0]), Height: scaled(30, x[1]), Zigzag: 60, Loss: scaled(200_000, x[2])}
}

// tuneWeights maximises the length of games, as a sum of logarithms so that every board counts alike.
func tuneWeights() string {
	trials := []struct {
		board        *layout.Layout
		depth, games int
	}{{layoutOf(flat(3, 3)), 2, 6}, {layoutOf(flat(4, 3)), 2, 4}, {layoutOf(flat(4, 4)), 1, 10}, {layoutOf(slide.Offers()[1]), 1, 6}}
	strategy := tuning.Strategy{Dimensions: 3, Generations: 18, Pairs: 16, Spread: 0.5, Rate: 0.7}
	w := weightsAt(strategy.Maximise(func(x []float64, seed uint64) (fitness float64) {
		for _, trial := range trials {
			e, source, moves := engine.New(trial.board, weightsAt(x)), chance.Deal(seed), 0
			for range trial.games {
				for ranks := (layout.Ranks{1}); e.Step(&ranks, trial.depth, &source); {
					moves++
				}
			}
			fitness += 100 * math.Log(float64(moves))
		}
		return fitness
	}))
	return fmt.Sprintf("package engine\n\n// Tuned is the set in use.\nvar Tuned = Weights{Pair: %d, Height: %d, Zigzag: %d, Loss: %d}\n",
		w.Pair, w.Height, w.Zigzag, w.Loss)
}
