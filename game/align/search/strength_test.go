package search

import (
	"math/rand/v2"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/game/align/internal/arena"
	"tetrad/game/align/internal/engine"
)

func computer(tb testing.TB, budget game.Budget) arena.Player {
	return func(state *align.State, seed uint64) game.Move { return advise(tb, state, budget, seed).Move }
}

// Against itself a level takes about 50%, so each bound fails if two levels play alike.
// The searches get small budgets, to be quick; "make align-strength" plays them in full.
func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	start := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, "")
	budgets := []game.Budget{{Level: game.Easy}, {Level: game.Normal}, {Level: game.Hard, Nodes: 200}, {Level: game.Max, Nodes: 2000}}
	for i, strong := range budgets[1:] {
		if got := arena.Share(start, computer(t, strong), computer(t, budgets[i]), 20, 1); got < 65 {
			t.Errorf("%v takes %v%% from %v", strong.Level, got, budgets[i].Level)
		}
	}
}

func TestOnlyMaxUsesALargeBudget(t *testing.T) {
	state := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, middleGame)
	for level, want := range map[game.Strength]bool{game.Hard: false, game.Max: true} {
		small := computer(t, game.Budget{Level: level, Nodes: engine.Hard.Nodes})
		large := computer(t, game.Budget{Level: level, Nodes: 4 * engine.Hard.Nodes})
		differs := false
		for next := state; !next.Over() && !differs; {
			move := small(next, 1)
			differs, next = move != large(next, 1), arena.After(next, move)
		}
		if differs != want {
			t.Errorf("%v: a larger budget changes a move: %v, want %v", level, differs, want)
		}
	}
}

func TestEachOfTheLowRungsBeatsTheOneBelow(t *testing.T) {
	start := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, "")
	for rung := 2; rung <= 3; rung++ {
		if got := arena.Share(start, computer(t, game.Budget{Rung: rung}), computer(t, game.Budget{Rung: rung - 1}), 30, 1); got < 65 {
			t.Errorf("rung %d takes %v%% from the one below", rung, got)
		}
	}
}

func TestABeginnerWhoFillsALayerBeatsTheFirstRung(t *testing.T) {
	const games = 40
	start := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, "")
	rowByRow := func(state *align.State, _ uint64) game.Move { return state.Moves()[0] }
	if got := arena.Share(start, rowByRow, computer(t, game.Budget{Rung: 1}), games, 1); got < 75 {
		t.Errorf("the beginner takes %v%%", got)
	}
}

func TestTheLadderRisesFromEasyToMax(t *testing.T) {
	for rung := 2; rung <= align.Rungs; rung++ {
		if LevelOf(rung) < LevelOf(rung-1) {
			t.Errorf("rung %d is stored as %v, after %v", rung, LevelOf(rung), LevelOf(rung-1))
		}
	}
	state := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, middleGame)
	top, best := advise(t, state, game.Budget{Rung: align.Rungs, Nodes: 5000}, 1), advise(t, state, game.Budget{Level: game.Max, Nodes: 5000}, 1)
	if LevelOf(1) != game.Easy || LevelOf(align.Rungs) != game.Max || top.Move != best.Move {
		t.Errorf("the ladder goes from %v to %v, and its top plays %v for %v", LevelOf(1), LevelOf(align.Rungs), top.Move, best.Move)
	}
}

func TestHardStopsAPlaneFromBeingFilled(t *testing.T) {
	start := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, "")
	hard, lost := computer(t, game.Budget{Level: game.Hard}), 0.0
	for _, script := range arena.Scripts {
		for seed := range uint64(3) {
			lost += arena.Play(start, [2]arena.Player{script.On(start.Lattice()), hard}, seed)
		}
	}
	if lost > 1 {
		t.Errorf("moving second, hard lost %v games of %d", lost, 3*len(arena.Scripts))
	}
}

func TestTheSwapOpeningVariesAndTakesOnlyAStrongSphere(t *testing.T) {
	for name, target := range map[string]int{"by the book": 20, "by search": 19} {
		t.Run(name, func(t *testing.T) {
			answer := func(moves string, seed uint64) game.Move {
				record := game.Record{Target: target, Opening: align.SwapOpening, Moves: aligntest.Moves(moves)}
				return advise(t, aligntest.Open(t, record), game.Budget{Level: game.Max, Nodes: 2000}, seed).Move
			}
			firsts := map[game.Move]bool{}
			for seed := range uint64(12) {
				firsts[answer("", seed)] = true
				if got := answer("2,2,2", seed); got != align.Swap {
					t.Errorf("it answered the centre with %v", got)
				}
				if answer("2,0,0", seed) == align.Swap {
					t.Error("it took over the middle of an edge")
				}
			}
			if len(firsts) < 6 || firsts["2,2,2"] {
				t.Errorf("it opened with %v", firsts)
			}
		})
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

func TestWeakOpponentsMissSlantingRowsMoreThanFlatOnes(t *testing.T) {
	const tries = 60
	blocks := func(rung int, moves string, block game.Move) (count int) {
		state := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 1, moves)
		for seed := range uint64(tries) {
			count += oneIf(advise(t, state, game.Budget{Rung: rung}, seed).Move == block)
		}
		return count
	}
	const flat, slanting = "0,0,0 4,4,2 1,0,0 0,3,4 2,0,0", "0,0,0 4,4,2 1,0,1 0,3,4 2,0,2"
	for rung := 1; rung <= 2; rung++ {
		if seen, unseen := blocks(rung, flat, "3,0,0"), blocks(rung, slanting, "3,0,3"); seen < 2*unseen+5 {
			t.Errorf("in %d tries rung %d blocks a flat row %d times, and a slanting one %d times", tries, rung, seen, unseen)
		}
	}
	if got := blocks(6, slanting, "3,0,3"); got != tries {
		t.Errorf("rung 6 blocks only %d times", got)
	}
}
