package search

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

func TestFairnessOfBoardsWithAKnownOutcome(t *testing.T) {
	for name, test := range map[string]struct {
		board *lattice.Lattice
		want  Result
	}{
		"a single row": {aligntest.Box(t, lattice.Design{Align: 4}, 4, 1, 1), Result{Games: 10, Draws: 10}},
		"three in a cube of three": {
			aligntest.Box(t, lattice.Design{Align: 3, Diagonals: true}, 3, 3, 3),
			Result{Games: 10, FirstWins: 10, MeanMargin: 2, MeanWinningScore: 2},
		},
	} {
		got, err := quickFairness(t.Context(), test.board, 1, 10)
		if got.Moves, got.Threats, got.Answered = 0, 0, 0; got != test.want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, test.want)
		}
	}
}

func TestFairnessRepeatsItselfWithVariedGames(t *testing.T) {
	board := aligntest.Builtin(t, "kepler-hollow")
	first, err := quickFairness(t.Context(), board, 20, 12)
	if again, _ := quickFairness(t.Context(), board, 20, 12); err != nil || first != again || first.FirstWins == 0 || first.SecondWins == 0 {
		t.Errorf("got %+v, %v and then %+v", first, err, again)
	}
}

func TestFairnessErrors(t *testing.T) {
	board := aligntest.Builtin(t, "cube-4")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result, err := quickFairness(ctx, board, 20, 10); !errors.Is(err, context.Canceled) || result.Games != 0 {
		t.Errorf("once cancelled: %+v, %v", result, err)
	}
	if _, err := quickFairness(t.Context(), board, 20, 0); err == nil {
		t.Error("a test of no games was accepted")
	}
	if _, err := quickFairness(t.Context(), aligntest.Box(t, lattice.Design{Align: 4}, 3, 3, 3), 20, 10); err == nil {
		t.Error("a board with no line was accepted")
	}
}

func TestTheSwapOpeningIsPlayedAndReported(t *testing.T) {
	// Whoever has the first sphere wins here, so the second player must swap.
	board := aligntest.Box(t, lattice.Design{Align: 3, Diagonals: true}, 3, 3, 3)
	var reported []int
	test := FairnessTest{
		Match: game.Record{Lattice: board, Target: 1, Opening: align.SwapOpening}, Games: 3, Nodes: 3000,
		Progress: func(r Result) { reported = append(reported, r.Games) },
	}
	if got, err := test.Run(t.Context()); err != nil || got.FirstShare() != 0 || !slices.Equal(reported, []int{1, 2, 3}) {
		t.Errorf("got %+v, %v after reports %v", got, err, reported)
	}
}

func TestEveryBuiltinBoardIsKnownByItsCells(t *testing.T) {
	for _, name := range lattice.BuiltinNames() {
		design := aligntest.Builtin(t, name).Design()
		design.Name = "a copy"
		renamed := aligntest.Box(t, design, 0, 0, 0)
		plain, ok := KnownFairness(game.Record{Lattice: renamed, Target: 20})
		if swap, _ := KnownFairness(game.Record{Lattice: renamed, Target: 20, Opening: align.SwapOpening}); !ok || plain.Games == 0 || swap.Games == 0 || plain == swap {
			t.Errorf("%s: %+v and %+v", name, plain, swap)
		}
		if _, ok := KnownFairness(game.Record{Lattice: renamed, Target: 19}); ok {
			t.Errorf("%s is known to another target", name)
		}
		for _, rule := range []string{"", align.FollowRule} {
			if r, ok := Recommended(renamed, rule); !ok || r.Strongest().Games < 100 || name == "kepler" && r.Fair() {
				t.Errorf("%s under %q has %+v: run make align-setups", name, rule, r)
			}
		}
		design.Cells = design.Cells[1:]
		if _, ok := KnownFairness(game.Record{Lattice: aligntest.Box(t, design, 0, 0, 0), Target: 20}); ok {
			t.Errorf("%s is known with a cell less", name)
		}
	}
}

func quickFairness(ctx context.Context, board *lattice.Lattice, target, games int) (Result, error) {
	return FairnessTest{Match: game.Record{Lattice: board, Target: target}, Games: games}.Run(ctx)
}

func TestASetupSearchRepeatsItselfAndEndsInTime(t *testing.T) {
	board := aligntest.Box(t, lattice.Design{Align: 3, Diagonals: true}, 4, 4, 1)
	finder := SetupSearch{Board: board, Nodes: []int64{30}, Rounds: []Round{{Games: []int{4}}, {Setups: 2, Games: []int{20}}}}
	ranking, err := finder.Run(t.Context())
	if again, _ := finder.Run(t.Context()); err != nil || len(ranking) != 2 || ranking[0].Strongest().Games != 20 || !reflect.DeepEqual(ranking, again) {
		t.Errorf("got %+v, %v and then %+v", ranking, err, again)
	}
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	if best, err := finder.Best(ctx); err != nil || best.Setup != SetupFor(board, "") || best.Fair() {
		t.Errorf("with no time it gave %+v, %v", best, err)
	}
}
