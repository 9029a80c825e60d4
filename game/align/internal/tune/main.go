// Tune trains the network of Align's search, from nothing, by self-play.
//
// Each generation plays games with the network so far, on many boards and to many targets, and then
// fits it to how the latest games went. The same seed gives the same weights, on any number of cores.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"tetrad/game/align/internal/engine"
	"tetrad/game/align/internal/network"
)

const (
	// The network first learns to imitate the normal level.
	imitatedGames, imitationSteps = 2000, 1500
	// A generation plays so many games, and then takes so many steps of the fit.
	games, steps = 300, 600
	// The budget of a move rises from the first generation to the last, and the size of a step falls.
	firstNodes, lastNodes = 300, 720
	firstRate, lastRate   = 0.004, 0.0001
	// The fit draws on the latest third of all samples, within these bounds.
	fewestSamples, mostSamples = 30_000, 400_000
)

func main() {
	out := flag.String("o", "weights.json", "the file to write")
	seed := flag.Uint64("seed", 1, "the source of all chance")
	generations := flag.Int("generations", 110, "how long to train")
	flag.Parse()
	if err := tune(context.Background(), *seed, *generations, *out); err != nil {
		log.Fatal(err)
	}
}

func tune(ctx context.Context, seed uint64, generations int, out string) error {
	matches, err := trainingMatches()
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	weights := &engine.Weights{Network: *network.Random(random), Sharpness: 1}
	f := newFitter(&weights.Network)
	f.fit(playGames(ctx, matches, engine.Normal, imitatedGames, 0, random), imitationSteps, firstRate, random)
	player := engine.Player{Style: engine.Searching, Variety: engine.Variety{Margin: 0.1, Visits: 0.15}, Weights: weights}
	var samples []sample
	made := 0
	for generation := range generations {
		progress := float64(generation) / float64(generations)
		fresh := playGames(ctx, matches, player, games, int64(firstNodes+(lastNodes-firstNodes)*progress), random)
		made += len(fresh)
		samples = append(samples, fresh...)
		samples = slices.Delete(samples, 0, max(len(samples)-min(max(made/3, fewestSamples), mostSamples), 0))
		unseen := meanLoss(f.network, fresh)
		f.fit(samples, steps, firstRate+(lastRate-firstRate)*progress, random)
		log.Printf("generation %d: %d new positions, with a loss of %.4f in value and %.4f in policy", generation+1, len(fresh), unseen.value, unseen.policy)
		if err := write(*weights, out); err != nil {
			return err
		}
	}
	if err := fitSharpness(ctx, weights, random); err != nil {
		return err
	}
	log.Printf("sharpness %.2f", weights.Sharpness)
	return write(*weights, out)
}

// write rounds the weights to four places, which halves the file.
func write(weights engine.Weights, path string) error {
	for _, rows := range weights.Network.Rows() {
		for i := range rows {
			for k, weight := range rows[i] {
				rows[i][k] = float32(math.Round(float64(weight)*1e4) / 1e4)
			}
		}
	}
	text, err := json.Marshal(weights)
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o666)
}
