// Command tune remakes the numbers of 2048's search.
//
//	tune networks FILE   the networks of the classic board
//	tune weights FILE    the weights that value any board, as Go source
//	tune risk FILE       the models that turn a worth into a chance to survive, as Go source
//
// All are seeded, and give the same result on any number of cores.
package main

import (
	"bytes"
	"log"
	"os"
	"runtime"

	"tetrad/game"
	"tetrad/game/internal/effort"
	"tetrad/game/internal/tuning"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/engine"
	"tetrad/game/slide/internal/layout"
)

// trainingMoves is the self-play that each stage's network learns from.
var trainingMoves = [engine.Stages]int64{120_000_000, 400_000_000}

func main() {
	log.SetFlags(0)
	commands := map[string]func(path string) error{
		"networks": trainNetworks,
		"weights":  func(path string) error { return tuning.WriteSource(path, "tune-2048", tuneWeights()) },
		"risk":     func(path string) error { return tuning.WriteSource(path, "tune-2048", fitRisk()) },
	}
	if len(os.Args) != 3 || commands[os.Args[1]] == nil {
		log.Fatal("usage: tune networks|weights|risk FILE")
	}
	if err := commands[os.Args[1]](os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func trainNetworks(path string) error {
	networks := engine.NewNetworks()
	effort.Parallel(make([]struct{}, runtime.GOMAXPROCS(0)), engine.Stages, func(_ struct{}, stage int) bool {
		networks.Train(stage, trainingMoves[stage])
		log.Printf("stage %d of %d is trained", stage+1, engine.Stages)
		return true
	})
	var file bytes.Buffer
	if err := networks.Write(&file); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

func layoutOf(setup game.Record) *layout.Layout {
	state, _, err := slide.Start(setup)
	if err != nil {
		log.Fatal(err)
	}
	return layout.New(state.(*slide.State).Board(), false)
}

func flat(width, height int) game.Record {
	return game.Record{Size: game.Size{W: width, H: height, D: 1}}
}
