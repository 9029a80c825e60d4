package search

import (
	"math/rand/v2"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

// player chooses a cell. The seed is that of the match.
type player func(state *align.State, seed uint64) int

func computer(tb testing.TB, budget game.Budget) player {
	return func(state *align.State, seed uint64) int {
		cell, _ := choose(tb.Context(), state, budget, seed)
		return cell
	}
}

func level(tb testing.TB, level game.Level) player {
	return computer(tb, game.Budget{Level: level, Time: time.Minute})
}

// greedy takes or blocks the most points. After that it weighs the open windows
// through a cell, four times more for each sphere, and its own a quarter more.
func greedy(state *align.State, seed uint64) int {
	random := rand.New(rand.NewPCG(seed, uint64(state.Free())))
	best, most := 0, -1.0
	for cell := range state.Lattice().Len() {
		if state.Owner(cell) != 0 {
			continue
		}
		worth := random.Float64() / 8
		for seat, weight := range [2]float64{1.25, 1} {
			owner := (state.Turn() ^ seat) + 1
			worth += weight * 100 * float64(state.Gain(cell, owner))
			for _, others := range openWindows(state, cell, owner) {
				worth += weight * float64(int(1)<<(2*(state.Lattice().Align()-1-len(others))))
			}
		}
		if worth > most {
			best, most = cell, worth
		}
	}
	return best
}

// share plays each of games/2 openings, a random sphere each, from both sides,
// first to 20. It returns the percentage that a takes, a draw counting half.
func share(tb testing.TB, board *lattice.Lattice, a, b player, games int) float64 {
	halves := 0
	for number := range games {
		seed, seatOfA := uint64(number/2), number%2
		state := aligntest.After(tb, board, 20, "")
		for _, cell := range rand.New(rand.NewPCG(seed, 0)).Perm(board.Len())[:2] {
			state = aligntest.Play(tb, state, cell)
		}
		for !state.Over() {
			state = aligntest.Play(tb, state, [2]player{a, b}[state.Turn()^seatOfA](state, seed))
		}
		switch state.Winner() {
		case seatOfA + 1:
			halves += 2
		case 0:
			halves++
		}
	}
	return 50 * float64(halves) / float64(games)
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	board := aligntest.Builtin(t, "cube-5")
	for l := game.Normal; l <= game.Hard; l++ {
		if got := share(t, board, level(t, l), level(t, l-1), 10); got < 70 {
			t.Errorf("%v takes %v%% from %v", l, got, l-1)
		}
	}
}

// BenchmarkStrength takes about ten minutes; run it with -benchtime 1x -timeout 0.
func BenchmarkStrength(b *testing.B) {
	for _, match := range []struct {
		name           string
		strong, weaker player
	}{
		{"normal-easy", level(b, game.Normal), level(b, game.Easy)},
		{"hard-normal", level(b, game.Hard), level(b, game.Normal)},
		{"max20ms-hard", computer(b, game.Budget{Level: game.Max, Time: 20 * time.Millisecond}), level(b, game.Hard)},
		{"max100ms-greedy", computer(b, game.Budget{Level: game.Max, Time: 100 * time.Millisecond}), greedy},
	} {
		for _, name := range []string{"cube-5", "hex-wide", "kepler-hollow"} {
			b.Run(match.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(share(b, aligntest.Builtin(b, name), match.strong, match.weaker, 100), "%taken")
				}
			})
		}
	}
}

func BenchmarkNodes(b *testing.B) {
	const nodes = 100_000
	state := aligntest.After(b, aligntest.Builtin(b, "cube-5"), 20, "2,2,2 1,1,1 1,3,1 3,1,3 2,2,1 2,2,3 3,3,1 2,3,1 1,2,3 3,2,1")
	for b.Loop() {
		choose(b.Context(), state, game.Budget{Level: game.Max, Nodes: nodes}, 0)
	}
	b.ReportMetric(nodes*float64(b.N)/b.Elapsed().Seconds(), "nodes/s")
}

func BenchmarkMove(b *testing.B) {
	for name, state := range map[string]*align.State{
		"cube-5":      scattered(b, aligntest.Builtin(b, "cube-5"), 20, 10),
		"65536-cells": scattered(b, aligntest.Largest(b), 20, 1000),
	} {
		for l := game.Easy; l <= game.Max; l++ {
			b.Run(name+"/"+l.String(), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					choose(b.Context(), state, game.Budget{Level: l, Time: 100 * time.Millisecond}, 0)
				}
			})
		}
	}
}

func BenchmarkFairness(b *testing.B) {
	for _, name := range lattice.BuiltinNames() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				result, err := Fairness(b.Context(), aligntest.Builtin(b, name), 20, 200)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(result.FirstWins), "first")
				b.ReportMetric(float64(result.SecondWins), "second")
				b.ReportMetric(float64(result.Draws), "draws")
				b.ReportMetric(result.MeanMargin, "margin")
				b.ReportMetric(result.MeanWinningScore, "winning-score")
			}
		})
	}
}
