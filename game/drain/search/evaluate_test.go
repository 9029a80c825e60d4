package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/drain"
)

// evaluate checks what every comparison must satisfy.
func evaluate(t *testing.T, a game.Adviser, state *drain.State, move game.Move, budget game.Budget) game.Comparison {
	t.Helper()
	c, err := a.(game.Evaluator).Evaluate(t.Context(), state, move, budget)
	if err != nil {
		t.Fatal(err)
	}
	if c.Played.Move != state.Spell(move) || c.Played.Value > c.Best.Value {
		t.Fatalf("%s on %q: %+v", move, state.Rows(), c)
	}
	for _, e := range []game.Evaluation{c.Played, c.Best} {
		end := play(t, state, e.Line...)
		failed := end.Outcome().Ending == game.GoalFailed && e.Value == 0
		if !end.Over() || e.Line[0] != e.Move || e.Value != float64(end.Scores()[0]) && !failed {
			t.Fatalf("%+v on %q ends with %v", e, state.Rows(), end.Scores())
		}
	}
	return c
}

func kinds(e game.Evaluation) (list []game.ReasonKind) {
	for _, reason := range e.Reasons {
		list = append(list, reason.Kind)
	}
	return list
}

func canClear(t *testing.T, state *drain.State) bool {
	return state.Remaining() == 0 || slices.ContainsFunc(state.Moves(), func(m game.Move) bool {
		return m == state.Spell(m) && canClear(t, play(t, state, m))
	})
}

func TestSmallBoardsGetExactValuesAndOnlyTrueClaims(t *testing.T) {
	claims := 0
	for seed := range uint64(12) {
		size := []game.Size{{W: 4, H: 4, D: 1}, {W: 3, H: 2, D: 2}}[seed%2]
		state, setup := deal(t, game.Record{Seed: seed, Size: size, Colours: 3})
		seen := map[string]int{}
		for _, move := range state.Moves() {
			c, next := evaluate(t, New(setup), state, move, nodes(100_000)), play(t, state, move)
			if !c.Played.Proved || !c.Best.Proved || int(c.Played.Value) != bestByTryingAll(t, next, seen) || int(c.Best.Value) != bestByTryingAll(t, state, seen) {
				t.Fatalf("%s on %q: %+v", move, setup.Board, c)
			}
			claimed := slices.Contains(kinds(c.Played), LosesClear)
			if claimed == canClear(t, next) {
				t.Fatalf("%s on %q: %v", move, setup.Board, kinds(c.Played))
			}
			if claimed {
				claims++
			}
		}
	}
	if claims == 0 {
		t.Error("no move lost the clear")
	}
}

func TestReasonsNameTheirBricks(t *testing.T) {
	state, setup := deal(t, game.Record{Board: []string{"1 2 2", "1 2 1"}})
	got := evaluate(t, New(setup), state, "0 1", nodes(1000)).Played.Reasons
	cell, _ := state.Board().FindCell("2,0")
	if want := []game.Reason{{Kind: LosesClear, Against: true}, {Kind: StrandsBrick, Against: true, Number: 1, Groups: [][]int{{cell}}}, {Kind: EndsWithScore}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}

	state, setup = deal(t, game.Record{Board: []string{"1 1 2 1 1", "1 1 2 1 1"}})
	c := evaluate(t, New(setup), state, "0,0", nodes(1000))
	if !slices.Equal(kinds(c.Played), []game.ReasonKind{LosesBigGroup, ClearsBoard}) || !slices.Equal(kinds(c.Best), []game.ReasonKind{ClearsBoard, BuildsBigGroup}) {
		t.Fatalf("got %+v", c)
	}
	group := c.Played.Reasons[0].Groups[0]
	if len(group) != 8 || slices.ContainsFunc(group, func(cell int) bool { return state.Piece(cell).Value != 1 }) {
		t.Errorf("the lost group is %v", group)
	}
}

func TestAGameEvaluatedFromItsEndNeverGainsValue(t *testing.T) {
	state, setup := deal(t, game.Record{Size: game.Size{W: 12, H: 12, D: 1}})
	random := rand.New(rand.NewPCG(1, 2))
	var states []*drain.State
	var moves []game.Move
	for !state.Over() {
		move := state.Moves()[random.IntN(state.Legal())]
		states, moves, state = append(states, state), append(moves, move), play(t, state, move)
	}
	adviser, later := New(setup), float64(state.Scores()[0])
	for i, move := range slices.Backward(moves) {
		c := evaluate(t, adviser, states[i], move, nodes(5000))
		if c.Played.Value < later || i == 0 && c.Played.Proved {
			t.Fatalf("move %d: %+v, with %v after it", i+1, c.Played, later)
		}
		later = c.Best.Value
	}
}

func TestAChallengeIsPlayedAndValuedByItsGoal(t *testing.T) {
	limited := 0
	for seed := range uint64(20) {
		state, record := deal(t, game.Record{Seed: seed, Size: game.Size{W: 6, H: 4, D: 1}, Colours: 3})
		free, _ := advise(t, New(record), state, nodes(100_000))
		record.Challenge = &game.Challenge{Goal: drain.GoalClear, Within: len(free.Line) - 1}
		state, record = deal(t, record)
		advice, end := advise(t, New(record), state, nodes(100_000))
		c := evaluate(t, New(record), state, advice.Move, nodes(100_000))
		if want := canClear(t, state); end.Outcome().Won != want || (c.Played.Value > 0) != want {
			t.Errorf("%q: %v is worth %v, though that it can be cleared is %v", record.Board, advice.Line, c.Played.Value, want)
		} else if want {
			limited++
		}
	}
	if limited == 0 {
		t.Error("no board could be cleared in fewer moves")
	}
}

func TestEvaluateFailsAsAdviseDoes(t *testing.T) {
	state, setup := deal(t, drain.Defaults())
	evaluator := New(setup).(game.Evaluator)
	if _, err := evaluator.Evaluate(t.Context(), state, "99,0", nodes(1)); err == nil {
		t.Error("an illegal move got a value")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := evaluator.Evaluate(ctx, state, state.Moves()[0], nodes(1<<40)); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v", err)
	}
}
