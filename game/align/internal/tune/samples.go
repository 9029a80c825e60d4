package main

import (
	"math"
	"slices"

	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
)

const (
	// lambda weighs what happened later in a game against what the search thought at the time.
	lambda = 0.75
	// The policy is taught the old priors, flattened by the power priorWeight and then
	// raised by valueWeight times the log-odds by which a move did better than the best.
	priorWeight, valueWeight = 0.6, 4.0
)

// samples are what the networks are fitted to, the oldest first.
type samples struct {
	positions []positionSample
	moves     []moveSample
}

// positionSample is a position, and the mover's chance to win as the game went on to show it.
type positionSample struct {
	features engine.PositionFeatures
	chance   float32
}

// moveSample is the moves of a position, and the share of the prior that each should have.
type moveSample struct {
	features []engine.MoveFeatures
	shares   []float32
}

// keep forgets all but a share of the samples, the latest.
func (s *samples) keep(share float64) {
	s.positions = slices.Delete(s.positions, 0, int(float64(len(s.positions))*(1-share)))
	s.moves = slices.Delete(s.moves, 0, int(float64(len(s.moves))*(1-share/2)))
}

// addPositions works back from the end of a game, as in TD(λ). A turn that was not searched has NaN as its chance.
func (s *samples) addPositions(turns []turn, end *align.State) {
	chance := 0.5 // for the seat to move
	if lead := end.Lead(end.Turn()); end.Winner() == end.Turn()+1 || !end.Over() && lead > 0 {
		chance = 1
	} else if end.Winner() != 0 || lead < 0 {
		chance = 0
	}
	for _, t := range slices.Backward(turns) {
		chance = 1 - chance
		if t.explored {
			chance = t.chance
		} else if !math.IsNaN(t.chance) {
			chance = lambda*chance + (1-lambda)*t.chance
		}
		if features, ok := engine.Describe(t.state); ok {
			s.positions = append(s.positions, positionSample{features, float32(chance)})
		}
	}
}

// newMoveSample improves the priors by the values found, which teaches
// more than the counts of visits do when there are so few (Danihelka and others, 2022).
func newMoveSample(study engine.Study) moveSample {
	var mean, weight float64 // of the moves tried, by their priors
	advantage := func(t engine.Trial) float64 {
		return min(max(engine.LogOdds(t.Chance)-engine.LogOdds(study.Chance), -1.5), 0.3)
	}
	for _, t := range study.Trials {
		if t.Visits > 0 {
			mean, weight = mean+t.Prior*advantage(t), weight+t.Prior
		}
	}
	mean /= max(weight, 1e-9)
	logits := make([]float32, len(study.Trials))
	for i, t := range study.Trials {
		gain := 0.0
		if visits := float64(t.Visits); visits > 0 {
			gain = (advantage(t) - mean) * visits / (visits + 1)
		}
		logits[i] = float32(priorWeight*math.Log(t.Prior+1e-6) + valueWeight*gain)
	}
	return moveSample{featuresOf(study), softmax(logits)}
}

func featuresOf(study engine.Study) []engine.MoveFeatures {
	features := make([]engine.MoveFeatures, len(study.Trials))
	for i, t := range study.Trials {
		features[i] = t.Features
	}
	return features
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
