package main

import (
	"math"
	"slices"

	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/game/align/internal/network"
)

const (
	// lambda weighs what happened later in a game against what the search thought at the time.
	lambda = 0.75
	// The policy is taught the old priors, flattened by the power priorWeight and then
	// raised by valueWeight times the log-odds by which a move did better than the others.
	priorWeight, valueWeight = 0.6, 4.0
	// Where a player's chance is below lostChance any move will do, so the policy is not taught.
	lostChance = 0.02
)

// sample is a position, with the mover's chance to win as the game went on to show it.
type sample struct {
	position *network.Position
	choices  []uint8
	chance   float64
	// moves holds the share of the prior that each should have. It is empty if the position teaches only the value.
	moves []moveShare
}

type moveShare struct {
	spot  uint8
	share float32
}

// samplesOf works back from the end of a game, as in TD(λ).
func samplesOf(turns []turn, end *align.State) (samples []sample) {
	chance := 1 - turns[len(turns)-1].Chance // for the seat to move, if the game was cut short
	if end.Over() {
		chance = [...]float64{0.5, float64(1 - end.Turn()), float64(end.Turn())}[end.Winner()]
	}
	for _, t := range slices.Backward(turns) {
		if chance = lambda*(1-chance) + (1-lambda)*t.Chance; t.explored {
			chance = t.Chance
		}
		if t.Position != nil {
			samples = append(samples, sample{t.Position, t.Choices, chance, sharesOf(t.Study)})
		}
	}
	return samples
}

// sharesOf improves the priors by the values found, which teaches more
// than the counts of visits do when there are so few (Danihelka and others, 2022).
func sharesOf(study engine.Study) []moveShare {
	trials := slices.DeleteFunc(slices.Clone(study.Trials), func(t engine.Trial) bool { return t.Visits == 0 })
	if len(trials) == 0 || study.Chance < lostChance {
		return nil
	}
	advantage := func(t engine.Trial) float64 {
		return min(max(engine.LogOdds(t.Chance)-engine.LogOdds(study.Chance), -2), 0.2)
	}
	var mean, weight float64 // of the moves, by their priors
	for _, t := range trials {
		mean, weight = mean+t.Prior*advantage(t), weight+t.Prior
	}
	mean /= max(weight, 1e-9)
	logits := make([]float32, len(trials))
	for i, t := range trials {
		trust := float64(t.Visits) / float64(t.Visits+1)
		logits[i] = float32(priorWeight*math.Log(t.Prior+1e-6) + valueWeight*trust*(advantage(t)-mean))
	}
	shares := make([]moveShare, len(trials))
	for i, share := range softmax(logits) {
		shares[i] = moveShare{uint8(trials[i].Spot), share}
	}
	return shares
}
