package search

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/slide"
)

// ample is a node budget that no test reaches.
const ample = 1 << 40

func start(t testing.TB, record game.Record) (*slide.State, game.Record) {
	t.Helper()
	state, setup, err := slide.Start(record)
	if err != nil {
		t.Fatal(err)
	}
	return state.(*slide.State), setup
}

func play(t testing.TB, s *slide.State, move game.Move) *slide.State {
	next, _, err := s.Play(move)
	if err != nil {
		t.Fatalf("%s on %q: %v", move, s.Rows(), err)
	}
	return next.(*slide.State)
}

func advise(t testing.TB, adviser game.Adviser, s *slide.State, budget game.Budget) game.Advice {
	advice, err := adviser.Advise(t.Context(), s, budget)
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func boardName(setup game.Record) string {
	return fmt.Sprintf("%v-%v-%s", setup.Mesh, setup.Size, setup.Spawn)
}

func everyBoard(t *testing.T, test func(*testing.T, game.Record)) {
	for _, setup := range append(slide.Offers(),
		game.Record{Size: game.Size{W: 4, H: 4, D: 1}, Spawn: slide.SpawnEdge},
		game.Record{Size: game.Size{W: 3, H: 2, D: 1}},
		game.Record{Size: game.Size{W: 8, H: 8, D: 1}},
	) {
		t.Run(boardName(setup), func(t *testing.T) { test(t, setup) })
	}
}

func TestAdviceIsLegalOnAnyBudget(t *testing.T) {
	budgets := []game.Budget{
		{Level: game.Max}, {Level: game.Max, Nodes: 1}, {Level: game.Max, Time: time.Millisecond},
		{Level: game.Easy, Time: time.Hour}, {Level: game.Normal, Nodes: 3000}, {Level: game.Hard, Nodes: 3000},
	}
	everyBoard(t, func(t *testing.T, record game.Record) {
		s, setup := start(t, record)
		adviser := New(setup)
		for i := 0; i < 30 && !s.Over(); i++ {
			advice := advise(t, adviser, s, budgets[i%len(budgets)])
			if len(advice.Reasons) == 0 {
				t.Errorf("%s comes without a reason", advice.Move)
			}
			s = play(t, s, advice.Move)
		}
	})
}

// The twin has the same tiles but other ones to come, and a fresh adviser.
func TestAdviceIsRepeatableAndBlindToTheSeed(t *testing.T) {
	budget := game.Budget{Level: game.Max, Nodes: 20000}
	everyBoard(t, func(t *testing.T, record game.Record) {
		s, setup := start(t, record)
		adviser := New(setup)
		for i := 0; i < 20 && !s.Over(); i++ {
			setup.Seed, setup.Board = uint64(100+i), s.Rows()
			twin, _ := start(t, setup)
			got, want := advise(t, New(setup), twin, budget), advise(t, adviser, s, budget)
			if got.Move != want.Move {
				t.Fatalf("on %q one seed gets %s and another %s", setup.Board, want.Move, got.Move)
			}
			s = play(t, s, want.Move)
		}
	})
}

func TestAdvice(t *testing.T) {
	for _, c := range []struct {
		what   string
		board  []string
		moves  []game.Move
		reason game.ReasonKind
		number int
	}{
		{
			"the only move", []string{". 2", ". 4"},
			[]game.Move{"left"}, OnlyMove, 0,
		},
		{
			"right ends the game whatever appears, and down lets the 128s meet",
			[]string{"2048 1024 512 256", "16 32 64 128", "512 256 128 64", "8 16 32 ."},
			[]game.Move{"down"}, LinesUp, 256,
		},
		{
			"two 32768s, which four bits cannot merge",
			[]string{"32768 32768 64 32", "8 16 32 64", "16 32 64 128", "32 64 128 ."},
			[]game.Move{"left", "right"}, Merges, 65536,
		},
		{
			"tiles of seven digits",
			[]string{"1048576 8 16", "1048576 16 32", "64 32 4"},
			[]game.Move{"up", "down"}, Merges, 2097152,
		},
	} {
		s, setup := start(t, game.Record{Board: c.board})
		advice := advise(t, New(setup), s, game.Budget{Level: game.Max, Nodes: 50000})
		if !slices.Contains(c.moves, advice.Move) || advice.Reasons[0].Kind != c.reason || advice.Reasons[0].Number != c.number {
			t.Errorf("%s: got %+v; want one of %v, for %s %d", c.what, advice, c.moves, c.reason, c.number)
		}
	}
}

func TestLevelsClimb(t *testing.T) {
	below := 0
	for _, level := range []game.Strength{game.Easy, game.Normal, game.Hard} {
		total := 0
		for seed := range uint64(6) {
			s, setup := start(t, game.Record{Seed: seed, Size: game.Size{W: 3, H: 3, D: 1}})
			for adviser := New(setup); !s.Over(); {
				s = play(t, s, advise(t, adviser, s, game.Budget{Level: level, Nodes: ample}).Move)
			}
			total += s.Scores()[0]
		}
		if total <= below {
			t.Errorf("%v scores %d, the level below %d", level, total, below)
		}
		below = total
	}
}

func TestFinishedGameHasNoAdvice(t *testing.T) {
	s, setup := start(t, game.Record{Board: []string{"2 4", "4 2"}})
	if _, err := New(setup).Advise(t.Context(), s, game.Budget{}); !errors.Is(err, game.ErrOver) {
		t.Errorf("got %v", err)
	}
}

// The search would run for hours if it took no notice.
func TestCancellingStopsTheSearch(t *testing.T) {
	everyBoard(t, func(t *testing.T, record game.Record) {
		s, setup := start(t, record)
		adviser := New(setup)
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		defer cancel()
		var err error
		for err == nil {
			_, err = adviser.Advise(ctx, s, game.Budget{Level: game.Max, Time: time.Hour})
		}
		if !errors.Is(err, ctx.Err()) {
			t.Errorf("got %v", err)
		}
	})
}
