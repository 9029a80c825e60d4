package search

import (
	"math/rand/v2"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/game/align/internal/arena"
)

func computer(tb testing.TB, budget game.Budget) arena.Player {
	return func(state *align.State, seed uint64) game.Move { return advise(tb, state, budget, seed).Move }
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	start := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, "")
	for l := game.Normal; l <= game.Hard; l++ {
		if got := arena.Share(start, computer(t, game.Budget{Level: l}), computer(t, game.Budget{Level: l - 1}), 10, 1); got < 70 {
			t.Errorf("%v takes %v%% from %v", l, got, l-1)
		}
	}
}

// scattered returns a position after some random moves.
func scattered(b *testing.B, state *align.State, moves int) *align.State {
	for _, cell := range rand.New(rand.NewPCG(1, 1)).Perm(state.Lattice().Len())[:moves] {
		state = aligntest.Play(b, state, cell)
	}
	return state
}

const middleGame = "2,2,2 1,1,1 1,3,1 3,1,3 2,2,1 2,2,3 3,3,1 2,3,1 1,2,3 3,2,1"

func BenchmarkNodes(b *testing.B) {
	const nodes = 100_000
	state := aligntest.After(b, aligntest.Builtin(b, "cube-5"), 20, middleGame)
	for b.Loop() {
		advise(b, state, game.Budget{Level: game.Max, Nodes: nodes}, 0)
	}
	b.ReportMetric(nodes*float64(b.N)/b.Elapsed().Seconds(), "nodes/s")
}

func BenchmarkMove(b *testing.B) {
	for name, state := range map[string]*align.State{
		"cube-5":      aligntest.After(b, aligntest.Builtin(b, "cube-5"), 20, middleGame),
		"65536-cells": scattered(b, aligntest.After(b, aligntest.Largest(b), 20, ""), 1000),
	} {
		for l := game.Easy; l <= game.Max; l++ {
			b.Run(name+"/"+l.String(), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					advise(b, state, game.Budget{Level: l, Time: 100 * time.Millisecond}, 0)
				}
			})
		}
	}
}
