package engine

import (
	_ "embed" // for the weights
	"encoding/json"
	"math"
	"sync"

	"tetrad/game/align/internal/network"
)

// Weights are all that the search has learnt from self-play.
type Weights struct {
	Network network.Network `json:"network"`
	// Sharpness scales the log-odds that a search finds, so that they predict games of the hard level.
	Sharpness float64 `json:"sharpness"`
}

// shipped is written by "make tune-align".
//
//go:embed weights.json
var shipped []byte

// Shipped returns the weights that the game plays with.
var Shipped = sync.OnceValue(func() *Weights {
	weights := new(Weights)
	if err := json.Unmarshal(shipped, weights); err != nil {
		panic("engine: weights.json: " + err.Error()) // it is part of the program, and every test reads it
	}
	return weights
})

// Chance turns log-odds into a probability.
func Chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// LogOdds is the inverse of Chance, kept finite.
func LogOdds(chance float64) float64 {
	chance = min(max(chance, 1e-6), 1-1e-6)
	return math.Log(chance / (1 - chance))
}
