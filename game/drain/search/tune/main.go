// Command tune remakes a set of weights for Drain's search on random deals, and writes it as Go source.
//
//	tune scoring FILE    the weights for a high score on boards of the usual size
//	tune clearing FILE   the weights that clear a large board while saving a colour
//	tune sweeping FILE   the weights that clear a wide board column by column
//
// All are seeded, and give the same result on any number of cores.
package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"slices"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/drain/internal/engine"
	"tetrad/game/drain/search"
	"tetrad/game/internal/tuning"
)

// set is a set of weights to tune.
type set struct {
	variable, comment string
	strategy          tuning.Strategy
	trial             func(w engine.Weights, seed uint64) float64
}

const dimensions = 2 * len(engine.Weights{})

var sets = map[string]set{
	"scoring": {
		"Scoring", "is for a high score on a board of the usual size",
		tuning.Strategy{Dimensions: dimensions, Generations: 15, Pairs: 100, Spread: 0.5, Rate: 0.6}, scoringTrial,
	},
	"clearing": {
		"Clearing", "is for a Careful pass that must clear a large board",
		tuning.Strategy{Dimensions: dimensions, Generations: 36, Pairs: 40, Spread: 0.5, Rate: 1.2}, clearingTrial,
	},
	"sweeping": {
		"Sweeping", "is for a Careful pass with a Window, which must close the columns of a wide board one by one",
		tuning.Strategy{Dimensions: dimensions, Generations: 36, Pairs: 60, Spread: 0.6, Rate: 1.5}, sweepingTrial,
	},
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 || sets[os.Args[1]].trial == nil {
		log.Fatal("usage: tune scoring|clearing|sweeping FILE")
	}
	s := sets[os.Args[1]]
	best := s.strategy.Maximise(func(x []float64, seed uint64) float64 { return s.trial(weightsAt(x), seed) })
	source := fmt.Sprintf("package engine\n\n// %s %s.\nvar %[1]s = Weights{\n", s.variable, s.comment)
	for feature, w := range weightsAt(best) {
		source += fmt.Sprintf("%s: {%.2f, %.2f},\n", origin[feature].name, w.Late, w.Early)
	}
	if err := tuning.WriteSource(os.Args[2], "tune-drain", source+"}\n"); err != nil {
		log.Fatal(err)
	}
}

// weightsAt turns a point of the tuning into weights. A unit is about the feature's own size.
func weightsAt(x []float64) (w engine.Weights) {
	for feature, o := range origin {
		mean := (math.Abs(o.late) + math.Abs(o.early)) / 2
		w[feature].Late = float32(o.late + x[2*feature]*(math.Abs(o.late)+mean)/2)
		w[feature].Early = float32(o.early + x[2*feature+1]*(math.Abs(o.early)+mean)/2)
	}
	return w
}

// randomDeal returns a flat one in five colours.
func randomDeal(columns, rows int, seed uint64) *drain.State {
	const firstSeed = 1 << 20 // the benchmarks play seeds from 1
	state, _, err := drain.Start(game.Record{Seed: firstSeed + seed, Size: game.Size{W: columns, H: rows, D: 1}, Deal: "random"})
	if err != nil {
		log.Fatal(err)
	}
	return state.(*drain.State)
}

// deal returns a random deal, and a pass of a width that saves its commonest colour.
func deal(columns, rows, width int, seed uint64) (*engine.Beam, engine.Board, engine.Pass) {
	puzzle := randomDeal(columns, rows, seed)
	beam := engine.NewBeam(engine.NewFinder(puzzle.Board()))
	start := beam.Pack(puzzle)
	bricks := start.Tally()
	saved := 1 + slices.Index(bricks[1:], slices.Max(bricks[1:]))
	return beam, start, engine.Pass{Goal: engine.Goal{Moves: engine.Unlimited}, Width: width, Breadth: engine.MaxBreadth, Saved: saved}
}

func endless(int64) bool { return true }

// scoringTrial gives the whole solver a short time. What suits a much shorter one makes long searches worse.
func scoringTrial(w engine.Weights, seed uint64) float64 {
	const side, nodes = 15, 1_000_000
	return float64(search.Trial(randomDeal(side, side, seed), w, nodes))
}

// clearingTrial counts the bricks left against the share of the saved colour that went as one group.
func clearingTrial(w engine.Weights, seed uint64) float64 {
	const leastSide, sides, wholeGroupInBricks = 24, 25, 20
	side := leastSide + int(seed%sides)
	beam, start, pass := deal(side, side, 1, seed)
	pass.Weights, pass.Careful, pass.MustClear = w, true, true
	line, _ := beam.Run(start, pass, endless)
	end, points := beam.After(start, line.Spots)
	return wholeGroupInBricks*math.Sqrt(float64(points))/float64(start.Tally()[pass.Saved]) - float64(end.Tally()[0])
}

// sweepingTrial is on a board too low to be cleared every time. It counts the bricks left, and the points a little.
func sweepingTrial(w engine.Weights, seed uint64) float64 {
	const columns, rows, width, window, pointsPerBrick = 40, 11, 5, 8, 300
	beam, start, pass := deal(columns, rows, width, seed)
	pass.Weights, pass.Careful, pass.MustClear, pass.Saved, pass.Window = w, true, true, 0, window
	line, _ := beam.Run(start, pass, endless)
	end, points := beam.After(start, line.Spots)
	return float64(points)/pointsPerBrick - float64(end.Tally()[0])
}
