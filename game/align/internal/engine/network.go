package engine

import (
	_ "embed" // for the weights
	"encoding/json"
	"math"
	"sync"
)

// Hidden is the number of hidden units of a Network.
const Hidden = 16

// Network turns features into the mover's log-odds of winning: a linear term,
// plus one layer of rectified units for the ways in which features interact.
type Network struct {
	// Sharpness scales the log-odds of a search, so that they predict games of the hard level.
	Sharpness float64 `json:"sharpness"`

	Bias   float32      `json:"bias"`
	Linear Features     `json:"linear"`
	Units  [Hidden]Unit `json:"units"`
}

// Unit is a hidden unit of a Network.
type Unit struct {
	Bias float32  `json:"bias"`
	In   Features `json:"in"`
	Out  float32  `json:"out"`
}

// weights is written by "make align-weights".
//
//go:embed weights.json
var weights []byte

// Shipped returns the network that the game plays with.
var Shipped = sync.OnceValue(func() *Network {
	network := new(Network)
	if err := json.Unmarshal(weights, network); err != nil {
		panic("engine: weights.json: " + err.Error()) // it is part of the program, and every test reads it
	}
	return network
})

// LogOdds evaluates a position.
func (n *Network) LogOdds(f *Features) float32 {
	sum := n.Bias + dot(&n.Linear, f)
	for i := range n.Units {
		sum += n.Units[i].Out * n.Units[i].Activation(f)
	}
	return sum
}

// Activation returns the unit's output, before it is weighted.
func (u *Unit) Activation(f *Features) float32 {
	x := u.Bias + dot(&u.In, f)
	// A negative number has its top bit set, so this is max(x, 0) without a branch.
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// dot keeps four sums, so that the additions need not wait for each other.
func dot(a, b *Features) float32 {
	var s0, s1, s2, s3 float32
	for i := 0; i <= Inputs-4; i += 4 {
		s0 += a[i] * b[i]
		s1 += a[i+1] * b[i+1]
		s2 += a[i+2] * b[i+2]
		s3 += a[i+3] * b[i+3]
	}
	return s0 + s1 + s2 + s3
}

// Chance turns log-odds into a probability.
func Chance(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }
