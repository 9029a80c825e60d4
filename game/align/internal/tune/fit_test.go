package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"tetrad/game/align/internal/engine"
)

func TestTheGradientIsTheSlopeOfTheOutput(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	network := randomWeights(random).Policy
	var features engine.MoveFeatures
	for i := range features {
		features[i] = random.Float32()
	}
	gradient := newNetwork(len(features), len(network.Units))
	addGradient(&gradient, &network, features[:], 1)
	slopes := weightsOf(&gradient)
	for i, weight := range weightsOf(&network) {
		const step = 1e-3
		before := network.Output(features[:])
		*weight += step
		measured := (network.Output(features[:]) - before) / step
		*weight -= step
		if math.Abs(float64(measured-*slopes[i])) > 0.01 {
			t.Errorf("weight %d has slope %v, not %v", i, measured, *slopes[i])
		}
	}
}

func TestFittingPredictsGamesThatItHasNotSeen(t *testing.T) {
	matches, err := trainingMatches()
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	weights := randomWeights(random)
	var seen, unseen samples
	for range 100 {
		seen.imitate(t.Context(), matches[random.IntN(len(matches))], weights, random)
		unseen.imitate(t.Context(), matches[random.IntN(len(matches))], weights, random)
	}
	fitValue(&weights.Value, seen.positions, true, random)
	if loss := valueLoss(&weights.Value, unseen.positions); loss > 0.62 {
		t.Errorf("the loss is %.3f, where a coin's is 0.693", loss)
	}
}

func TestScalingANetworkKeepsItsOutputs(t *testing.T) {
	network := randomWeights(rand.New(rand.NewPCG(1, 1))).Policy
	samples := []engine.MoveFeatures{{0: 3, 5: 1, 9: -2}, {0: 7, 5: 1, 20: 4}}
	scaler := newScaler(len(samples), func(i int) []float32 { return samples[i][:] })
	want := network.Output(samples[0][:])
	scaler.toScaled(&network)
	scaled := network.Output(scaler.scaled(samples[0][:]))
	scaler.toPlain(&network)
	if plain := network.Output(samples[0][:]); math.Abs(float64(scaled-want))+math.Abs(float64(plain-want)) > 1e-4 {
		t.Errorf("%v became %v, and then %v", want, scaled, plain)
	}
}

func TestTheBestScaleUndoesAKnownOne(t *testing.T) {
	var forecasts []forecast
	for _, logOdds := range []float64{-2, -0.5, 1} {
		forecasts = append(forecasts, forecast{logOdds, engine.Chance(1.3 * logOdds)})
	}
	if got := bestScale(forecasts); got != 1.3 {
		t.Errorf("got %v", got)
	}
}
