package engine

import (
	"math"
	"math/bits"
	"slices"

	"tetrad/game/slide/internal/layout"
)

// Survival is the chance that a player who looks SurvivalDepth moves ahead is still playing after SurvivalMoves.
const (
	SurvivalDepth = 1
	SurvivalMoves = 100
)

// Family is a set of boards that share a model of survival.
type Family int

// The families.
const (
	Classic Family = iota // 4×4, valued by the networks
	Flat                  // other boards of four directions
	SixWays               // the hexagon and the cubes
	Families
)

// RiskTerms are the inputs of a logistic model of survival, or its coefficients.
type RiskTerms [12]float64

// WorthTerms is how many of the terms, the first ones, grow as the worth of a move falls.
const WorthTerms = 3

// Chance applies a model to the inputs.
func (model *RiskTerms) Chance(inputs *RiskTerms) float64 {
	logit := 0.0
	for i, coefficient := range model {
		logit += coefficient * inputs[i]
	}
	return 1 / (1 + math.Exp(-logit))
}

// family returns the family whose model serves a position.
func (e *Engine) family(ranks *layout.Ranks) Family {
	switch {
	case e.packs(ranks):
		return Classic
	case len(e.Ways) == maxWays:
		return SixWays
	}
	return Flat
}

// RiskInputs describes a move by its worth, and by the position before it. Only
// the worth tells one move from another, so chances keep the search's order.
func (e *Engine) RiskInputs(before *layout.Ranks, worth float32) RiskTerms {
	const smallRanks = 5 // tiles below 32 come and go too quickly to count as taking room
	total, cells, size := sum(before), float64(e.Board.Len()), e.Board.Size()
	// A sum just short of a power of two needs the most tiles, however well they are merged.
	ahead := total + SurvivalMoves*e.Spawns*2
	needed := max(bits.OnesCount(uint(total>>smallRanks)), bits.OnesCount(uint(ahead>>smallRanks)))
	shortfalls := e.shortfalls(before, float64(worth))
	return RiskTerms{
		math.Log1p(shortfalls[0]), math.Log1p(shortfalls[1]), math.Log1p(shortfalls[2]),
		1,
		math.Log1p(float64(e.Empty(before))),
		math.Log(float64(total)),
		float64(needed) / cells,
		math.Log2(float64(ahead)) / cells,
		math.Log(cells),
		cells / packedCells,
		1 / float64(min(size.W, size.H)),
		float64(size.D),
	}
}

// shortfalls says, on three scales, how far a worth falls short of the best possible.
func (e *Engine) shortfalls(before *layout.Ranks, worth float64) [WorthTerms]float64 {
	if e.packs(before) {
		short := max(1-worth, 0)
		return [...]float64{10 * short, short, 1 / max(worth, 0.001)}
	}
	// The best position holds the same sum in the fewest tiles, all in order.
	short := -worth
	for rest := uint(sum(before)); rest != 0; rest &= rest - 1 {
		short -= float64(len(e.Ways) / 2 * e.weights.Height * height(uint8(bits.TrailingZeros(rest))))
	}
	steps := max(short, 0) / float64(e.weights.Zigzag)
	return [...]float64{steps / float64(height(slices.Max(before[:]))), steps / float64(height(5)), max(short, 0) / float64(e.weights.Loss)}
}

// Survival estimates the chance to survive after a choice that a search has weighed.
func (e *Engine) Survival(before *layout.Ranks, c Choice) float64 {
	return min(riskModels[e.family(before)].Chance(new(e.RiskInputs(before, c.Worth))), 1-e.EndsNow(c))
}

// EndsNow returns the chance that the tiles that follow a choice leave no legal move.
func (e *Engine) EndsNow(c Choice) float64 {
	if e.Empty(&c.After) > e.Spawns {
		return 0
	}
	var ends, all float64
	for _, o := range c.outcomes {
		all += float64(o.odds)
		if !slices.ContainsFunc(e.Ways, func(way layout.Way) bool { return slid(&o.ranks, way) != o.ranks }) {
			ends += float64(o.odds)
		}
	}
	return ends / all
}
