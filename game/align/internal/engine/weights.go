package engine

import (
	_ "embed" // for the weights
	"encoding/json"
	"math"
	"sync"
)

// Weights are all that the search has learnt from self-play.
type Weights struct {
	// Value turns PositionFeatures into the mover's log-odds of winning.
	Value Network `json:"value"`
	// Policy turns MoveFeatures into the logarithm of how likely a move is to be best, less some constant.
	Policy Network `json:"policy"`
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

// Network is a linear term, plus one layer of rectified units for the ways in
// which features interact. One feature is always 1, so its weights are the biases.
type Network struct {
	Linear []float32 `json:"linear"`
	Units  []Unit    `json:"units"`
}

// Unit is a hidden unit of a Network.
type Unit struct {
	In  []float32 `json:"in"`
	Out float32   `json:"out"`
}

// Output evaluates the network.
func (n *Network) Output(features []float32) float32 {
	sum := dot(n.Linear, features)
	for i := range n.Units {
		sum += n.Units[i].Out * n.Units[i].Activation(features)
	}
	return sum
}

// Activation returns the unit's output, before it is weighted.
func (u *Unit) Activation(features []float32) float32 {
	// A negative number has its top bit set, so this is max(x, 0) without a branch.
	bits := math.Float32bits(dot(u.In, features))
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// dot takes eight features at a time, so that the additions need not wait for each other. Their number is a multiple of that.
func dot(weights, features []float32) (sum float32) {
	for i := 0; i+8 <= len(features); i += 8 {
		w, f := (*[8]float32)(weights[i:i+8]), (*[8]float32)(features[i:i+8])
		sum += (w[0]*f[0] + w[1]*f[1] + (w[2]*f[2] + w[3]*f[3])) + (w[4]*f[4] + w[5]*f[5] + (w[6]*f[6] + w[7]*f[7]))
	}
	return sum
}

// Chance turns log-odds into a probability.
func Chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }

// LogOdds is the inverse of Chance, kept finite.
func LogOdds(chance float64) float64 {
	chance = min(max(chance, 1e-6), 1-1e-6)
	return math.Log(chance / (1 - chance))
}
