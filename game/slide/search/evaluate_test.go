package search

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/slide"
)

// quick is about a millisecond's work.
var quick = game.Budget{Level: game.Max, Nodes: 100_000}

func evaluate(t testing.TB, a game.Adviser, s *slide.State, move game.Move, budget game.Budget) game.Comparison {
	c, err := a.(game.Evaluator).Evaluate(t.Context(), s, move, budget)
	if err != nil {
		t.Fatal(err)
	}
	if c.Played.Move != s.Spell(move) || c.Played.Value < 0 || c.Played.Value > c.Best.Value || c.Best.Value > 1 || len(c.Played.Reasons) == 0 {
		t.Fatalf("%s on %q: %+v", move, s.Rows(), c)
	}
	return c
}

// The twin has the same tiles but other ones to come.
func TestValuesAreBlindToTheSeed(t *testing.T) {
	budget := game.Budget{Level: game.Max, Nodes: 3000}
	everyBoard(t, func(t *testing.T, record game.Record) {
		s, setup := start(t, record)
		adviser, random := New(setup), rand.New(rand.NewPCG(1, 2))
		for i := 0; i < 40 && !s.Over(); i++ {
			setup.Seed, setup.Board = uint64(100+i), s.Rows()
			twin, _ := start(t, setup)
			move := s.Moves()[random.IntN(len(s.Moves()))]
			if got, want := evaluate(t, adviser, twin, move, budget), evaluate(t, adviser, s, move, budget); !reflect.DeepEqual(got, want) {
				t.Fatalf("on %q one seed gets %+v and another %+v", setup.Board, want, got)
			}
			s = play(t, s, move)
		}
	})
}

// In playouts, leaving the corner loses about 0.15 on the first board and 0.3 on the second.
func TestABreakingSlideStandsOutFromHarmlessOnes(t *testing.T) {
	const inaccuracy, blunder = 0.04, 0.22 // the limits of review
	for _, c := range []struct {
		board    []string
		corner   int
		leastGap float64
	}{
		{[]string{". . . .", "2 . . .", "8 4 2 .", "512 256 64 32"}, 512, inaccuracy},
		{[]string{". . . .", "4 2 . .", "64 32 8 .", "1024 512 256 128"}, 1024, blunder},
	} {
		s, setup := start(t, game.Record{Board: c.board})
		harmless, breaking := evaluate(t, New(setup), s, "right", quick), evaluate(t, New(setup), s, "up", quick)
		if gap := harmless.Best.Value - harmless.Played.Value; gap > 0.03 {
			t.Errorf("%q: a harmless slide loses %.2f", c.board, gap)
		}
		want := game.Reason{Kind: LeavesCorner, Number: c.corner, Groups: [][]int{{0}}, Against: true}
		if gap := breaking.Best.Value - breaking.Played.Value; gap < c.leastGap || !reflect.DeepEqual(breaking.Played.Reasons[0], want) {
			t.Errorf("%q: leaving the corner loses %.2f, because %+v", c.board, gap, breaking.Played.Reasons)
		}
	}
}

func TestACertainLossIsProved(t *testing.T) {
	s, setup := start(t, game.Record{Board: []string{"2048 1024 512 256", "16 32 64 128", "512 256 128 64", "8 16 32 ."}})
	c := evaluate(t, New(setup), s, "RIGHT", quick)
	if reason := c.Played.Reasons[0]; c.Played.Value != 0 || !c.Played.Proved || c.Best.Value == 0 || reason.Kind != RisksEnd || reason.Number != 100 {
		t.Errorf("got %+v", c)
	}
}

func TestReasons(t *testing.T) {
	for _, c := range []struct {
		board []string
		move  game.Move
		want  game.Reason
	}{
		{[]string{". . . .", ". . . .", "2 . . .", "64 64 4 4"}, "left", game.Reason{Kind: Merges, Number: 128, Groups: [][]int{{0, 1}}}},
		{[]string{". . . .", ". . . .", ". . 16 .", "128 64 32 16"}, "right", game.Reason{Kind: LinesUp, Number: 32, Groups: [][]int{{3, 6}}}},
		{[]string{". . . .", ". . . .", "2 . . .", ". 128 8 4"}, "left", game.Reason{Kind: ReturnsToCorner, Number: 128, Groups: [][]int{{1}}}},
		{[]string{"2 4 8 .", "4 8 4 2", "8 32 64 128", "256 256 8 16"}, "up", game.Reason{Kind: MissesMerge, Number: 512, Groups: [][]int{{0, 1}}, Against: true}},
	} {
		s, setup := start(t, game.Record{Board: c.board})
		got := evaluate(t, New(setup), s, c.move, quick).Played.Reasons
		if !slices.ContainsFunc(got, func(r game.Reason) bool { return reflect.DeepEqual(r, c.want) }) {
			t.Errorf("%s on %q: got %+v, want %+v", c.move, c.board, got, c.want)
		}
	}
}

func TestAChallengeIsPlayedAndValuedByItsGoal(t *testing.T) {
	// Only a slide that merges two pairs gains a cell.
	board := []string{". . . .", "2 . 8 32", "2 . . 32", "1024 512 256 128"}
	s, setup := start(t, game.Record{Board: board, Challenge: &game.Challenge{Goal: slide.GoalFree, Free: 8, Within: 1}})
	c := evaluate(t, New(setup), s, "left", quick)
	if c.Played.Value != 0 || c.Best.Value != 1 || !c.Played.Proved || c.Best.Reasons[0].Kind != MeetsGoal {
		t.Errorf("got %+v", c)
	}

	board = []string{". . . .", ". . . .", "16 . . .", "128 64 32 16"}
	for seed := range uint64(5) {
		s, setup = start(t, game.Record{Seed: seed, Board: board, Challenge: &game.Challenge{Tile: 256, Within: 7}})
		for adviser := New(setup); !s.Over(); {
			s = play(t, s, advise(t, adviser, s, quick).Move)
		}
		if !s.Outcome().Won {
			t.Errorf("seed %d ends on %q", seed, s.Rows())
		}
	}
}
