package engine

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/drain"
)

// sizes has every lane width, full and part-filled, and deep boards.
var sizes = []game.Size{
	{W: 2, H: 2, D: 1}, {W: 19, H: 8, D: 1}, {W: 64, H: 3, D: 1}, {W: 15, H: 15, D: 1}, {W: 16, H: 16, D: 1},
	{W: 7, H: 17, D: 1}, {W: 6, H: 32, D: 1}, {W: 5, H: 33, D: 1}, {W: 5, H: 64, D: 1},
	{W: 2, H: 2, D: 2}, {W: 6, H: 6, D: 6}, {W: 8, H: 8, D: 4}, {W: 3, H: 5, D: 8},
}

func deal(tb testing.TB, options game.Record) (*drain.State, game.Record) {
	tb.Helper()
	state, normalised, err := drain.Start(options)
	if err != nil {
		tb.Fatal(err)
	}
	return state.(*drain.State), normalised
}

func play(tb testing.TB, state *drain.State, moves ...game.Move) *drain.State {
	tb.Helper()
	for _, move := range moves {
		next, _, err := state.Play(move)
		if err != nil {
			tb.Fatalf("%s: %v", move, err)
		}
		state = next.(*drain.State)
	}
	return state
}

// eachRandomMove plays seeded games of every size under the plain rules.
func eachRandomMove(t *testing.T, check func(f *Finder, before *drain.State, s Spot, after *drain.State)) {
	random := rand.New(rand.NewPCG(1, 2))
	for i, size := range sizes {
		for _, colours := range []int{2 + i%3, 5 + i%5} {
			state, _ := deal(t, game.Record{Seed: random.Uint64(), Size: size, Colours: colours})
			f := NewFinder(state.Board())
			for !state.Over() {
				move := state.Moves()[random.IntN(state.Legal())]
				next := play(t, state, move)
				check(f, state, f.Read(f.Pack(state), []game.Move{move})[0], next)
				state = next
			}
		}
	}
}

func TestPackedPlayMatchesTheRules(t *testing.T) {
	eachRandomMove(t, func(f *Finder, before *drain.State, s Spot, after *drain.State) {
		b := f.Pack(before)
		points := f.Play(b, s)
		left, over := b.Tally(), !f.findJoints(b)
		if over {
			points += left.bonus()
		}
		if !slices.Equal(b, f.Pack(after)) || over != after.Over() || int(left[0]) != after.Remaining() ||
			points != after.Scores()[0]-before.Scores()[0] {
			t.Fatalf("%s on %q went differently", f.cells.CellName(f.Cell(s)), before.Rows())
		}
	})
}

func TestEveryGroupIsListedOnce(t *testing.T) {
	eachRandomMove(t, func(f *Finder, state *drain.State, _ Spot, _ *drain.State) {
		var listed, clickable []game.Move
		f.findJoints(f.Pack(state))
		// Starting from the last block meets groups from their far end.
		for i := f.blocks - 1; i >= 0; i-- {
			for s, ok := f.next(i); ok; s, ok = f.next(i) {
				cell := f.Cell(s)
				group := state.Group(cell)
				if len(group) != f.group.size {
					t.Fatalf("%s on %q has %d bricks, not %d", f.cells.CellName(f.Cell(s)), state.Rows(), len(group), f.group.size)
				}
				for _, member := range group {
					listed = append(listed, game.Move(f.cells.CellName(member)))
				}
			}
		}
		slices.Sort(listed)
		if clickable = slices.Sorted(slices.Values(state.Moves())); !slices.Equal(listed, clickable) {
			t.Fatalf("listed %v, want %v", listed, clickable)
		}
	})
}

func TestMeasuringOnlyWhatChangedIsMeasuringAll(t *testing.T) {
	eachRandomMove(t, func(f *Finder, state *drain.State, s Spot, _ *drain.State) {
		b := f.Pack(state)
		e := newEstimator(f.layout, b.Tally(), Pass{Saved: 2, Weights: Scoring})
		e.setParent(b)
		f.findJoints(b)
		f.findGroup(s)
		first, last := f.remove(b, &f.group)
		if got, want := e.weighShape(b, first, last), e.weighShape(b, 0, len(b)-1); got != want {
			t.Fatalf("after %s on %q: %v, want %v", f.cells.CellName(f.Cell(s)), state.Rows(), got, want)
		}
	})
}

func TestTheEstimatorCountsLoneBricks(t *testing.T) {
	var loneOnly Weights
	loneOnly[lone].Late, loneOnly[lone].Early = 1, 1
	eachRandomMove(t, func(f *Finder, state *drain.State, _ Spot, _ *drain.State) {
		b := f.Pack(state)
		left := b.Tally()
		e := newEstimator(f.layout, left, Pass{Weights: loneOnly})
		if got, want := estimateOf(&e, b), state.Remaining()-state.Legal(); got != float32(want) {
			t.Fatalf("%q has %d lone bricks, not %v", state.Rows(), want, got)
		}
	})
}

func TestTheEstimatorKnowsHowHighBricksStandAndWhatLiesOverThem(t *testing.T) {
	const saved, buriedWorth = 2, 3
	var w Weights
	w[plainHeight].Late, w[plainHeight].Early = 1, 1
	w[buried].Late, w[buried].Early = buriedWorth, buriedWorth
	eachRandomMove(t, func(f *Finder, state *drain.State, _ Spot, _ *drain.State) {
		b, height := f.Pack(state), f.cells.Size().H
		left := b.Tally()
		want := 0
		if left[saved] > 0 {
			want = drain.Points(int(left[saved]))
		}
		for cell := range f.cells.Len() {
			s, y := f.spotOf(cell), f.cells.Cell(cell).Y
			if colour := b.colourAt(s); colour == 0 || colour == saved {
				continue
			}
			want += 8 * y / height
			for up := 1; y+up < height; up++ {
				if b.colourAt(s+Spot(up)) == saved {
					if len(state.Group(cell)) < 2 {
						want += buriedWorth
					}
					break
				}
			}
		}
		e := newEstimator(f.layout, left, Pass{Saved: saved, Weights: w})
		if got := estimateOf(&e, b); math.Abs(float64(got)-float64(want)) > 0.5 {
			t.Fatalf("%q is worth %d, not %v", state.Rows(), want, got)
		}
	})
}

// estimateOf values a position as the child of a move that takes nothing.
func estimateOf(e *estimator, b Board) float32 {
	left := b.Tally()
	return e.estimate(e.weighCounts(&left), &left, &candidate{colour: 1, shape: e.weighShape(b, 0, len(b)-1)})
}

func TestMovesAreSpeltAsTheRulesSpellThem(t *testing.T) {
	eachRandomMove(t, func(f *Finder, state *drain.State, s Spot, _ *drain.State) {
		for _, cell := range state.Group(f.Cell(s))[:2] {
			want := state.Spell(game.Move(f.cells.CellName(cell)))
			if got := f.Write(f.Pack(state), []Spot{f.spotOf(cell)})[0]; got != want {
				t.Fatalf("on %q, %s is written %s", state.Rows(), want, got)
			}
		}
	})
}
