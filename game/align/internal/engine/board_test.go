package engine

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game/align"
	"tetrad/game/align/internal/aligntest"
	"tetrad/lattice"
)

func TestPackedBoardFollowsTheRules(t *testing.T) {
	aligntest.Check(t, func(t *rapid.T) {
		state, random := aligntest.AnyMatch(t)
		for b := pack(state); !state.Over(); {
			if random.IntN(10) == 0 {
				b = pack(state)
			}
			checkSpots(t, b, state)
			cell := aligntest.Clumped(state, random)
			state = aligntest.Play(t, state, cell)
			at := slices.Index(b.cells, cell)
			before := b.clone()
			b.play(spot(at))
			b.undo(spot(at))
			if !reflect.DeepEqual(b, before) {
				t.Fatal("undo did not restore the board")
			}
			b.play(spot(at))
			over := b.inPlay().empty() || min(b.lacks(0), b.lacks(1)) <= 0
			if !slices.Equal(b.scores[:], state.Scores()) || b.turn != state.Turn() || over != state.Over() {
				t.Fatalf("scores %v, over %v; want %v, %v", b.scores, over, state.Scores(), state.Over())
			}
		}
	})
}

// slowPotential adds up the open windows through a free cell, from the rules' state.
func slowPotential(state *align.State, cell, owner int) (potential int) {
	l := state.Lattice()
	for _, crossing := range l.Crossings(cell) {
		line, at := l.Lines()[crossing.Line], int(crossing.At)
		for first := max(at+1-l.Align(), 0); first <= min(at, len(line)-l.Align()); first++ {
			var held [3]int
			for _, c := range line[first : first+l.Align()] {
				held[state.Owner(c)]++
			}
			if held[3-owner] == 0 {
				potential += int(windowPotential[held[0]])
			}
		}
	}
	return potential
}

// checkSpots compares each free spot's gains and tallies with the rules' state.
func checkSpots(t aligntest.T, b *board, state *align.State) {
	for i := range b.cells {
		s := spot(i)
		if b.free[s] == 0 {
			continue
		}
		for seat := range 2 {
			if got, want := b.gain(s, seat), state.Gain(b.cells[s], seat+1); got != want {
				t.Fatal("gain", got, "want", want)
			}
			potential := slowPotential(state, b.cells[s], seat+1)
			if got := b.tallies[s].of(seat).potential(); got != potential {
				t.Fatal("potential", got, "want", potential)
			}
		}
	}
}

func TestALargeLatticeKeepsEverySpotThatScores(t *testing.T) {
	state := scattered(t, aligntest.Largest(t), 0, 4000)
	b := pack(state)
	checkSpots(t, b, state)
	scoring := 0
	for cell := range state.Lattice().Len() {
		if state.Gain(cell, 1)+state.Gain(cell, 2) == 0 {
			continue
		}
		if scoring++; !slices.Contains(b.cells, cell) {
			t.Errorf("cell %d scores, and was left out", cell)
		}
	}
	if scoring == 0 || len(b.cells) != maxSpots {
		t.Errorf("%d cells score among %d spots", scoring, len(b.cells))
	}
}

// scattered returns a position after some random moves.
func scattered(t aligntest.T, board *lattice.Lattice, target, moves int) *align.State {
	state := aligntest.After(t, board, target, "")
	for _, cell := range rand.New(rand.NewPCG(1, 1)).Perm(board.Len())[:moves] {
		state = aligntest.Play(t, state, cell)
	}
	return state
}
