package main

import (
	"math"
	"math/rand/v2"

	"tetrad/game/align/internal/engine"
)

const (
	epochs    = 4
	batchSize = 128
	// The step falls from learningRate to nothing over the epochs.
	learningRate = 0.006
	// decay pulls weights toward 0, which keeps the network tame on boards that it never saw.
	decay = 0.003
)

func newNetwork(random *rand.Rand) *engine.Network {
	network := &engine.Network{Sharpness: 1}
	for _, weight := range weightsOf(network) {
		*weight = float32(random.NormFloat64() * 0.15)
	}
	return network
}

// weightsOf lists a network's weights in a fixed order.
func weightsOf(n *engine.Network) []*float32 {
	weights := []*float32{&n.Bias}
	for i := range n.Linear {
		weights = append(weights, &n.Linear[i])
	}
	for u := range n.Units {
		unit := &n.Units[u]
		weights = append(weights, &unit.Bias, &unit.Out)
		for i := range unit.In {
			weights = append(weights, &unit.In[i])
		}
	}
	return weights
}

// loss returns the mean cross-entropy of a network's chances.
func loss(n *engine.Network, samples []sample) float64 {
	sum := 0.0
	for i := range samples {
		logOdds := float64(n.LogOdds(&samples[i].features))
		sum += math.Log1p(math.Exp(logOdds)) - float64(samples[i].chance)*logOdds
	}
	return sum / float64(len(samples))
}

// fit lowers the loss by Adam (Kingma and Ba, 2015).
func fit(n *engine.Network, samples []sample, random *rand.Rand) {
	var gradient engine.Network
	weights, slopes := weightsOf(n), weightsOf(&gradient)
	means, squares := make([]float64, len(weights)), make([]float64, len(weights))
	steps := epochs * len(samples) / batchSize
	for step := 1; step <= steps; step++ {
		gradient = engine.Network{}
		for range batchSize {
			addGradient(&gradient, n, &samples[random.IntN(len(samples))])
		}
		rate := learningRate * float64(steps-step) / float64(steps)
		correction := math.Sqrt(1-math.Pow(0.999, float64(step))) / (1 - math.Pow(0.9, float64(step)))
		for i, weight := range weights {
			slope := float64(*slopes[i]) / batchSize
			means[i] += 0.1 * (slope - means[i])
			squares[i] += 0.001 * (slope*slope - squares[i])
			*weight -= float32(rate * (correction*means[i]/(math.Sqrt(squares[i])+1e-8) + decay*float64(*weight)))
		}
	}
}

// addGradient adds the slope of one sample's loss, for each weight of a network, to sum.
func addGradient(sum, n *engine.Network, s *sample) {
	miss := float32(engine.Chance(float64(n.LogOdds(&s.features)))) - s.chance
	sum.Bias += miss
	addScaled(&sum.Linear, &s.features, miss)
	for i := range n.Units {
		if activation := n.Units[i].Activation(&s.features); activation > 0 {
			unit := &sum.Units[i]
			unit.Out += miss * activation
			unit.Bias += miss * n.Units[i].Out
			addScaled(&unit.In, &s.features, miss*n.Units[i].Out)
		}
	}
}

func addScaled(sum, features *engine.Features, scale float32) {
	for i := range sum {
		sum[i] += scale * features[i]
	}
}
