package search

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
	state, whole, err := drain.Start(options)
	if err != nil {
		tb.Fatal(err)
	}
	return state.(*drain.State), whole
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
func eachRandomMove(t *testing.T, check func(f *finder, before *drain.State, s spot, after *drain.State)) {
	random := rand.New(rand.NewPCG(1, 2))
	for i, size := range sizes {
		for _, colours := range []int{2 + i%3, 5 + i%5} {
			state, _ := deal(t, game.Record{Seed: random.Uint64(), Size: size, Colours: colours})
			f := newFinder(newLayout(state.Board()))
			for !state.Over() {
				move := state.Moves()[random.IntN(state.Legal())]
				next := play(t, state, move)
				check(f, state, f.read(f.pack(state), []game.Move{move})[0], next)
				state = next
			}
		}
	}
}

func TestPackedPlayMatchesTheRules(t *testing.T) {
	eachRandomMove(t, func(f *finder, before *drain.State, s spot, after *drain.State) {
		b := f.pack(before)
		points := f.play(b, s)
		left, over := b.tally(), !f.look(b)
		if over {
			points += left.bonus()
		}
		if !slices.Equal(b, f.pack(after)) || over != after.Over() || int(left[0]) != after.Remaining() ||
			points != after.Scores()[0]-before.Scores()[0] {
			t.Fatalf("%s on %q went differently", f.move(s), before.Details().Board)
		}
	})
}

func TestEveryGroupIsListedOnce(t *testing.T) {
	eachRandomMove(t, func(f *finder, state *drain.State, _ spot, _ *drain.State) {
		var listed, clickable []game.Move
		f.look(f.pack(state))
		// Starting from the last block meets groups from their far end.
		for i := f.blocks - 1; i >= 0; i-- {
			for s, ok := f.next(i); ok; s, ok = f.next(i) {
				cell, _ := f.cells.FindCell(string(f.move(s)))
				group := state.Group(cell)
				if len(group) != f.group.size {
					t.Fatalf("%s on %q has %d bricks, not %d", f.move(s), state.Details().Board, len(group), f.group.size)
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

func TestJudgingOnlyWhatChangedIsJudgingAll(t *testing.T) {
	eachRandomMove(t, func(f *finder, state *drain.State, s spot, _ *drain.State) {
		b := f.pack(state)
		j := newJudge(f.layout, b.tally(), 2, tuned)
		j.study(b)
		f.look(b)
		f.gather(s)
		first, last := f.remove(b, &f.group)
		left := b.tally()
		if got, want := j.worth(b, &left, first, last), j.worth(b, &left, 0, len(b)-1); got != want {
			t.Fatalf("after %s on %q: %v, want %v", f.move(s), state.Details().Board, got, want)
		}
	})
}

func TestTheJudgeCountsLoneBricks(t *testing.T) {
	var loneOnly weights
	loneOnly[lone].late, loneOnly[lone].early = 1, 1
	eachRandomMove(t, func(f *finder, state *drain.State, _ spot, _ *drain.State) {
		b := f.pack(state)
		left := b.tally()
		j := newJudge(f.layout, left, 0, loneOnly)
		if got, want := j.worth(b, &left, 0, len(b)-1), state.Remaining()-state.Legal(); got != float32(want) {
			t.Fatalf("%q has %d lone bricks, not %v", state.Details().Board, want, got)
		}
	})
}

func TestTheJudgeKnowsHowHighBricksStandAndWhatLiesOverThem(t *testing.T) {
	const saved, buriedWorth = 2, 3
	var w weights
	w[plainHeight].late, w[plainHeight].early = 1, 1
	w[buried].late, w[buried].early = buriedWorth, buriedWorth
	eachRandomMove(t, func(f *finder, state *drain.State, _ spot, _ *drain.State) {
		b, height := f.pack(state), f.cells.Size().H
		left := b.tally()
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
				if b.colourAt(s+spot(up)) == saved {
					if len(state.Group(cell)) < 2 {
						want += buriedWorth
					}
					break
				}
			}
		}
		j := newJudge(f.layout, left, saved, w)
		if got := j.worth(b, &left, 0, len(b)-1); math.Abs(float64(got)-float64(want)) > 0.5 {
			t.Fatalf("%q is worth %d, not %v", state.Details().Board, want, got)
		}
	})
}
