// Tune fits the network that evaluates Align's positions, from nothing, by self-play.
//
// Each generation plays games with the network so far, on many boards and to many
// targets, and then fits it to how those games went. The same seed gives the same weights.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"math/rand/v2"
	"os"

	"tetrad/game/align/internal/engine"
)

// generation is one round of play and fitting.
type generation struct {
	games int
	// nodes is the budget of a move. With none, the games are played without a search.
	nodes int64
	// keep is the share of the earlier samples, the latest ones, that are fitted again.
	keep float64
}

func main() {
	out := flag.String("o", "weights.json", "the file to write")
	seed := flag.Uint64("seed", 1, "the source of all chance")
	flag.Parse()
	if err := tune(context.Background(), *seed, *out); err != nil {
		log.Fatal(err)
	}
}

func tune(ctx context.Context, seed uint64, out string) error {
	random := rand.New(rand.NewPCG(seed, 0))
	matches, err := trainingMatches()
	if err != nil {
		return err
	}
	network := newNetwork(random)
	var samples []sample
	for i, g := range schedule {
		samples = samples[int(float64(len(samples))*(1-g.keep)):]
		earlier := len(samples)
		for range g.games {
			samples = append(samples, selfPlay(ctx, matches[random.IntN(len(matches))], network, g.nodes, random)...)
		}
		unseen := loss(network, samples[earlier:])
		fit(network, samples, random)
		log.Printf("generation %d: %d samples; loss on the new ones %.4f before, %.4f after", i+1, len(samples), unseen, loss(network, samples[earlier:]))
		if err := write(network, out); err != nil {
			return err
		}
	}
	return nil
}

var schedule = []generation{{3000, 0, 0}, {2000, 64, 0.3}, {3000, 96, 0.3}, {3000, 128, 0.7}}

func write(network *engine.Network, path string) error {
	text, err := json.Marshal(network)
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o666)
}
