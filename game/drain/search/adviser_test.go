package search

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/drain"
)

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

func nodes(n int64) game.Budget { return game.Budget{Level: game.Max, Nodes: n} }

// advise checks that advice is a whole game with the score that it claims, and returns its end.
func advise(tb testing.TB, a game.Adviser, state *drain.State, budget game.Budget) (game.Advice, *drain.State) {
	tb.Helper()
	advice, err := a.Advise(tb.Context(), state, budget)
	if err != nil {
		tb.Fatal(err)
	}
	end := play(tb, state, advice.Line...)
	if !end.Over() || advice.Move != advice.Line[0] || advice.Reasons[0].Number != end.Scores()[0] {
		tb.Fatalf("%+v ends on %q with %v", advice, end.Rows(), end.Scores())
	}
	return advice, end
}

func TestEverySizeAndBudgetGivesAWholeGame(t *testing.T) {
	budgets := []game.Budget{{}, nodes(3000), {Level: game.Max, Time: 5 * time.Millisecond}}
	for i, size := range []game.Size{{W: 2, H: 2, D: 1}, {W: 64, H: 3, D: 1}, {W: 16, H: 16, D: 1}, {W: 5, H: 64, D: 1}, {W: 3, H: 5, D: 8}} {
		state, setup := deal(t, game.Record{Seed: 2, Size: size, Colours: 2 + i%8, Deal: "random"})
		for _, budget := range budgets {
			if !state.Over() {
				advise(t, New(setup), state, budget)
			}
		}
	}
}

func TestTheLargestBoardsGiveAWholeGame(t *testing.T) {
	for _, size := range []game.Size{{W: 64, H: 64, D: 1}, {W: 8, H: 8, D: 8}} {
		state, setup := deal(t, game.Record{Size: size, Colours: 3, Deal: "random"})
		advise(t, New(setup), state, nodes(3000))
	}
}

func bestByTryingAll(t *testing.T, state *drain.State, seen map[string]int) int {
	if state.Over() {
		return state.Scores()[0]
	}
	key := fmt.Sprint(state.Rows(), state.Scores())
	if _, ok := seen[key]; !ok {
		seen[key] = math.MinInt
		for _, move := range state.Moves() {
			seen[key] = max(seen[key], bestByTryingAll(t, play(t, state, move), seen))
		}
	}
	return seen[key]
}

func TestSmallBoardsAreSolvedExactly(t *testing.T) {
	for _, size := range []game.Size{{W: 4, H: 4, D: 1}, {W: 3, H: 2, D: 2}} {
		for seed := range uint64(10) {
			state, setup := deal(t, game.Record{Seed: seed, Size: size, Colours: 3, Deal: "random"})
			_, end := advise(t, New(setup), state, nodes(30_000))
			if want := bestByTryingAll(t, state, map[string]int{}); end.Scores()[0] != want {
				t.Errorf("%q: scored %v of %d", setup.Board, end.Scores(), want)
			}
		}
	}
}

func TestASolvedBoardDoesNotWaitForItsBudget(t *testing.T) {
	state, setup := deal(t, game.Record{Board: []string{"122", "121"}})
	if _, end := advise(t, New(setup), state, game.Budget{Level: game.Max, Time: time.Hour}); end.Scores()[0] != 1002 {
		t.Errorf("scored %v", end.Scores())
	}
}

func TestANodeBudgetRepeats(t *testing.T) {
	state, setup := deal(t, drain.Defaults())
	first, _ := advise(t, New(setup), state, nodes(100_000))
	if again, _ := advise(t, New(setup), state, nodes(100_000)); !reflect.DeepEqual(first, again) {
		t.Errorf("got %v, then %v", first, again)
	}
}

// The budget is ample for every level but max, so only their own limits can set them apart.
func TestLevelsClimb(t *testing.T) {
	state, setup := deal(t, game.Record{Seed: 1, Size: game.Size{W: 16, H: 16, D: 1}, Deal: "random"})
	below := 0
	for level := game.Easy; level <= game.Max; level++ {
		_, end := advise(t, New(setup), state, game.Budget{Level: level, Nodes: 3 * levelNodes[game.Hard]})
		if end.Scores()[0] <= below {
			t.Errorf("%v scores %d, and the level below %d", level, end.Scores()[0], below)
		}
		below = end.Scores()[0]
	}
}

func TestNoAdviceAfterTheEndOrOnceCancelled(t *testing.T) {
	stuck, setup := deal(t, game.Record{Board: []string{"12"}})
	if _, err := New(setup).Advise(t.Context(), stuck, nodes(1)); !errors.Is(err, game.ErrOver) {
		t.Errorf("a finished game: %v", err)
	}
	state, setup := deal(t, drain.Defaults())
	adviser := New(setup)
	for _, wait := range []time.Duration{0, 10 * time.Millisecond} {
		ctx, cancel := context.WithTimeout(t.Context(), wait)
		if _, err := adviser.Advise(ctx, state, game.Budget{Level: game.Max, Time: time.Hour}); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("cancelled after %v: %v", wait, err)
		}
		cancel()
	}
	if _, end := advise(t, adviser, state, nodes(1)); end.Remaining() != 0 {
		t.Error("being cancelled lost the dealer's line")
	}
}

// hardDeals are guaranteed deals on which a short search finds a clearing line only by luck.
func hardDeals() []game.Record {
	var deals []game.Record
	for seed := range uint64(3) {
		deals = append(deals,
			game.Record{Seed: seed, Size: game.Size{W: 8, H: 8, D: 1}, Colours: 5 + int(seed)},
			game.Record{Seed: seed, Size: game.Size{W: 4, H: 4, D: 3}, Colours: 5 + int(seed)})
	}
	return deals
}

func TestFollowingHintsClearsAGuaranteedDealAndNeverLosesPoints(t *testing.T) {
	for _, options := range hardDeals() {
		for _, budget := range []game.Budget{nodes(1), nodes(4000), {Level: game.Easy, Time: time.Millisecond}} {
			state, setup := deal(t, options)
			adviser, promised := New(setup), play(t, state, setup.Solution...)
			for !state.Over() {
				advice, end := advise(t, adviser, state, budget)
				if end.Remaining() != 0 || end.Scores()[0] < promised.Scores()[0] {
					t.Fatalf("%+v: %v after %v was promised", options, end.Scores(), promised.Scores())
				}
				state, promised = play(t, state, advice.Move), end
			}
		}
	}
}

func TestHintsFromFreshAdvisersClearAGuaranteedDeal(t *testing.T) {
	improved := 0
	for _, options := range hardDeals() {
		for _, budget := range []game.Budget{nodes(1), nodes(12_000)} {
			state, record := deal(t, options)
			dealers := play(t, state, record.Solution...).Scores()[0]
			for !state.Over() {
				advice, end := advise(t, New(record), state, budget)
				if end.Remaining() != 0 {
					t.Fatalf("%+v with %d nodes: no clearing line after %v", options, budget.Nodes, record.Moves)
				}
				state, record.Moves = play(t, state, advice.Move), append(record.Moves, advice.Move)
			}
			if state.Scores()[0] > dealers {
				improved++
			}
		}
	}
	if improved == 0 {
		t.Error("the hints never bettered the dealer's line")
	}
}

func TestAHintOnAWideDealBothClearsAndScores(t *testing.T) {
	for size, times := range map[game.Size]int{{W: 48, H: 32, D: 1}: 10, {W: 64, H: 16, D: 1}: 4} {
		state, setup := deal(t, game.Record{Seed: 1, Size: size})
		dealers := play(t, state, setup.Solution...).Scores()[0]
		if _, end := advise(t, New(setup), state, nodes(1_500_000)); end.Remaining() != 0 || end.Scores()[0] < times*dealers {
			t.Errorf("on %v it scored %v and left %d bricks; the dealer's line scores %d", size, end.Scores(), end.Remaining(), dealers)
		}
	}
}

func TestUndoFindsTheBestLineAgain(t *testing.T) {
	state, setup := deal(t, game.Record{Seed: 1, Size: game.Size{W: 10, H: 10, D: 1}, Deal: "random"})
	adviser := New(setup)
	first, _ := advise(t, adviser, state, nodes(3000))
	_, better := advise(t, adviser, play(t, state, first.Line[:3]...), nodes(100_000))
	advise(t, adviser, play(t, state, state.Moves()[state.Legal()-1]), nodes(1))
	if _, end := advise(t, adviser, state, nodes(1)); end.Scores()[0] != better.Scores()[0] {
		t.Errorf("scored %v, but %v was known", end.Scores(), better.Scores())
	}
}

func TestAnUnhelpfulRecordDoesNoHarm(t *testing.T) {
	state, setup := deal(t, drain.Defaults())
	setup.Moves = []game.Move{"nonsense", "99,99"}
	for _, record := range []game.Record{setup, {Colours: 99}, drain.Offers()[1], setup.Redealt(5)} {
		advise(t, New(record), state, nodes(100))
	}
}
