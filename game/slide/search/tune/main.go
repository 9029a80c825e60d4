// Command tune remakes the numbers of 2048's search, and writes them as Go source.
//
//	tune weights FILE   the weights of a position's worth
//	tune risk FILE      the models that turn a worth into a chance to survive
//
// Both are seeded, and give the same result on any number of cores.
package main

import (
	"log"
	"os"

	"tetrad/game"
	"tetrad/game/internal/tuning"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/layout"
)

func main() {
	log.SetFlags(0)
	commands := map[string]func() string{"weights": tuneWeights, "risk": fitRisk}
	if len(os.Args) != 3 || commands[os.Args[1]] == nil {
		log.Fatal("usage: tune weights|risk FILE")
	}
	if err := tuning.WriteSource(os.Args[2], "tune-2048", commands[os.Args[1]]()); err != nil {
		log.Fatal(err)
	}
}

func layoutOf(setup game.Record) *layout.Layout {
	state, _, err := slide.Start(setup)
	if err != nil {
		log.Fatal(err)
	}
	return layout.New(state.(*slide.State).Board(), false)
}
