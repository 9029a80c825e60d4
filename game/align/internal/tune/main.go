// Tune fits the two networks of Align's search, from nothing, by self-play.
//
// Each generation plays games with the networks so far, on many boards and to many
// targets, and then fits them to how those games went. The same seed gives the same weights.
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
	// nodes is the budget of a move. With none, the normal level plays.
	nodes int64
	// keep is the share of the earlier samples that are fitted again.
	keep float64
}

var schedule = []generation{
	{2500, 0, 0},
	{800, 350, 0.2}, {900, 400, 0.5}, {1200, 500, 0.6}, {1600, 550, 0.7}, {2200, 600, 0.8}, {2600, 650, 0.8}, {3000, 700, 0.9},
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
	matches, err := trainingMatches()
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	weights := randomWeights(random)
	var s samples
	for i, g := range schedule {
		s.keep(g.keep)
		earlier := len(s.positions)
		for range g.games {
			if m := matches[random.IntN(len(matches))]; g.nodes == 0 {
				s.imitate(ctx, m, weights, random)
			} else {
				s.selfPlay(ctx, m, weights, g.nodes, random)
			}
		}
		unseen := valueLoss(&weights.Value, s.positions[earlier:])
		fitValue(&weights.Value, s.positions, i == 0, random)
		fitPolicy(&weights.Policy, s.moves, i == 0, random)
		log.Printf("generation %d: %d positions, %d choices of move; loss on the new positions %.4f before the fit, %.4f after",
			i+1, len(s.positions), len(s.moves), unseen, valueLoss(&weights.Value, s.positions[earlier:]))
		if err := write(weights, out); err != nil {
			return err
		}
	}
	if err := fitSharpness(ctx, weights, random); err != nil {
		return err
	}
	log.Printf("sharpness %.2f", weights.Sharpness)
	return write(weights, out)
}

func write(weights *engine.Weights, path string) error {
	text, err := json.Marshal(weights)
	if err != nil {
		return err
	}
	return os.WriteFile(path, append(text, '\n'), 0o666)
}
