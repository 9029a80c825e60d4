package worker

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/search"
	"tetrad/game"
)

const (
	bricks = `"game": "drain", "board": ["1 2 2", "1 2 1"]`
	cube   = `"game": "align", "lattice": "cube-4", "target": 1`
	// After three, the first player wins by taking 3,0,0, and the second by taking 3,0,3.
	three = `["0,0,0", "0,0,3", "1,0,0", "1,0,3", "2,0,0", "2,0,3"]`
	// After two, the first player makes two threats by taking 0,0,0.
	two = `["1,0,0", "3,3,2", "2,0,0", "1,3,3", "0,1,0", "2,1,3", "0,2,0", "3,2,1"]`
)

var counted = game.Budget{Level: game.Max, Nodes: 20_000}

func open(t testing.TB, keys string) *game.Session {
	t.Helper()
	record, _, err := game.ReadRecord("test", strings.NewReader(`{"format": 2, `+keys+`}`))
	if err != nil {
		t.Fatal(err)
	}
	session, _, err := games.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

// sent returns a value as it arrives at the other end of a message.
func sent[T any](t *testing.T, value T) (arrived T) {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, &arrived); err != nil {
		t.Fatalf("%s: %v", data, err)
	}
	if again, _ := json.Marshal(arrived); !bytes.Equal(again, data) {
		t.Errorf("%s arrived as %s", data, again)
	}
	return arrived
}

func TestEveryKindOfSearchRunsFromAMessageAlone(t *testing.T) {
	for _, c := range []struct {
		request   search.Request
		keys      string
		right     func(search.Result) bool
		publishes bool
	}{
		{search.Request{Kind: search.Advise, Budget: counted}, bricks, func(r search.Result) bool {
			return slices.Equal(r.Advice.Line, []game.Move{"1,0", "0,0"}) && len(r.Advice.Reasons) > 0
		}, false},
		{search.Request{Kind: search.Advise, Budget: counted}, `"game": "match3", "seed": 1`, func(r search.Result) bool { return r.Advice.Move != "" }, false},
		{search.Request{Kind: search.Advise}, bricks + `, "moves": ["1,0", "0,0"]`, func(r search.Result) bool { return r.Failure == game.ErrOver.Error() }, false},
		{search.Request{Kind: search.Defend, Budget: counted}, cube + `, "challenge": {"goal": "win", "within": 2, "start": ` + three + `}, "moves": ["2,2,1"]`, func(r search.Result) bool {
			return r.Refutes && r.Advice.Move == "3,0,3"
		}, false},
		{search.Request{Kind: search.Compare, Move: "2,2,1", Budget: counted}, cube + `, "moves": ` + three, func(r search.Result) bool {
			return r.Comparison.Best.Move == "3,0,0" && r.Comparison.Played.Proved
		}, false},
		{search.Request{Kind: search.Review}, bricks + `, "moves": ["0,0", "0,0"]`, func(r search.Result) bool {
			return r.Review.Finished && r.Review.Moves[0].Best.Value == 1002
		}, true},
		{search.Request{Kind: search.Par}, bricks, func(r search.Result) bool { return *r.Par == 1002 }, false},
		{search.Request{Kind: search.MakePuzzle}, cube + `, "moves": ` + two, func(r search.Result) bool {
			session, _, err := games.Open(game.Record(*r.Puzzle))
			return err == nil && session.Outcome().Ending == game.GoalMet
		}, false},
		{search.Request{Kind: search.TestFairness, Games: 3, Budget: game.Budget{Time: time.Minute}}, cube, func(r search.Result) bool { return r.Fairness.Games == 3 }, true},
	} {
		c.request.Record, c.request.Series = search.Record(open(t, c.keys).Record()), 7
		published := false
		result := new(Worker).Search(t.Context(), sent(t, c.request), func(r search.Result) { sent(t, r); published = true })
		if result = sent(t, result); !c.right(result) || published != c.publishes {
			t.Errorf("%s on %s gave %+v; published: %t", c.request.Kind, c.keys, result, published)
		}
	}
}

func TestASeriesKeepsItsAdviserAndFollowsTheGame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		var (
			w     Worker
			first *adviser
		)
		session := open(t, `"game": "2048", "seed": 1`)
		g, _ := games.Find("2048")
		for range 10 {
			session.Seek(rapid.IntRange(0, session.Len()).Draw(r, "back to"))
			for n := rapid.IntRange(0, 8).Draw(r, "moves"); n > 0 && !session.Over(); n-- {
				_, _ = session.Play(rapid.SampledFrom(session.State().Moves()).Draw(r, "move"))
			}
			a := w.take(g, search.Request{Record: search.Record(session.Record()), Series: 1})
			_, err := a.replay(session.Record())
			if err != nil || first != nil && a != first || !slices.Equal(a.session.Record().Moves, session.Record().Moves) {
				r.Fatalf("after %v the adviser is %+v: %v", session.Record().Moves, a, err)
			}
			first = a
			w.keep(a)
		}
	})
}

// BenchmarkLongGame shows what a request adds to the least search after 20,000 moves.
func BenchmarkLongGame(b *testing.B) {
	session := open(b, `"game": "2048", "seed": 1, "size": "8x8"`)
	for session.Played() < 20_000 {
		moves := session.State().Moves()
		_, _ = session.Play(moves[session.Played()%len(moves)])
	}
	r := search.Request{Kind: search.Advise, Record: search.Record(session.Record()), Budget: game.Budget{Level: game.Max, Nodes: 1}}
	b.Run("direct", func(b *testing.B) {
		g, _ := games.Find("2048")
		for adviser := g.NewAdviser(session.Record()); b.Loop(); {
			_, _ = adviser.Advise(context.Background(), session.State(), r.Budget)
		}
	})
	for name, c := range map[string]struct {
		series   int64
		position game.State
	}{"same memory": {1, session.State()}, "first by message": {0, nil}, "later by message": {1, nil}} {
		b.Run(name, func(b *testing.B) {
			var w Worker
			r.Series, r.Position = c.series, c.position
			for w.Search(context.Background(), r, nil); b.Loop(); {
				w.Search(context.Background(), r, nil)
			}
		})
	}
}
