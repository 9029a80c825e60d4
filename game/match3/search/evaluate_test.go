package search

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"tetrad/game"
	"tetrad/game/match3"
)

func evaluate(t *testing.T, session *game.Session, move game.Move, nodes int64) game.Comparison {
	t.Helper()
	comparison, err := New(session.Setup()).(game.Evaluator).Evaluate(t.Context(), session.State(), move, game.Budget{Level: game.Max, Nodes: nodes})
	if err != nil {
		t.Fatal(err)
	}
	return comparison
}

func TestEveryMoveGetsAValueThatIsBlindToTheSeed(t *testing.T) {
	for _, record := range []game.Record{match3.Defaults(), frostLevel(20)} {
		session := open(t, record)
		twin := session.Setup()
		twin.Seed++
		for _, move := range session.State().Moves() {
			for _, nodes := range []int64{1, 400} {
				got := evaluate(t, session, move, nodes)
				if got.Played.Move != move || !(got.Played.Value <= got.Best.Value) || got.Played.Points < 30 || len(got.Played.Reasons) == 0 {
					t.Errorf("%s at %d nodes: got %+v", move, nodes, got)
				}
				if other := evaluate(t, open(t, twin), move, nodes); !reflect.DeepEqual(got, other) {
					t.Errorf("%s: one seed gets %+v and another %+v", move, got, other)
				}
			}
		}
	}
}

// The run itself earns 30, and the rest comes from cascades.
func TestPointsAreWhatTheMoveEarnsOnAverage(t *testing.T) {
	const seeds = 1000
	setup := open(t, game.Record{Board: []string{"1 2 3 4 5", "3 4 5 1 2", "2 3 1 5 4", "1 1 2 3 4"}, Colours: 5}).Setup()
	const move = "2,0 2,1"
	mean := 0.0
	for seed := range uint64(seeds) {
		setup.Seed, setup.Moves = seed, []game.Move{move}
		mean += float64(open(t, setup).Points()[0]) / seeds
	}
	setup.Moves = nil
	if got := evaluate(t, open(t, setup), move, 20_000).Played.Points; mean < 34 || math.Abs(got-mean) > 2 {
		t.Errorf("the move is expected to earn %.1f, and earns %.1f", got, mean)
	}
}

func TestAMissedSpecialIsNamedWithItsCells(t *testing.T) {
	session := open(t, game.Record{Board: []string{"3 3 4 3 5", "5 6 1 7 8", "1 1 2 1 1"}, Specials: true, Colours: 9})
	got := evaluate(t, session, "3,2 2,2", 1000)
	want := []game.Reason{{Kind: MakesRainbow, Groups: [][]int{{0, 1, 2, 3, 4}}}}
	if got.Played.Move != "2,2 3,2" || got.Best.Value-got.Played.Value < 200 || !reflect.DeepEqual(got.Best.Reasons, want) {
		t.Errorf("got %+v", got)
	}
	if _, err := New(session.Setup()).(game.Evaluator).Evaluate(t.Context(), session.State(), "0,0 0,1", game.Budget{}); err == nil {
		t.Error("an illegal move got a value")
	}
}

func TestAPlainRunIsExplainedByWhatSurelyFollows(t *testing.T) {
	for _, c := range []struct {
		board []string
		want  game.ReasonKind
	}{
		{[]string{"7 8 9 7 8 9", "4 5 2 6 5 4", "1 1 3 1 6 7"}, Clears},
		{[]string{"7 8 9 7 8 9", "4 5 3 6 5 4", "1 1 3 1 3 7"}, Cascades},
		{[]string{"7 8 9 7 8 9", "4 3 3 6 5 4", "1 1 3 1 3 7"}, CascadesToSpecial},
		{[]string{"7 8 9 7 8 9", "3 3 4 6 5 4", "1 1 3 1 6 7", "8 9 3 8 7 9"}, PreparesSpecial},
	} {
		y := len(c.board) - 3
		move := game.Move(fmt.Sprintf("2,%d 3,%d", y, y))
		got := evaluate(t, open(t, game.Record{Board: c.board, Specials: true, Colours: 9}), move, 100).Played.Reasons
		if got[0].Kind != Clears || got[len(got)-1].Kind != c.want {
			t.Errorf("%q: got %+v, want %s", c.board, got, c.want)
		}
	}
}

func frostLevel(within int) game.Record {
	layout := slices.Concat(slices.Repeat([]string{"? ? ? ? ? ? ?"}, 4), slices.Repeat([]string{"? ?* ?* ? ?* ?* ?"}, 3))
	return game.Record{Colours: 5, Challenge: &game.Challenge{Within: within, Level: &game.Match3Level{Layout: layout, Clear: []string{"frost"}}}}
}

// Each board offers a line cube at the top left, which is the best move for points, and a plain run that serves the goal.
func TestInALevelTheGoalComesBeforePoints(t *testing.T) {
	for _, c := range []struct {
		bottom []string
		goals  game.Match3Level
		want   game.ReasonKind
	}{
		{[]string{"5 6 7 8 9 5", "9 8 2* 2* 3* 2"}, game.Match3Level{Clear: []string{"frost"}}, ThawsFrost},
		{[]string{"5 6 7 c1 9 5", "9 8 2 2 3 2"}, game.Match3Level{Clear: []string{"crates"}}, HitsCrates},
		{[]string{"5 6 7 m 9 5", "9 8 2 2 3 2"}, game.Match3Level{Clear: []string{"moss"}}, ClearsMoss},
		{[]string{"5 6 7 8 9 5", "9 8 2c 2 3 2"}, game.Match3Level{Clear: []string{"chains"}}, BreaksChains},
		{[]string{"5 6 7 k 9 5", "9 8 2 2 3 2"}, game.Match3Level{Clear: []string{"keys"}}, LowersKeys},
		{[]string{"5 6 7 8 9 5", "9 8 2 2 3 2"}, game.Match3Level{Collect: []int{0, 3}}, Collects},
	} {
		c.goals.Layout = append([]string{"1 1 4 1 - -", "7 8 1 9 - -", "- - - - - -"}, c.bottom...)
		session := open(t, game.Record{Colours: 9, Challenge: &game.Challenge{Within: 5, Level: &c.goals}})
		for level := game.Easy; level <= game.Max; level++ {
			got, err := New(session.Setup()).Advise(t.Context(), session.State(), game.Budget{Level: level, Nodes: 500})
			if err != nil || got.Move != "4,0 5,0" || got.Reasons[len(got.Reasons)-1].Kind != c.want {
				t.Errorf("%v on %q: got %+v, %v; want the reason %s", level, c.bottom, got, err, c.want)
			}
		}
	}
}

func TestStrongerPlayPassesALevelMoreOften(t *testing.T) {
	passes := func(pick picker) (n int) {
		for seed := range uint64(40) {
			session := open(t, frostLevel(10).Redealt(seed))
			for !session.Over() {
				mustPlay(t, session, pick(session))
			}
			if session.Outcome().Won {
				n++
			}
		}
		return n
	}
	random, easy, strong := passes(atRandom()), passes(advised(t, game.Budget{Level: game.Easy, Nodes: 300})), passes(advised(t, game.Budget{Level: game.Max, Nodes: 300}))
	if random+5 > easy || easy+5 > strong {
		t.Errorf("of 40 games random play passes %d, easy %d and max %d", random, easy, strong)
	}
}
