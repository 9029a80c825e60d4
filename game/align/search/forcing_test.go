package search

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
)

// longWins are positions on cube-4, by the length of the mover's shortest forced win.
var longWins = map[int]string{
	8:  "2,0,2 0,3,3 0,3,0 3,3,0 0,1,1 0,0,0 0,0,3 1,0,0 3,3,3 1,1,1",
	13: "3,3,2 0,1,3 3,0,3 0,3,3 1,1,2 2,1,0 2,3,3 0,0,3 0,2,3 1,1,0 2,0,0",
	14: "1,2,1 2,0,1 0,3,0 2,1,2 2,1,1 3,3,3 1,1,0 1,1,1 2,0,0 0,2,3 2,2,1",
}

// aFewMilliseconds is a small part of what Max gets through in 100 ms.
var aFewMilliseconds = game.Budget{Level: game.Max, Nodes: 8000}

// choose returns the advised cell, and the length of the forced win that the advice claims.
func choose(tb testing.TB, state *align.State, budget game.Budget) (cell, winsIn int) {
	advice := advise(tb, state, budget, 0)
	cell, _ = cellOf(state, advice.Move)
	switch reason := advice.Reasons[0]; reason.Kind {
	case WinsIn:
		winsIn = reason.Number
	case WinsMatch:
		winsIn = oneIf(len(winningCells(state, state.Turn())) > 0)
	}
	return cell, winsIn
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func winningCells(state *align.State, seat int) []int {
	var cells []int
	for cell := range state.Lattice().Len() {
		if gain := state.Gain(cell, seat+1); gain > 0 && state.Score(seat)+gain >= state.Target() {
			cells = append(cells, cell)
		}
	}
	return cells
}

// slowProver finds forced wins with the plain rules alone. It remembers their lengths by position.
type slowProver map[string]int

// shortest returns the length of the mover's shortest forced win, or 0.
func (p slowProver) shortest(t *testing.T, state *align.State) int {
	mover := state.Turn()
	if state.Over() || len(winningCells(state, mover)) > 0 {
		return oneIf(!state.Over())
	}
	owners := make([]byte, state.Lattice().Len())
	for cell := range owners {
		owners[cell] = byte(state.Owner(cell))
	}
	best, known := p[string(owners)]
	if known {
		return best
	}
	for cell, owner := range owners {
		if owner != 0 || state.Gain(cell, mover+1)+threats(MakesFork, state, cell, mover+1).Number == 0 {
			continue
		}
		after := aligntest.Play(t, state, cell)
		threats := winningCells(after, mover)
		if len(threats) == 0 || len(winningCells(after, mover^1)) > 0 {
			continue
		}
		if rest := p.shortest(t, aligntest.Play(t, after, threats[0])); rest > 0 && (best == 0 || rest+1 < best) {
			best = rest + 1
		}
	}
	p[string(owners)] = best
	return best
}

func TestMaxPlaysOutLongForcedWins(t *testing.T) {
	for length, moves := range longWins {
		state := aligntest.After(t, aligntest.Builtin(t, "cube-4"), 1, moves)
		if got := (slowProver{}).shortest(t, state); got != length {
			t.Fatalf("the slow prover wins in %d, not %d", got, length)
		}
		winner := state.Turn()
		for left := length; left > 1; left-- {
			cell, winsIn := choose(t, state, aFewMilliseconds)
			state = aligntest.Play(t, state, cell)
			threats := winningCells(state, winner)
			if winsIn != left || len(threats) == 0 || len(winningCells(state, winner^1)) > 0 {
				t.Fatalf("with %d of %d moves left, it claims %d and threatens %v", left, length, winsIn, threats)
			}
			state = aligntest.Play(t, state, threats[0])
		}
		cell, _ := choose(t, state, aFewMilliseconds)
		if aligntest.Play(t, state, cell).Winner() != winner+1 {
			t.Errorf("the win in %d was not finished", length)
		}
	}
}

func TestMaxSteersClearOfLongForcedWins(t *testing.T) {
	// In each position all but a handful of moves lose by force, the most natural among them.
	for _, trap := range []struct {
		moves, natural string
		losesIn        int
	}{
		{"3,0,2 0,2,1 3,0,1 1,2,1 0,0,3 3,1,2 1,3,3 0,1,3 1,0,1", "3,0,3", 10},
		{"2,0,2 3,1,0 0,3,3 1,3,3 2,0,3 0,1,3 2,1,3 2,3,0 3,3,1 3,1,2 1,0,1", "3,0,3", 13},
	} {
		board := aligntest.Builtin(t, "cube-4")
		if got := (slowProver{}).shortest(t, aligntest.After(t, board, 1, trap.moves+" "+trap.natural)); got != trap.losesIn {
			t.Errorf("%s loses in %d, not %d", trap.natural, got, trap.losesIn)
		}
		state := aligntest.After(t, board, 1, trap.moves)
		cell, _ := choose(t, state, aFewMilliseconds)
		if got := (slowProver{}).shortest(t, aligntest.Play(t, state, cell)); got != 0 {
			t.Errorf("its move, %v, loses in %d", board.Cell(cell), got)
		}
	}
}

func TestForcedWinsMatchTheSlowProver(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	wins := 0
	for _, name := range []string{"cube-4", "kepler"} {
		for range 8 {
			state := aligntest.After(t, aligntest.Builtin(t, name), 1+3*random.IntN(2), "")
			for state.Free() > 30 && !state.Over() {
				state = aligntest.Play(t, state, aligntest.Clumped(state, random))
			}
			if state.Over() {
				continue
			}
			_, got := choose(t, state, aFewMilliseconds)
			if want := (slowProver{}).shortest(t, state); got != want {
				t.Errorf("%s to %d: a win in %d, want %d", name, state.Target(), got, want)
			}
			wins += oneIf(got > 1)
		}
	}
	if wins == 0 {
		t.Error("no position had a forced win")
	}
}

func BenchmarkForcedWin(b *testing.B) {
	for _, length := range []int{8, 13, 14} {
		state := aligntest.After(b, aligntest.Builtin(b, "cube-4"), 1, longWins[length])
		b.Run(fmt.Sprint(length, "-moves"), func(b *testing.B) {
			for b.Loop() {
				if _, got := choose(b, state, game.Budget{Level: game.Max, Time: 100 * time.Millisecond}); got != length {
					b.Fatalf("found a win in %d", got)
				}
			}
		})
	}
}
