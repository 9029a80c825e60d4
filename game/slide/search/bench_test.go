package search

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/slide"
)

const games = 30

// playGames plays the seeds from 1 up, each to its end or to the goal, and reports on the largest tiles.
func playGames(b *testing.B, setup game.Record, goal int, pick func(*slide.State) game.Move) {
	b.Helper()
	var tiles []int
	moves := 0
	for b.Loop() {
		tiles, moves = nil, 0
		for seed := range games {
			s, _ := start(b, setup.Redealt(uint64(seed+1)))
			for ; !s.Over() && s.Best() < goal; moves++ {
				s = play(b, s, pick(s))
			}
			tiles = append(tiles, s.Best())
		}
	}
	slices.Sort(tiles)
	for _, tile := range []int{2048, 8192, 16384} {
		if below, _ := slices.BinarySearch(tiles, tile); tile <= goal {
			b.ReportMetric(float64(games-below), fmt.Sprintf("of-%d-reach-%d", games, tile))
		}
	}
	b.ReportMetric(float64(tiles[games/2]), "median-tile")
	b.ReportMetric(float64(moves)/float64(games), "moves/game")
}

func advised(b *testing.B, setup game.Record, budget game.Budget) func(*slide.State) game.Move {
	adviser := New(setup)
	return func(s *slide.State) game.Move { return advise(b, adviser, s, budget).Move }
}

// BenchmarkStrength takes a quarter of an hour; run it with -benchtime 1x.
func BenchmarkStrength(b *testing.B) {
	setup := slide.Defaults()
	playGames(b, setup, 16384, advised(b, setup, game.Budget{Level: game.Max, Time: 5 * time.Millisecond}))
}

// BenchmarkStrengthByNodes is far quicker than BenchmarkStrength, and its results are the same on every run.
func BenchmarkStrengthByNodes(b *testing.B) {
	setup := slide.Defaults()
	playGames(b, setup, 16384, advised(b, setup, game.Budget{Level: game.Max, Nodes: 20_000}))
}

func BenchmarkLevels(b *testing.B) {
	for _, level := range []game.Strength{game.Easy, game.Normal, game.Hard} {
		b.Run(level.String(), func(b *testing.B) {
			setup := slide.Defaults()
			playGames(b, setup, 8192, advised(b, setup, game.Budget{Level: level, Nodes: ample}))
		})
	}
}

// BenchmarkBoards shows how hard each board is, for a random player and for two levels.
func BenchmarkBoards(b *testing.B) {
	for _, setup := range slide.Offers() {
		b.Run(boardName(setup)+"/random", func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			playGames(b, setup, 2048, func(s *slide.State) game.Move {
				moves := s.Moves()
				return moves[random.IntN(len(moves))]
			})
		})
		for _, level := range []game.Strength{game.Easy, game.Normal} {
			b.Run(boardName(setup)+"/"+level.String(), func(b *testing.B) {
				playGames(b, setup, 2048, advised(b, setup, game.Budget{Level: level, Nodes: ample}))
			})
		}
	}
}
