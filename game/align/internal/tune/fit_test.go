package main

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"tetrad/game/align/internal/engine"
	"tetrad/game/align/internal/network"
)

// train fits a new network to games of the shipped one, and returns it with games that it has not seen.
func train(t *testing.T, games, steps int) (*network.Network, []sample) {
	t.Helper()
	const nodes = 100
	matches, err := trainingMatches(freeCourse)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 1))
	f := newFitter(network.Random(random))
	f.fit(playGames(t.Context(), matches, engine.Hard, games, nodes, random), steps, firstRate, random)
	return f.network, playGames(t.Context(), matches, engine.Hard, games, nodes, random)
}

func TestFittingPredictsGamesThatItHasNotSeen(t *testing.T) {
	fitted, unseen := train(t, 30, 40)
	before, after := meanLoss(network.Random(rand.New(rand.NewPCG(1, 1))), unseen), meanLoss(fitted, unseen)
	if after.value > 0.9*before.value || after.policy > 0.9*before.policy {
		t.Errorf("the loss went from %+v to %+v", before, after)
	}
}

func TestTheResultDoesNotDependOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone, _ := train(t, 4, 2)
	runtime.GOMAXPROCS(3)
	if shared, _ := train(t, 4, 2); *shared != *alone {
		t.Error("one core and three gave different weights")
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
