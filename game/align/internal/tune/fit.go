package main

import (
	"math"
	"math/rand/v2"

	"tetrad/game/align/internal/engine"
)

const (
	valueUnits, policyUnits = 28, 8
	// The step falls from learningRate to nothing during a fit.
	learningRate = 0.008
	// decay pulls weights toward 0, which keeps a network tame on boards that it never saw.
	decay = 0.01
)

func newNetwork(features, units int) engine.Network {
	n := engine.Network{Linear: make([]float32, features), Units: make([]engine.Unit, units)}
	for i := range n.Units {
		n.Units[i].In = make([]float32, features)
	}
	return n
}

func randomWeights(random *rand.Rand) *engine.Weights {
	w := &engine.Weights{
		Value:     newNetwork(len(engine.PositionFeatures{}), valueUnits),
		Policy:    newNetwork(len(engine.MoveFeatures{}), policyUnits),
		Sharpness: 1,
	}
	for _, weight := range append(weightsOf(&w.Value), weightsOf(&w.Policy)...) {
		*weight = float32(random.NormFloat64() * 0.15)
	}
	return w
}

// weightsOf lists a network's weights in a fixed order.
func weightsOf(n *engine.Network) []*float32 {
	var weights []*float32
	for i := range n.Linear {
		weights = append(weights, &n.Linear[i])
	}
	for u := range n.Units {
		weights = append(weights, &n.Units[u].Out)
		for i := range n.Units[u].In {
			weights = append(weights, &n.Units[u].In[i])
		}
	}
	return weights
}

// fitValue lowers the cross-entropy of the value network's chances. A fresh network has
// random weights, which are of the right size for scaled features as they are.
func fitValue(n *engine.Network, samples []positionSample, fresh bool, random *rand.Rand) {
	const epochs, batch = 10, 128
	scaler := newScaler(len(samples), func(i int) []float32 { return samples[i].features[:] })
	if !fresh {
		scaler.toScaled(n)
	}
	defer scaler.toPlain(n)
	descend(n, epochs*len(samples)/batch, batch, func(gradient *engine.Network) {
		s := &samples[random.IntN(len(samples))]
		features := scaler.scaled(s.features[:])
		addGradient(gradient, n, features, float32(engine.Chance(float64(n.Output(features))))-s.chance)
	})
}

// fitPolicy lowers the cross-entropy of the policy's priors.
func fitPolicy(n *engine.Network, samples []moveSample, fresh bool, random *rand.Rand) {
	const epochs, batch = 3, 24
	scaler := newScaler(len(samples), func(i int) []float32 { return samples[i].features[i%len(samples[i].features)][:] })
	if !fresh {
		scaler.toScaled(n)
	}
	defer scaler.toPlain(n)
	var logits []float32
	descend(n, epochs*len(samples)/batch, batch, func(gradient *engine.Network) {
		s := &samples[random.IntN(len(samples))]
		logits = logits[:0]
		for i := range s.features {
			logits = append(logits, n.Output(scaler.scaled(s.features[i][:])))
		}
		for i, prior := range softmax(logits) {
			addGradient(gradient, n, scaler.scaled(s.features[i][:]), prior-s.shares[i])
		}
	})
}

// descend takes steps by Adam (Kingma and Ba, 2015). Each follows the gradient of a batch of samples, which add draws.
func descend(n *engine.Network, steps, batch int, add func(gradient *engine.Network)) {
	gradient := newNetwork(len(n.Linear), len(n.Units))
	weights, slopes := weightsOf(n), weightsOf(&gradient)
	means, squares := make([]float64, len(weights)), make([]float64, len(weights))
	for step := 1; step <= steps; step++ {
		for range batch {
			add(&gradient)
		}
		rate := learningRate * float64(steps-step) / float64(steps)
		correction := math.Sqrt(1-math.Pow(0.999, float64(step))) / (1 - math.Pow(0.9, float64(step)))
		for i, weight := range weights {
			slope := float64(*slopes[i]) / float64(batch)
			means[i] += 0.1 * (slope - means[i])
			squares[i] += 0.001 * (slope*slope - squares[i])
			*weight -= float32(rate * (correction*means[i]/(math.Sqrt(squares[i])+1e-8) + decay*float64(*weight)))
			*slopes[i] = 0
		}
	}
}

// addGradient adds to sum the slope of a network's output for each of its weights, times a scale.
func addGradient(sum, n *engine.Network, features []float32, scale float32) {
	addScaled(sum.Linear, features, scale)
	for i := range n.Units {
		if activation := n.Units[i].Activation(features); activation > 0 {
			sum.Units[i].Out += scale * activation
			addScaled(sum.Units[i].In, features, scale*n.Units[i].Out)
		}
	}
}

func addScaled(sum, features []float32, scale float32) {
	for i, feature := range features {
		sum[i] += scale * feature
	}
}

// crossEntropy is the loss of predicting a chance by some log-odds.
func crossEntropy(logOdds, chance float64) float64 {
	return math.Log1p(math.Exp(logOdds)) - chance*logOdds
}

func valueLoss(n *engine.Network, samples []positionSample) float64 {
	sum := 0.0
	for i := range samples {
		sum += crossEntropy(float64(n.Output(samples[i].features[:])), float64(samples[i].chance))
	}
	return sum / float64(len(samples))
}
