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

// These are written by "make tune-align".
var (
	//go:embed weights.json
	freeFile []byte
	//go:embed weights-follow.json
	followFile []byte

	freeWeights   = sync.OnceValue(func() *Weights { return mustRead(freeFile) })
	followWeights = sync.OnceValue(func() *Weights { return mustRead(followFile) })
)

// Shipped returns the weights that the game plays with, under the follow rule or the free one.
func Shipped(follows bool) *Weights {
	if follows {
		return followWeights()
	}
	return freeWeights()
}

func mustRead(file []byte) *Weights {
	weights := new(Weights)
	if err := json.Unmarshal(file, weights); err != nil {
		panic("engine: shipped weights: " + err.Error()) // they are part of the program, and the tests read them
	}
	return weights
}

// Chance turns log-odds into a probability.
func Chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// LogOdds is the inverse of Chance, kept finite.
func LogOdds(chance float64) float64 {
	chance = min(max(chance, 1e-6), 1-1e-6)
	return math.Log(chance / (1 - chance))
}
