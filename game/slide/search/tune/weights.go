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

const (
	// depth is how far the tuned player looks. Weights tuned any shallower suit a deep search badly.
	depth = 3
	// A trial begins with 8192 and 4096 in place, and is over at 16384: most games that fail are lost on that stretch.
	trialMoves = 1900
	trials     = 12
)

// origin is where the tuning starts.
var origin = engine.Weights{
	Empty: 40, Pair: 190, Tile: 30, TilePower: 2, Middle: 0.1, Zigzag: 60, ZigzagPower: 2, Step: 30, Loss: 200_000,
}

// weightsAt turns a point of the search into weights. Each coordinate is the logarithm of a factor.
func weightsAt(x []float64) engine.Weights {
	const powerScale, pivotRank = 0.3, 6 // a change of power leaves the cost of a 64 as it was
	w := origin
	for i, weight := range []*float64{&w.Empty, &w.Pair, &w.Tile, &w.Middle, &w.Zigzag, &w.Step, &w.Loss} {
		*weight *= math.Exp(x[i])
	}
	w.TilePower, w.Tile = w.TilePower+powerScale*x[7], w.Tile/math.Pow(pivotRank, powerScale*x[7])
	w.ZigzagPower, w.Zigzag = w.ZigzagPower+powerScale*x[8], w.Zigzag/math.Pow(pivotRank, powerScale*x[8])
	return w
}

func tuneWeights() string {
	board := layoutOf(slide.Defaults())
	strategy := tuning.Strategy{Dimensions: 9, Generations: 21, Pairs: 12, Spread: 0.8, Rate: 1.5}
	w := weightsAt(strategy.Maximise(func(x []float64, seed uint64) float64 {
		e, source, moves := engine.New(board, weightsAt(x)), chance.Deal(seed), 0
		for range trials {
			ranks := layout.Ranks{13, 12, 1}
			for end := moves + trialMoves; moves < end && e.Step(&ranks, depth, &source); {
				moves++
			}
		}
		return float64(moves) / trials
	}))
	return fmt.Sprintf(`package engine

// Tuned is the set in use.
var Tuned = Weights{
	Empty: %.0f, Pair: %.0f, Tile: %.3f, TilePower: %.3f, Middle: %.3f,
	Zigzag: %.3f, ZigzagPower: %.3f, Step: %.0f, Loss: %.0f,
}
`, w.Empty, w.Pair, w.Tile, w.TilePower, w.Middle, w.Zigzag, w.ZigzagPower, w.Step, w.Loss)
}
