package search

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

var levels = []game.Strength{game.Easy, game.Normal, game.Hard, game.Max}

func advise(t testing.TB, state game.State, budget game.Budget, seed uint64) game.Advice {
	t.Helper()
	advice, err := New(game.Record{Seed: seed}).Advise(t.Context(), state, budget)
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestEveryLevelFinishesAnyMatchOnAnyBudget(t *testing.T) {
	aligntest.Check(t, func(t *rapid.T) {
		start, random := aligntest.AnyMatch(t)
		budgets := []game.Budget{{}, {Time: -1}, {Nodes: 1}, {Nodes: 200}, {Time: 50 * time.Microsecond}}
		opening := rapid.SampledFrom([]string{"", align.SwapOpening}).Draw(t, "opening")
		rule := rapid.SampledFrom([]string{align.FreeRule, align.FollowRule}).Draw(t, "rule")
		start = aligntest.Open(t, game.Record{Lattice: start.Lattice(), Target: start.Target(), Opening: opening, Rule: rule})
		for state := game.State(start); !state.Over(); {
			budget := budgets[random.IntN(len(budgets))]
			budget.Level, budget.Rung = levels[random.IntN(len(levels))], max(random.IntN(2*align.Rungs)-align.Rungs+1, 0)
			advice, err := New(game.Record{}).Advise(t.Context(), state, budget)
			if err != nil || len(advice.Reasons) == 0 {
				t.Fatalf("%+v gave %+v, %v", budget, advice, err)
			}
			if state, _, err = state.Play(advice.Move); err != nil {
				t.Fatalf("%+v: %v", budget, err)
			}
		}
	})
}

func TestMaxPlaysEndingsPerfectly(t *testing.T) {
	aligntest.Check(t, func(rt *rapid.T) {
		state := aligntest.Open(rt, aligntest.AnyEnding(rt, 6))
		if state.Free() > 6 {
			return
		}
		move := advise(t, state, aFewMilliseconds, 0).Move
		if got, want := 1-aligntest.Value(rt, aligntest.Then(rt, state, move)), aligntest.Value(rt, state); got != want {
			rt.Fatalf("its move leads to %v, and the best to %v", got, want)
		}
	})
}

func TestAdviceOnTheLargestLattice(t *testing.T) {
	state := aligntest.After(t, aligntest.Largest(t), 1, "0,0,0 63,31,31 9,9,9 62,30,30 20,9,0 61,29,29")
	for _, level := range levels[1:] {
		if got := advise(t, state, game.Budget{Level: level, Nodes: 1000}, 0); got.Move != "60,28,28" {
			t.Errorf("%v did not block: %+v", level, got)
		}
	}
}

func TestPlayRepeatsForASeedAndVariesBetweenSeeds(t *testing.T) {
	opening := func(level game.Strength, seed uint64) (moves [6]game.Move) {
		state := game.State(aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, ""))
		for i := range moves {
			moves[i] = advise(t, state, game.Budget{Level: level, Nodes: 1000}, seed).Move
			state, _, _ = state.Play(moves[i])
		}
		return moves
	}
	for _, level := range levels {
		if first, again := opening(level, 1), opening(level, 1); first != again {
			t.Errorf("%v: one seed gives %v and then %v", level, first, again)
		}
		different := map[[6]game.Move]bool{}
		for seed := range uint64(6) {
			different[opening(level, seed)] = true
		}
		if len(different) < 5 {
			t.Errorf("%v: six seeds give only %v", level, different)
		}
	}
}

func TestEasyTakesItsPointsButOverlooksSomeThreats(t *testing.T) {
	const threeInARow, tries = "0,0,0 4,4,2 1,0,0 0,3,4 2,0,0", 40
	board := aligntest.Builtin(t, "cube-5")
	taken, blocked := 0, 0
	for seed := range uint64(tries) {
		easy := game.Budget{Level: game.Easy}
		taken += oneIf(advise(t, aligntest.After(t, board, 20, threeInARow+" 3,1,3"), easy, seed).Move == "3,0,0")
		blocked += oneIf(advise(t, aligntest.After(t, board, 20, threeInARow), easy, seed).Move == "3,0,0")
	}
	if taken != tries || blocked < tries/4 || blocked > tries*3/4 {
		t.Errorf("in %d tries it scored %d times and blocked %d", tries, taken, blocked)
	}
}

func TestNoAdviceAfterTheEnd(t *testing.T) {
	state := aligntest.After(t, aligntest.Builtin(t, "cube-4"), 1, "0,0,0 0,1,0 1,0,0 1,1,0 2,0,0 2,1,0 3,0,0")
	if _, err := New(game.Record{}).Advise(t.Context(), state, aFewMilliseconds); !errors.Is(err, game.ErrOver) {
		t.Errorf("got %v", err)
	}
}

func TestCancellingEndsALongSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	time.AfterFunc(10*time.Millisecond, cancel)
	state := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, "")
	if _, err := New(game.Record{}).Advise(ctx, state, game.Budget{Level: game.Max, Time: time.Hour}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestReasons(t *testing.T) {
	board := aligntest.Box(t, lattice.Design{Align: 4}, 9, 9, 1)
	for want, test := range map[string]struct {
		target      int
		moves, last string
	}{
		"wins-match 0":       {1, "0,0,0 8,8,0 1,0,0 6,7,0 2,0,0 8,5,0", "3,0,0"},
		"blocks-win 0":       {1, "0,0,0 8,8,0 1,0,0 6,7,0 2,0,0", "3,0,0"},
		"blocks 3":           {0, "0,0,0 8,8,0 1,0,0 6,7,0 2,0,0", "3,0,0"},
		"scores 3":           {0, "0,0,0 4,0,0 1,0,0 6,7,0 2,0,0 8,5,0", "3,0,0"},
		"scores 3, blocks 3": {0, "0,0,0 4,0,0 1,0,0 5,0,0 2,0,0 6,0,0", "3,0,0"},
		"blocks 1":           {0, "0,0,0 8,8,0 1,0,0 6,7,0 2,0,0 8,5,0 3,0,0", "4,0,0"},
		"makes-fork 2":       {0, "1,0,0 8,8,0 2,0,0 6,7,0", "3,0,0"},
		"makes-threat 1":     {0, "0,0,0 8,8,0 1,0,0 6,7,0", "2,0,0"},
		"prevents-fork 2":    {0, "1,0,0 8,8,0 2,0,0", "3,0,0"},
		"builds 0":           {0, "", "4,4,0"},
	} {
		before := aligntest.After(t, board, test.target, test.moves)
		var facts []string
		for _, reason := range explain(before, game.Move(test.last), foresight{}) {
			facts = append(facts, fmt.Sprint(reason.Kind, " ", reason.Number))
		}
		if got := strings.Join(facts, ", "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	state := aligntest.After(t, aligntest.Builtin(t, "cube-4"), 1, longWins[14])
	if got := advise(t, state, aFewMilliseconds, 0).Reasons[0]; got.Kind != WinsIn || got.Number != 14 {
		t.Errorf("got %+v", got)
	}
}

func TestReasonsHoldTheirRowsInOrder(t *testing.T) {
	board := aligntest.Box(t, lattice.Design{Align: 4}, 9, 9, 1)
	state := aligntest.After(t, board, 0, "0,0,0 8,8,0 1,0,0 6,7,0 3,0,0 8,5,0 4,0,0 5,8,0 2,2,0 7,6,0 2,3,0 6,4,0")
	want := []game.Reason{
		{Kind: Scores, Number: 4, Groups: [][]int{{0, 1, 2, 3, 4}}},
		{Kind: MakesFork, Number: 2, Groups: [][]int{{2, 3, 4, 5}, {2, 11, 20, 29}}},
	}
	if got := explain(state, "2,0,0", foresight{}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func BenchmarkCancel(b *testing.B) {
	state := aligntest.After(b, aligntest.Builtin(b, "cube-5"), 20, "")
	var waited time.Duration
	for b.Loop() {
		ctx, cancel := context.WithCancel(b.Context())
		cancelled := make(chan time.Time, 1)
		time.AfterFunc(50*time.Millisecond, func() { cancelled <- time.Now(); cancel() })
		if _, err := New(game.Record{}).Advise(ctx, state, game.Budget{Level: game.Max, Time: time.Hour}); err == nil {
			b.Fatal("the search ended by itself")
		}
		waited += time.Since(<-cancelled)
	}
	b.ReportMetric(waited.Seconds()*1000/float64(b.N), "ms-to-stop")
}
