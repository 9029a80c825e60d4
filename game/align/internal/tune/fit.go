package main

import (
	"math"
	"math/rand/v2"
	"runtime"
	"slices"

	"tetrad/game/align/internal/engine"
	"tetrad/game/align/internal/network"
	"tetrad/game/internal/effort"
)

const (
	// A batch is made of parts, whose number does not depend on that of the cores.
	parts, partSize = 4, 48
	// policyWeight weighs the loss of the policy against that of the value.
	policyWeight = 0.25
	// decay pulls weights toward 0, which keeps a network tame on boards that it never saw.
	decay = 0.02
)

// loss is the cross-entropy of a network's chances and of its priors.
type loss struct{ value, policy float64 }

// fitter lowers a network's loss by Adam (Kingma and Ba, 2015).
type fitter struct {
	network        *network.Network
	learners       [parts]*network.Learner
	means, squares network.Network
	steps          int
}

func newFitter(n *network.Network) *fitter {
	f := &fitter{network: n}
	for i := range f.learners {
		f.learners[i] = new(network.Learner)
	}
	return f
}

// fit takes so many steps, each along the gradient of a batch of samples.
func (f *fitter) fit(samples []sample, steps int, rate float64, random *rand.Rand) {
	workers := make([]struct{}, min(runtime.GOMAXPROCS(0), parts))
	for range steps {
		var batch [parts][partSize]*sample
		for i := range parts * partSize {
			batch[i/partSize][i%partSize] = &samples[random.IntN(len(samples))]
		}
		effort.Parallel(workers, parts, func(_ struct{}, part int) bool {
			l := f.learners[part]
			l.Begin(f.network)
			for _, s := range batch[part] {
				_, valueSlope, logitSlopes := s.judge(f.network, &l.Pass)
				l.Learn(s.position, valueSlope, logitSlopes)
			}
			return true
		})
		f.step(rate)
	}
}

func (f *fitter) step(rate float64) {
	f.steps++
	correction := math.Sqrt(1-math.Pow(0.99, float64(f.steps))) / (1 - math.Pow(0.9, float64(f.steps)))
	var gradients [parts][][]network.Row
	for part := range gradients {
		gradients[part] = f.learners[part].Gradient.Rows()
	}
	means, squares := f.means.Rows(), f.squares.Rows()
	for i, rows := range f.network.Rows() {
		for j := range rows {
			for k := range network.Width {
				var slope float32
				for _, gradient := range gradients {
					slope += gradient[i][j][k] / (parts * partSize)
				}
				weight, mean, square := &rows[j][k], &means[i][j][k], &squares[i][j][k]
				*mean += 0.1 * (slope - *mean)
				*square += 0.01 * (slope*slope - *square)
				*weight -= float32(rate * (correction*float64(*mean)/(math.Sqrt(float64(*square))+1e-8) + decay*float64(*weight)))
			}
		}
	}
}

// judge returns a network's loss on a sample, and the slopes of that for the log-odds and for each spot's logit.
func (s *sample) judge(n *network.Network, pass *network.Pass) (l loss, valueSlope float32, logitSlopes []float32) {
	logOdds := float64(pass.Evaluate(n, s.position))
	l.value, valueSlope = math.Log1p(math.Exp(logOdds))-s.chance*logOdds, float32(engine.Chance(logOdds)-s.chance)
	if len(s.moves) == 0 {
		return l, valueSlope, nil
	}
	priors := slices.Repeat([]float32{float32(math.Inf(-1))}, len(s.position.Spots))
	for _, spot := range s.choices {
		priors[spot] = pass.Logit(n, int(spot))
	}
	logitSlopes = softmax(priors)
	for _, m := range s.moves {
		l.policy -= float64(m.share) * math.Log(float64(priors[m.spot])+1e-9)
		logitSlopes[m.spot] -= m.share
	}
	for i := range logitSlopes {
		logitSlopes[i] *= policyWeight
	}
	return l, valueSlope, logitSlopes
}

// meanLoss takes the policy's mean over the samples that teach it.
func meanLoss(n *network.Network, samples []sample) (mean loss) {
	pass, choices := new(network.Pass), 0
	for i := range samples {
		l, _, _ := samples[i].judge(n, pass)
		mean = loss{mean.value + l.value, mean.policy + l.policy}
		choices += min(len(samples[i].moves), 1)
	}
	return loss{mean.value / float64(len(samples)), mean.policy / float64(choices)}
}

// softmax turns logits into shares, in place.
func softmax(logits []float32) []float32 {
	highest, total := slices.Max(logits), float32(0)
	for i := range logits {
		logits[i] = float32(math.Exp(float64(logits[i] - highest)))
		total += logits[i]
	}
	for i := range logits {
		logits[i] /= total
	}
	return logits
}
