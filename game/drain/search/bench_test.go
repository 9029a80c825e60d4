package search

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/drain"
)

var (
	boardsFolder = flag.String("drain.boards", os.Getenv("TETRAD_SAMEGAME"), "folder of the standard SameGame boards, 01.txt to 20.txt")
	boardTime    = flag.Duration("drain.time", 10*time.Second, "time for each board in BenchmarkStandardBoards")
)

var standardSize = game.Size{W: 15, H: 15, D: 1}

// solveAll reports how the solver does on some boards. Every line is replayed under the plain rules.
func solveAll(b *testing.B, boards []game.Record, budget game.Budget) {
	var scores []int
	var total, cleared, left float64
	var longest time.Duration
	for b.Loop() {
		for _, options := range boards {
			state, setup := deal(b, options)
			began := time.Now()
			_, end := advise(b, New(setup), state, budget)
			longest = max(longest, time.Since(began))
			scores = append(scores, end.Scores()[0])
			total, left = total+float64(end.Scores()[0]), left+float64(end.Remaining())
			if end.Remaining() == 0 {
				cleared++
			}
		}
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	games := float64(len(scores))
	b.Log(scores[:len(boards)])
	b.ReportMetric(total/float64(b.N), "total")
	b.ReportMetric(total/games, "mean")
	b.ReportMetric(100*cleared/games, "%cleared")
	b.ReportMetric(left/games, "bricks-left")
	b.ReportMetric(longest.Seconds(), "longest-s")
	b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
}

func deals(n int, options game.Record) []game.Record {
	records := make([]game.Record, n)
	for i := range records {
		records[i] = options.Redealt(uint64(i + 1))
	}
	return records
}

func BenchmarkStandardBoards(b *testing.B) {
	if *boardsFolder == "" {
		b.Skip("name the folder of the 20 boards with -drain.boards or TETRAD_SAMEGAME")
	}
	boards := make([]game.Record, 20)
	for i := range boards {
		text, err := os.ReadFile(filepath.Join(*boardsFolder, fmt.Sprintf("%02d.txt", i+1)))
		if err != nil {
			b.Fatal(err)
		}
		if boards[i].Board, err = drain.ReadBoard(string(text)); err != nil {
			b.Fatal(err)
		}
	}
	solveAll(b, boards, game.Budget{Level: game.Max, Time: *boardTime})
}

// BenchmarkRandomDeals plays boards of the standard kind. Its scores are the same on every run.
func BenchmarkRandomDeals(b *testing.B) {
	for level := game.Easy; level <= game.Max; level++ {
		b.Run(level.String(), func(b *testing.B) {
			solveAll(b, deals(20, game.Record{Size: standardSize, Deal: "random"}), game.Budget{Level: level, Nodes: 4_000_000})
		})
	}
}

// BenchmarkDeepColours looks for the colours in which the deep board is as hard as the flat one.
func BenchmarkDeepColours(b *testing.B) {
	kinds := []game.Record{drain.Defaults()}
	for colours := 3; colours <= 8; colours++ {
		deep := drain.Offers()[1]
		deep.Colours = colours
		kinds = append(kinds, deep)
	}
	for _, options := range kinds {
		options.Deal = "random"
		for level := game.Easy; level <= game.Hard; level++ {
			b.Run(fmt.Sprintf("%v/colours=%d/%v", options.Size, options.Colours, level), func(b *testing.B) {
				solveAll(b, deals(20, options), game.Budget{Level: level, Nodes: 500_000})
			})
		}
	}
}

func BenchmarkHint(b *testing.B) {
	for _, size := range []game.Size{{W: 16, H: 16, D: 1}, {W: 6, H: 6, D: 6}, {W: 24, H: 24, D: 1}, {W: 40, H: 40, D: 1}, {W: 64, H: 16, D: 1}, {W: 64, H: 64, D: 1}} {
		b.Run(size.String(), func(b *testing.B) {
			solveAll(b, deals(3, game.Record{Size: size}), game.Budget{Level: game.Max, Time: 700 * time.Millisecond})
		})
	}
}

// BenchmarkCancel measures how long a search of the largest board goes on after it is cancelled.
func BenchmarkCancel(b *testing.B) {
	const wait = 100 * time.Millisecond
	state, setup := deal(b, game.Record{Size: game.Size{W: 64, H: 64, D: 1}})
	adviser := New(setup)
	var late time.Duration
	for b.Loop() {
		ctx, cancel := context.WithTimeout(b.Context(), wait)
		deadline, _ := ctx.Deadline()
		if _, err := adviser.Advise(ctx, state, game.Budget{Level: game.Max, Time: time.Hour}); err == nil {
			b.Fatal("the search ended by itself")
		}
		late += time.Since(deadline)
		cancel()
	}
	b.ReportMetric(late.Seconds()*1000/float64(b.N), "ms-late")
}
