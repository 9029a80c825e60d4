package search

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

var plenty = game.Budget{Level: game.Max, Nodes: 20_000}

// anyChallenge draws a challenge that is small enough to play out in full.
func anyChallenge(t *rapid.T) game.Record {
	within := rapid.IntRange(1, 4).Draw(t, "within")
	free := [...]int{1: 30, 2: 16, 3: 9, 4: 7}[within]
	record := aligntest.AnyEnding(t, free)
	state := aligntest.Open(t, record)
	challenge := game.Challenge{
		Goal:  rapid.SampledFrom([]string{align.GoalWin, align.GoalScore, align.GoalDefend}).Draw(t, "goal"),
		Start: record.Moves, Within: within,
	}
	if state.Free() > free {
		challenge.Within = 1
	}
	if challenge.Goal == align.GoalScore {
		challenge.Points = rapid.IntRange(1, 6).Draw(t, "points")
		if target := state.TargetOf(state.Turn()); target > 0 {
			challenge.Points = min(challenge.Points, target-state.Score(state.Turn()))
		}
	}
	record.Challenge, record.Moves = &challenge, nil
	return record
}

// rightMoves plays out every line, and returns the moves with which the mover has their way.
func rightMoves(t aligntest.T, state *align.State) []game.Move {
	return slices.DeleteFunc(state.Moves(), func(move game.Move) bool { return aligntest.Value(t, aligntest.Then(t, state, move)) > 0 })
}

func TestProofsMatchPlayingOutEveryLine(t *testing.T) {
	met, failed := 0, 0
	aligntest.Check(t, func(t *rapid.T) {
		record := anyChallenge(t)
		state := aligntest.Open(t, record)
		right := rightMoves(t, state)
		proof, err := Prove(t.Context(), state, plenty)
		if len(right) == 0 {
			if failed++; !errors.Is(err, ErrUnwinnable) {
				t.Fatalf("no move meets the goal, and it gave %+v, %v", proof, err)
			}
			return
		}
		if met++; err != nil || proof.Complete != (len(right) <= MaxFirstMoves) || len(proof.FirstMoves) != min(len(right), MaxFirstMoves+1) {
			t.Fatalf("%v meet the goal, and it gave %+v, %v", right, proof, err)
		}
		for _, move := range proof.FirstMoves {
			if !slices.Contains(right, move) {
				t.Fatalf("%v is not among %v", move, right)
			}
		}
		if record.Challenge.Goal == align.GoalDefend {
			return
		}
		for within := 1; within <= proof.Moves; within++ {
			record.Challenge.Within = within
			if won := aligntest.Value(t, aligntest.Open(t, record)) == 1; won != (within == proof.Moves) {
				t.Fatalf("it needs %d moves, and within %d the goal is met: %v", proof.Moves, within, won)
			}
		}
	})
	if min(met, failed) < 15 {
		t.Errorf("only %d goals were met and %d failed", met, failed)
	}
}

func TestBothSidesOfAChallengePlayAndJudgePerfectly(t *testing.T) {
	aligntest.Check(t, func(rt *rapid.T) {
		for state := aligntest.Open(rt, anyChallenge(rt)); !state.Over(); {
			move := advise(t, state, plenty, 0).Move
			best, next := aligntest.Value(rt, state), aligntest.Then(rt, state, move)
			if got := 1 - aligntest.Value(rt, next); got != best {
				rt.Fatalf("%v is worth %v, and the best %v", move, got, best)
			}
			other := rapid.SampledFrom(state.Moves()).Draw(rt, "other")
			c, want := evaluate(t, state, other, plenty), 1-aligntest.Value(rt, aligntest.Then(rt, state, other))
			if c.Played.Value != want || c.Best.Value != best || !c.Played.Proved {
				rt.Fatalf("got %+v, want %v and %v", c, want, best)
			}
			state = next
		}
	})
}

func qubicChallenge(t *testing.T, start string, within int) *align.State {
	challenge := game.Challenge{Goal: align.GoalWin, Start: aligntest.Moves(start), Within: within}
	return aligntest.Open(t, game.Record{Lattice: aligntest.Builtin(t, "cube-4"), Target: 1, Challenge: &challenge})
}

func TestNoWinIsToldFromOutOfBudget(t *testing.T) {
	state := qubicChallenge(t, longWins[8], 3)
	if _, err := Prove(t.Context(), state, game.Budget{Nodes: 1}); !errors.Is(err, ErrUnproved) {
		t.Errorf("with no budget: %v", err)
	}
	if _, err := Prove(t.Context(), state, plenty); !errors.Is(err, ErrUnwinnable) {
		t.Errorf("with enough: %v", err)
	}
	large := game.Record{Lattice: aligntest.Box(t, lattice.Design{Align: 4}, 20, 20, 1), Challenge: &game.Challenge{Within: 1}}
	if _, err := Prove(t.Context(), aligntest.Open(t, large), plenty); !errors.Is(err, ErrUnproved) {
		t.Errorf("on a board that it sees only part of: %v", err)
	}
}

func TestALostDefenderHoldsOutAsLongAsItCan(t *testing.T) {
	// With three in a row at the edge, the first player wins at once unless blocked, and otherwise in two more.
	board := aligntest.Box(t, lattice.Design{Align: 4}, 9, 9, 1)
	challenge := game.Challenge{Within: 5, Start: aligntest.Moves("0,0,0 8,8,0 1,0,0 6,7,0 3,4,0 8,5,0 4,4,0 0,8,0")}
	state := aligntest.Open(t, game.Record{Lattice: board, Target: 1, Challenge: &challenge, Moves: aligntest.Moves("2,0,0")})
	if got := advise(t, state, game.Budget{Level: game.Easy, Nodes: plenty.Nodes}, 0).Move; got != "3,0,0" {
		t.Errorf("it played %v", got)
	}
}

func TestAMissedWinBecomesAPuzzle(t *testing.T) {
	record := game.Record{Game: "align", Lattice: aligntest.Builtin(t, "cube-4"), Target: 1, Moves: aligntest.Moves(longWins[8])}
	record.Players = []game.Player{{Name: "Ann"}, {Computer: game.Hard}}
	puzzle, proof, err := Puzzle(t.Context(), record, plenty)
	if err != nil {
		t.Fatal(err)
	}
	puzzle.Moves = proof.Solution
	if c := puzzle.Challenge; c.Within > 8 || len(proof.Solution) != 2*c.Within-1 || !aligntest.Open(t, puzzle).Outcome().Won {
		t.Errorf("got %+v with %+v", c, proof)
	}
	record.Moves = nil
	if _, _, err := Puzzle(t.Context(), record, plenty); !errors.Is(err, ErrUnproved) {
		t.Errorf("the empty board gave %v", err)
	}
}
