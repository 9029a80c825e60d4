package main

import (
	"math"

	"tetrad/game/align/internal/engine"
)

// scaler gives each feature a mean of 0 and a deviation of 1 while a network is fitted, which
// makes the descent several times quicker. The network takes plain features before and after.
type scaler struct {
	means, deviations []float32
	// constant is the feature that is always 1. It stays so, and its weights take up the means.
	constant int
	room     []float32
}

// newScaler measures the features of some samples.
func newScaler(samples int, features func(int) []float32) *scaler {
	n := len(features(0))
	sums, squares := make([]float64, n), make([]float64, n)
	for i := range samples {
		for j, f := range features(i) {
			sums[j], squares[j] = sums[j]+float64(f), squares[j]+float64(f*f)
		}
	}
	s := &scaler{means: make([]float32, n), deviations: make([]float32, n), room: make([]float32, n)}
	for j := range n {
		mean := sums[j] / float64(samples)
		deviation := math.Sqrt(squares[j]/float64(samples) - mean*mean)
		if mean == 1 && deviation == 0 {
			s.constant, mean, deviation = j, 0, 1
		}
		// The floor keeps a feature that is seldom set from being blown up.
		s.means[j], s.deviations[j] = float32(mean), float32(max(deviation, 0.1))
	}
	return s
}

// scaled returns features in standard form. They are good until the next call.
func (s *scaler) scaled(features []float32) []float32 {
	for j, f := range features {
		s.room[j] = (f - s.means[j]) / s.deviations[j]
	}
	return s.room
}

// toScaled changes a network to give the same outputs for scaled features.
func (s *scaler) toScaled(n *engine.Network) {
	for _, weights := range inputWeights(n) {
		for j, mean := range s.means {
			weights[s.constant] += weights[j] * mean
			weights[j] *= s.deviations[j]
		}
	}
}

// toPlain undoes toScaled.
func (s *scaler) toPlain(n *engine.Network) {
	for _, weights := range inputWeights(n) {
		for j, mean := range s.means {
			weights[j] /= s.deviations[j]
			weights[s.constant] -= weights[j] * mean
		}
	}
}

func inputWeights(n *engine.Network) [][]float32 {
	all := [][]float32{n.Linear}
	for _, unit := range n.Units {
		all = append(all, unit.In)
	}
	return all
}
