package search

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

func evaluate(tb testing.TB, state *align.State, move game.Move, budget game.Budget) game.Comparison {
	tb.Helper()
	c, err := New(game.Record{}).(game.Evaluator).Evaluate(tb.Context(), state, move, budget)
	if err != nil {
		tb.Fatal(err)
	}
	return c
}

func TestEvaluationsAreOrderedAndCertainOnlyWhenRight(t *testing.T) {
	const free = 7
	aligntest.Check(t, func(rt *rapid.T) {
		state := aligntest.Open(rt, aligntest.AnyEnding(rt, free))
		budget := game.Budget{Nodes: rapid.SampledFrom([]int64{0, 100, plenty.Nodes}).Draw(rt, "nodes")}
		c := evaluate(t, state, rapid.SampledFrom(append(state.Moves(), game.Resign)).Draw(rt, "move"), budget)
		for _, e := range []game.Evaluation{c.Played, c.Best} {
			if e.Value > c.Best.Value || !e.Proved && (e.Value <= 0 || e.Value >= 1) || len(e.Reasons) == 0 || e.Line[0] != e.Move {
				rt.Fatalf("got %+v", c)
			}
			end := state
			for _, move := range e.Line {
				end = aligntest.Then(rt, end, move)
			}
			if state.Free() <= free && e.Move != game.Resign {
				checkEnding(rt, state, e, c.Best.Value, budget.Nodes > 100)
			}
		}
	})
}

// checkEnding holds an evaluation to the exact values of a short ending.
func checkEnding(rt *rapid.T, state *align.State, e game.Evaluation, best float64, mustProve bool) {
	if best == 0 && aligntest.Value(rt, state) > 0 {
		rt.Fatalf("%+v comes with the claim that every move loses", e)
	}
	if want := 1 - aligntest.Value(rt, aligntest.Then(rt, state, e.Move)); e.Proved && e.Value != want || !e.Proved && mustProve {
		rt.Fatalf("got %+v, want a proved %v", e, want)
	}
}

func TestFaultsAreNamedWithTheirRows(t *testing.T) {
	cube, flat := aligntest.Builtin(t, "cube-4"), aligntest.Box(t, lattice.Design{Align: 4}, 6, 5, 1)
	for _, test := range []struct {
		board  *lattice.Lattice
		target int
		moves  string
		played game.Move
		kind   game.ReasonKind
		number int
	}{
		{flat, 1, "1,2,0 0,0,0 2,2,0 5,4,0", "5,0,0", MissesWin, 2},
		{flat, 1, "1,2,0 0,0,0 2,2,0", "5,4,0", AllowsWin, 2},
		{cube, 1, "0,0,0 0,1,3 1,0,0 3,2,1 2,0,0", "1,1,1", AllowsWin, 1},
		{flat, 20, "1,2,0 0,0,0 2,2,0", "5,4,0", AllowsFork, 2},
		{aligntest.Builtin(t, "cube-5"), 20, "0,0,0 2,2,3 2,2,2 3,3,3 1,1,3 3,3,1 3,3,2 3,1,3", "1,1,2", AllowsFork, 2},
		{flat, 20, "1,2,0 0,0,0 2,2,0 5,4,0", "5,0,0", MissesFork, 2},
		{flat, 20, "0,2,0 0,0,0 1,2,0 5,4,0 2,2,0", "5,0,0", AllowsPoints, 3},
		{flat, 20, "0,2,0 0,0,0 1,2,0 5,4,0 2,2,0 5,0,0", "0,4,0", MissesPoints, 3},
	} {
		c := evaluate(t, aligntest.After(t, test.board, test.target, test.moves), test.played, plenty)
		if !slices.ContainsFunc(c.Played.Reasons, func(r game.Reason) bool {
			return r.Kind == test.kind && r.Against && r.Number == test.number && len(r.Groups) > 0
		}) {
			t.Errorf("%s after %s: got %+v, want %s %d", test.played, test.moves, c, test.kind, test.number)
		}
	}
}

func TestAProvedWinComesWithItsLine(t *testing.T) {
	state := aligntest.After(t, aligntest.Builtin(t, "cube-4"), 1, longWins[8])
	best := evaluate(t, state, game.Resign, plenty).Best
	end := aligntest.After(t, state.Lattice(), 1, longWins[8])
	for _, move := range best.Line {
		end = aligntest.Then(t, end, move)
	}
	if r := best.Reasons[0]; best.Value != 1 || r.Kind != WinsIn || len(best.Line) != 2*r.Number-1 || end.Winner() != state.Turn()+1 {
		t.Errorf("got %+v", best)
	}
}

func TestTheCentreIsWorthSwapping(t *testing.T) {
	record := game.Record{Target: 20, Opening: align.SwapOpening}
	if c := evaluate(t, aligntest.Open(t, record), "2,2,2", plenty); c.Played.Reasons[0].Kind != AllowsSwap {
		t.Errorf("opening in the centre: %+v", c)
	}
	record.Moves = aligntest.Moves("2,2,2")
	if c := evaluate(t, aligntest.Open(t, record), "1,1,1", plenty); c.Best.Move != align.Swap || c.Played.Reasons[0].Kind != MissesSwap {
		t.Errorf("leaving the centre: %+v", c)
	}
}

func TestEvaluateFailsAsAdviseDoesAndForAnIllegalMove(t *testing.T) {
	state, evaluator := aligntest.After(t, aligntest.Builtin(t, "cube-4"), 1, "0,0,0"), New(game.Record{}).(game.Evaluator)
	if _, err := evaluator.Evaluate(t.Context(), state, "0,0,0", plenty); err == nil {
		t.Error("a taken sphere was valued")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := evaluator.Evaluate(ctx, state, "1,0,0", plenty); !errors.Is(err, context.Canceled) {
		t.Errorf("once cancelled: %v", err)
	}
}

func TestEveryWorseMoveHasAFaultWithSomethingToLookAt(t *testing.T) {
	seen := map[game.ReasonKind]bool{}
	for i, rule := range []string{align.FreeRule, align.FreeRule, align.FreeRule, align.FollowRule, align.FollowRule} {
		state := aligntest.Open(t, game.Record{Target: 7, Rule: rule})
		for !state.Over() {
			move := advise(t, state, game.Budget{Rung: 1 + state.Turn()}, uint64(i)).Move
			c := evaluate(t, state, move, game.Budget{Nodes: 500})
			named := slices.IndexFunc(c.Played.Reasons, func(r game.Reason) bool { return r.Against && len(r.Groups) > 0 })
			if c.Best.Move != move && named < 0 {
				t.Fatalf("%v has no fault to show: %+v", move, c)
			} else if named >= 0 {
				seen[c.Played.Reasons[named].Kind] = true
			}
			state = aligntest.Then(t, state, move)
		}
	}
	if !seen[LeavesRows] || !seen[MissesRows] || !seen[SendsToRows] {
		t.Errorf("only these faults came up: %v", seen)
	}
}

func TestAPlaneThatIsBeingFilledIsFoundWithItsRows(t *testing.T) {
	state := aligntest.After(t, aligntest.Builtin(t, "cube-5"), 20, "1,1,1 0,4,2 2,2,1 4,0,3 1,1,3 0,3,0 2,2,3")
	inside, _ := cellOf(state, "2,2,2")
	outside, _ := cellOf(state, "2,1,2")
	r, ok := plane(state, inside, outside, 1)
	if !ok || r.Number != 4 || len(r.Groups) != 4 {
		t.Errorf("got %+v", r)
	}
	if r, ok := plane(state, outside, inside, 1); ok {
		t.Errorf("a sphere beside the plane gave %+v", r)
	}
}

func TestInALostMatchHoldingOutAndPointsStillCount(t *testing.T) {
	board := aligntest.Box(t, lattice.Design{Align: 4}, 9, 9, 1)
	// The first player threatens to win at 3,0, and has an open pair with which to win after the block.
	state := aligntest.After(t, board, 1, "0,0,0 8,8,0 1,0,0 6,7,0 3,4,0 8,5,0 4,4,0 0,8,0 2,0,0")
	if c := evaluate(t, state, "7,1,0", plenty); c.Best.Move != "3,0,0" || c.Best.Value != 0 || !c.Played.LosesAtOnce || c.Best.LosesAtOnce {
		t.Errorf("not blocking: %+v", c)
	}
	// Now it has two ways to win, and the second player could still take three points.
	state = aligntest.After(t, board, 4, "1,0,0 0,8,0 2,0,0 1,8,0 3,0,0 2,8,0 4,0,0")
	if c := evaluate(t, state, "7,4,0", plenty); c.Best.Move != "3,8,0" || c.MarginLost() < 2.5 || c.Played.Margin > -3.5 {
		t.Errorf("leaving the points: %+v", c)
	}
}
