package drain_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/lattice"
)

func flat(w, h int) game.Size { return game.Size{W: w, H: h, D: 1} }
func cube(side int) game.Size { return game.Size{W: side, H: side, D: side} }

func TestTheDealersLineClearsTheBoard(t *testing.T) {
	for size, seeds := range map[game.Size]uint64{
		flat(2, 2): 20, flat(3, 3): 20, flat(2, 33): 3, flat(33, 2): 3, flat(16, 16): 8, cube(2): 10, cube(6): 2,
	} {
		for colours := 2; colours <= 9; colours++ {
			for seed := range seeds {
				wantCleared(t, game.Record{Seed: seed, Size: size, Colours: colours})
			}
		}
	}
	wantCleared(t, game.Record{Size: flat(64, 64), Colours: 2})
	wantCleared(t, game.Record{Size: flat(64, 64), Colours: 9})
	wantCleared(t, game.Record{Size: cube(8)})
}

func wantCleared(t *testing.T, options game.Record) {
	t.Helper()
	state, record := start(t, options)
	if state.Remaining() != state.Board().Len() {
		t.Fatalf("%+v: the deal has holes", options)
	}
	record.Moves = record.Solution
	session, err := game.Open(drain.Start, record)
	if err != nil || session.State().(*drain.State).Remaining() != 0 {
		t.Fatalf("%+v: the line does not clear the board (%v)", options, err)
	}
}

// Building a board out of whole groups would show as too few lone bricks.
func TestClearableDealsLookRandom(t *testing.T) {
	const seeds = 30
	for _, options := range append(drain.Offers(), game.Record{Colours: 3}, game.Record{Colours: 9}) {
		clickable := map[string]float64{}
		for _, options.Deal = range []string{"clearable", "random"} {
			for options.Seed = range uint64(seeds) {
				state, _ := start(t, options)
				clickable[options.Deal] += float64(state.Legal()) / float64(state.Remaining()) / seeds
			}
		}
		if math.Abs(clickable["clearable"]-clickable["random"]) > 0.07 {
			t.Errorf("%v in %d colours: the shares of bricks in groups are %v", options.Size, options.Colours, clickable)
		}
	}
}

// A record may hold only a seed, so these must never change.
func TestDealsArePinned(t *testing.T) {
	_, small := start(t, game.Record{Seed: 7, Size: flat(5, 3), Colours: 3})
	if got, want := fmt.Sprintf("%q %s", small.Board, small.Solution), `["1 1 1 1 2" "3 2 2 1 1" "3 1 1 2 1"] [4,1 2,1 4,0 2,0 0,1]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	hash := sha256.New()
	for _, size := range []game.Size{{}, flat(2, 2), flat(40, 25), cube(6)} {
		for _, colours := range []int{0, 2, 4, 9} {
			for seed, deal := range []string{"", "random", "clearable"} {
				_, record := start(t, game.Record{Seed: uint64(seed), Size: size, Colours: colours, Deal: deal})
				hash.Write(fmt.Append(nil, record.Board, record.Solution))
			}
		}
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "6054b1cf6c3302e5"; got != want {
		t.Errorf("the deals hash to %s, want %s", got, want)
	}
}

func TestAWholeRecordStartsTheSameGame(t *testing.T) {
	for _, options := range append(drain.Offers(), game.Record{Deal: "RANDOM", Size: flat(2, 2), Colours: 9}) {
		_, whole := start(t, options)
		if _, again := start(t, whole); !reflect.DeepEqual(again, whole) {
			t.Errorf("%+v became %+v", whole, again)
		}
		_, other := start(t, whole.Redealt(1))
		if slices.Equal(other.Board, whole.Board) || other.Size != whole.Size || other.Colours != whole.Colours ||
			(other.Solution == nil) != (whole.Deal == "random") {
			t.Errorf("%+v was dealt again as %+v", whole, other)
		}
	}
}

func TestAGivenBoardStaysAndKeepsOnlyASolutionThatClearsIt(t *testing.T) {
	for line, kept := range map[string]bool{"1,0 0,0": true, "1,0": false, "0,0": false, "1,0 0,0 0,0": false, "x": false} {
		given := game.Record{Seed: 3, Size: flat(9, 9), Board: []string{"1771"}}
		for move := range strings.FieldsSeq(line) {
			given.Solution = append(given.Solution, game.Move(move))
		}
		_, record := start(t, given)
		if !slices.Equal(record.Board, []string{"1 7 7 1"}) || (record.Solution != nil) != kept {
			t.Errorf("%s: got %+v", line, record)
		}
		if _, next := start(t, record.Redealt(1)); next.Size != flat(4, 2) || next.Colours != 7 {
			t.Errorf("the next deal is %v in %d colours", next.Size, next.Colours)
		}
	}
}

func TestOptionsNotOfferedAreRefused(t *testing.T) {
	const boards = "flat from 2x2 to 64x64, and deep from 2x2x2 to 8x8x8"
	for _, c := range []struct {
		record game.Record
		want   string
	}{
		{game.Record{Size: flat(65, 2)}, boards},
		{game.Record{Size: flat(1, 5)}, boards},
		{game.Record{Size: cube(9)}, boards},
		{game.Record{Size: game.Size{W: 16, H: 16, D: 2}}, boards},
		{game.Record{Mesh: lattice.Hex}, boards},
		{game.Record{Colours: 1}, "2 to 9"},
		{game.Record{Colours: 10}, "2 to 9"},
		{game.Record{Deal: "randum"}, `did you mean "random"`},
		{game.Record{Mode: "timed"}, `no option "mode"`},
	} {
		if _, _, err := drain.Start(c.record); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v, want %q", c.record, err, c.want)
		}
	}
}

func BenchmarkClearableDeal(b *testing.B) {
	for _, size := range []game.Size{flat(16, 16), flat(64, 64), cube(8)} {
		for _, colours := range []int{2, 3, 4, 5, 9} {
			b.Run(fmt.Sprintf("%v/colours=%d", size, colours), func(b *testing.B) {
				for seed := uint64(0); b.Loop(); seed++ {
					start(b, game.Record{Seed: seed, Size: size, Colours: colours})
				}
			})
		}
	}
}
