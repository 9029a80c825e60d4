package search

import (
	"context"
	"errors"
	"testing"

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
		if got, err := Fairness(t.Context(), test.board, 1, 10); got != test.want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, test.want)
		}
	}
}

func TestFairnessRepeatsItselfWithVariedGames(t *testing.T) {
	board := aligntest.Builtin(t, "kepler-hollow")
	first, err := Fairness(t.Context(), board, 20, 12)
	if again, _ := Fairness(t.Context(), board, 20, 12); err != nil || first != again || first.FirstWins == 0 || first.SecondWins == 0 {
		t.Errorf("got %+v, %v and then %+v", first, err, again)
	}
}

func TestFairnessErrors(t *testing.T) {
	board := aligntest.Builtin(t, "cube-4")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if result, err := Fairness(ctx, board, 20, 10); !errors.Is(err, context.Canceled) || result.Games != 0 {
		t.Errorf("once cancelled: %+v, %v", result, err)
	}
	if _, err := Fairness(t.Context(), board, 20, 0); err == nil {
		t.Error("a test of no games was accepted")
	}
	if _, err := Fairness(t.Context(), aligntest.Box(t, lattice.Design{Align: 4}, 3, 3, 3), 20, 10); err == nil {
		t.Error("a board with no line was accepted")
	}
}
