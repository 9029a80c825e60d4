// Tune trains a network of Align's search by self-play: the free rule's from nothing, and the follow rule's from that.
//
// Each generation plays games with the network so far, on many boards and to many targets, and then
// fits it to how the latest games went. The same seed gives the same weights, on any number of cores.
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"flag"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"

	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/game/align/internal/network"
)

const (
	// A network that starts from nothing first learns to imitate the normal level.
	imitatedGames, imitationSteps = 2000, 1500
	// A generation plays so many games, and then takes so many steps of the fit.
	games, steps = 300, 600
	// The budget of a move rises from the first generation to the last, and the size of a step falls.
	firstNodes, lastNodes = 300, 720
	firstRate, lastRate   = 0.004, 0.0001
	// The fit draws on the latest third of all samples, within these bounds.
	fewestSamples, mostSamples = 30_000, 400_000
)

// course is what a rule's network learns from.
type course struct {
	rule string
	// targets are the seats', each pair as often as it is to be played. The first is the one that the values are scaled for.
	targets     [][2]int
	generations int
}

var (
	freeCourse = course{
		align.FreeRule,
		append(slices.Repeat([][2]int{{20, 20}}, 10), [][2]int{{0, 0}, {1, 1}, {1, 1}, {10, 10}, {35, 35}, {20, 14}, {14, 20}}...),
		110,
	}
	followCourse = course{
		align.FollowRule,
		append(slices.Repeat([][2]int{{7, 7}, {4, 4}, {1, 1}}, 4), [][2]int{{5, 5}, {6, 6}, {10, 10}, {20, 20}, {0, 0}, {6, 4}, {4, 6}}...),
		24,
	}
)

func main() {
	out := flag.String("o", "weights.json", "the file to write")
	seed := flag.Uint64("seed", 1, "the source of all chance")
	follow := flag.Bool("follow", false, "train for the follow rule")
	generations := flag.Int("generations", 0, "how long to train, if not as long as usual")
	flag.Parse()
	c := freeCourse
	if *follow {
		c = followCourse
	}
	c.generations = cmp.Or(*generations, c.generations)
	if err := tune(context.Background(), c, *seed, *out); err != nil {
		log.Fatal(err)
	}
}

func tune(ctx context.Context, c course, seed uint64, out string) error {
	matches, err := trainingMatches(c)
	if err != nil {
		return err
	}
	random := rand.New(rand.NewPCG(seed, 0))
	weights := &engine.Weights{Network: *network.Random(random), Sharpness: 1}
	f := newFitter(&weights.Network)
	if c.rule == align.FollowRule {
		weights.Network = engine.Shipped(false).Network
	} else {
		f.fit(playGames(ctx, matches, engine.Normal, imitatedGames, 0, random), imitationSteps, firstRate, random)
	}
	player := engine.Player{Style: engine.Searching, Variety: engine.Variety{Margin: 0.1, Visits: 0.15}, Weights: weights}
	var samples []sample
	made := 0
	for generation := range c.generations {
		progress := float64(generation) / float64(c.generations)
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
	if err := fitSharpness(ctx, c, weights, random); err != nil {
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
