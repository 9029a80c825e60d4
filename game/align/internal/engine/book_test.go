package engine

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

func TestEveryBuiltInBoardHasABookOfAllItsSpheres(t *testing.T) {
	for _, name := range lattice.BuiltinNames() {
		state := aligntest.After(t, aligntest.Builtin(t, name), 20, "")
		var booked []game.Move
		for _, entry := range bookFor(state) {
			booked = append(booked, aligntest.Moves(entry.Spheres)...)
		}
		if !slices.Equal(slices.Sorted(slices.Values(booked)), slices.Sorted(slices.Values(state.Moves()))) {
			t.Errorf("the book of %s has %d of %d spheres: run make align-book", name, len(booked), state.Free())
		}
	}
}

func TestOtherMatchesHaveNoBook(t *testing.T) {
	cube := aligntest.Builtin(t, "cube-5")
	for name, state := range map[string]*align.State{
		"another target": aligntest.After(t, cube, 11, ""),
		"two spheres":    aligntest.After(t, cube, 20, "0,0,0 1,1,1"),
	} {
		if bookFor(state) != nil {
			t.Errorf("%s: there is a book", name)
		}
	}
}

func TestPlayAndReviewFollowTheBook(t *testing.T) {
	record, budget := game.Record{Target: 20, Opening: align.SwapOpening}, game.Budget{Nodes: 200}
	start := aligntest.Open(t, record)
	for _, entry := range bookFor(start) {
		state := after(start, game.Move(strings.Fields(entry.Spheres)[0]))
		swaps := Max.Choose(t.Context(), state, budget, 1).Move == align.Swap
		if math.Abs(entry.Chance-0.5) > 0.05 && swaps != (entry.Chance > 0.5) {
			t.Errorf("a sphere worth %v: swapped is %v", entry.Chance, swaps)
		}
		if got, want := Appraise(t.Context(), state, budget).Chance, max(entry.Chance, 1-entry.Chance); math.Abs(got-want) > 1e-9 {
			t.Errorf("a sphere worth %v leaves the second player %v", entry.Chance, got)
		}
	}
	for seed := range uint64(20) {
		state := after(start, Max.Choose(t.Context(), start, budget, seed).Move)
		if entry, _ := bookFor(state).entryOf(state); math.Abs(entry.Chance-0.5) > 0.15 {
			t.Errorf("it opened with a sphere worth %v", entry.Chance)
		}
	}
}

func TestAStudyIsRepeatableAndFindsTheStrongSpheres(t *testing.T) {
	const games = 12
	start := aligntest.After(t, aligntest.Builtin(t, "cube-4"), 3, "")
	book := StudyOpenings(t.Context(), start, games, 100, 200)
	if again := StudyOpenings(t.Context(), start, games, 100, 200); !reflect.DeepEqual(book, again) {
		t.Errorf("one study gave %v, and the next %v", book, again)
	}
	played := 0
	for _, entry := range book {
		played += entry.Games
	}
	if weakest, strongest := book[0], book[len(book)-1]; played != games || strongest.Chance <= weakest.Chance {
		t.Errorf("%d games gave %v", played, book)
	}
}
