package review_test

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/review"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

// sweepNodes is about what the first sweep's 25 ms gives a move of Align.
const sweepNodes = 10_000

// alignPlan is the usual plan, with nodes in place of its 25, 150 and 300 ms.
var alignPlan = review.Plan{
	Sweeps: []review.Sweep{
		{Each: game.Budget{Level: game.Max, Nodes: sweepNodes}},
		{Each: game.Budget{Level: game.Max, Nodes: 6 * sweepNodes}},
	},
	Recheck: game.Budget{Level: game.Max, Nodes: 12 * sweepNodes},
}

// match returns a match of the computer against itself. No tuner uses these seeds.
func match(b *testing.B, n int, budget game.Budget) game.Record {
	record := align.Defaults()
	record.Lattice, _ = lattice.Builtin([]string{"cube-5", "hex-wide", "kepler-large"}[n%3])
	record.Seed = 0x7e71e0000 + uint64(n)
	if n%2 == 1 {
		record.Opening = align.SwapOpening
	}
	return selfPlay(b, record, budget, math.MaxInt)
}

// BenchmarkFirstGraph times the first sweep, after which the whole graph is on show.
func BenchmarkFirstGraph(b *testing.B) {
	slide, _ := games.Find("2048")
	duel := align.Defaults()
	duel.Target = 0
	huge := duel
	huge.Lattice = new(lattice.Lattice)
	if err := huge.Lattice.UnmarshalJSON([]byte(`{"mesh": "cubic", "shape": "box", "size": [64, 32, 32]}`)); err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name   string
		record game.Record
		level  game.Strength
		moves  int
	}{
		{"align-40", duel, game.Hard, 40},
		{"align-65536-cells", huge, game.Normal, 100},
		{"2048-2000", slide.Defaults(), game.Max, 2000},
		{"2048-20000", slide.DefaultsFor(lattice.Cubic, game.Size{W: 8, H: 8, D: 1}), game.Normal, 20_000},
	} {
		b.Run(c.name, func(b *testing.B) {
			record := selfPlay(b, c.record, game.Budget{Level: c.level, Nodes: 20_000}, c.moves)
			_, g := open(b, record)
			judged := 0
			for b.Loop() {
				ctx, stop := context.WithCancel(b.Context())
				_, _ = review.Run(ctx, g.ForReview(), record, review.Usual(len(record.Moves)), func(r review.Review) {
					if r.Swept {
						judged = len(slices.DeleteFunc(r.Moves, func(m review.Move) bool { return !m.Judged }))
						stop()
					}
				})
				stop()
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/graph")
			b.ReportMetric(float64(len(record.Moves)), "moves")
			b.ReportMetric(float64(judged), "judged")
			b.ReportMetric(float64(memory.Sys>>20), "MB")
		})
	}
}

// BenchmarkCalibration asks how well the chances predict the results of hard against itself.
// Each position is valued from the moves up to it alone, as it is before any later finding corrects it.
func BenchmarkCalibration(b *testing.B) {
	var moves, squares, near70, won float64
	for n := 0; b.Loop(); n++ {
		record := match(b, n, game.Budget{Level: game.Hard, Time: time.Minute})
		session, g := open(b, record)
		winner, evaluator := session.Outcome().Winner, g.NewEvaluator(record)
		for i, move := range record.Moves {
			session.Seek(i)
			c, err := evaluator.Evaluate(b.Context(), session.State(), move, alignPlan.Sweeps[0].Each)
			if err != nil {
				b.Fatal(err)
			}
			result := map[int]float64{0: 0.5, session.State().Turn() + 1: 1}[winner]
			miss := c.Played.Value - result
			moves, squares = moves+1, squares+miss*miss
			if math.Abs(c.Played.Value-0.7) <= 0.05 {
				near70, won = near70+1, won+result
			}
		}
	}
	b.ReportMetric(squares/moves, "brier")
	b.ReportMetric(100*won/near70, "%won-near-70")
}

// BenchmarkFalseBlunders counts the moves of max that a review calls blunders.
func BenchmarkFalseBlunders(b *testing.B) {
	var moves, blunders int
	for n := 0; b.Loop(); n++ {
		r := run(b, match(b, n, game.Budget{Level: game.Max, Nodes: sweepNodes}), alignPlan)
		moves, blunders = moves+len(r.Moves), blunders+r.Summary(0).Counts[review.Blunder]+r.Summary(1).Counts[review.Blunder]
	}
	b.ReportMetric(100*float64(blunders)/float64(moves), "%blunders")
}

// BenchmarkPlantedBlunders spoils one move of each match's winner, lets max play on, and counts those that a review calls blunders.
func BenchmarkPlantedBlunders(b *testing.B) {
	budget := game.Budget{Level: game.Max, Nodes: sweepNodes / 4}
	var planted, blunders, blamed float64
	for n := 0; b.Loop(); n++ {
		record, at, ok := plant(b, match(b, n, budget), rand.New(rand.NewPCG(uint64(n), 7)))
		if !ok {
			continue
		}
		verdict := run(b, selfPlay(b, record, budget, math.MaxInt), alignPlan).Moves[at].Verdict
		planted++
		blunders += map[bool]float64{true: 1}[verdict == review.Blunder]
		blamed += map[bool]float64{true: 1}[verdict >= review.Mistake]
	}
	b.ReportMetric(planted, "planted")
	b.ReportMetric(100*blunders/planted, "%blunders")
	b.ReportMetric(100*blamed/planted, "%mistakes-or-worse")
}

// plant ends a match with a random move of its winner's, which turns four playouts won into four lost,
// both in quick play and in strong. The review's own values have no part in choosing it.
func plant(b *testing.B, record game.Record, random *rand.Rand) (spoilt game.Record, at int, ok bool) {
	const playouts = 4
	session, _ := open(b, record)
	winner := session.Outcome().Winner
	wins := func(record game.Record, seat int, nodes int64) bool {
		for seed := range uint64(playouts) {
			record.Seed = seed
			ended, _ := open(b, selfPlay(b, record, game.Budget{Level: game.Max, Nodes: nodes + 100*int64(seed)}, math.MaxInt))
			if ended.Outcome().Winner != seat {
				return false
			}
		}
		return true
	}
	for _, at := range random.Perm(len(record.Moves)) {
		session.Seek(at)
		if session.State().Turn()+1 != winner {
			continue
		}
		sound, moves := record, session.State().Moves()
		sound.Moves = record.Moves[:at+1]
		spoilt = record
		spoilt.Moves = append(slices.Clone(record.Moves[:at]), moves[random.IntN(len(moves))])
		turns := func(nodes int64) bool { return wins(spoilt, 3-winner, nodes) && wins(sound, winner, nodes) }
		if turns(300) && turns(3000) {
			return spoilt, at, true
		}
	}
	return record, 0, false
}
