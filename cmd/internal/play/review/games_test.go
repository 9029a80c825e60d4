package review_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/review"
	"tetrad/game"
)

func open(t testing.TB, record game.Record) (*game.Session, games.Game) {
	t.Helper()
	session, g, err := games.Open(record)
	if err != nil {
		t.Fatal(err)
	}
	return session, g
}

// selfPlay lets the computer play on, up to so many moves in all.
func selfPlay(t testing.TB, record game.Record, budget game.Budget, moves int) game.Record {
	t.Helper()
	session, g := open(t, record)
	adviser := g.NewAdviser(session.Record())
	for !session.Over() && session.Played() < moves {
		advice, err := adviser.Advise(t.Context(), session.State(), budget)
		if err == nil {
			_, err = session.Play(advice.Move)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return session.Record()
}

func run(t testing.TB, record game.Record, plan review.Plan) review.Review {
	t.Helper()
	_, g := open(t, record)
	r, err := review.Run(t.Context(), g.ForReview(), record, plan, nil)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func nodes(n int64) review.Plan { return review.Even(game.Budget{Level: game.Max, Nodes: n}) }

func TestEveryGameIsReviewedAndKept(t *testing.T) {
	for _, g := range games.All() {
		for _, offer := range g.Offers() {
			offer.Seed = 5
			record := selfPlay(t, offer, game.Budget{Level: game.Easy, Nodes: 100}, 6)
			r := run(t, record, nodes(300))
			session, _ := open(t, record)
			for i, m := range r.Moves {
				session.Seek(i)
				_, _, err := session.State().Play(m.Best.Move)
				if !m.Judged || m.Played.Move != record.Moves[i] || m.Seat != session.State().Turn() || m.Played.Value > m.Best.Value || err != nil {
					t.Errorf("%s, move %d: %+v, %v", g.Name, i+1, m, err)
				}
			}
			data := r.Encode()
			if kept, ok := review.Decode(data, record); !ok || !reflect.DeepEqual(kept.Summary(0), r.Summary(0)) {
				t.Errorf("%s: the kept review differs", g.Name)
			}
			other := record
			other.Moves = record.Moves[:5]
			_, cut := review.Decode(data[:len(data)/2], record)
			if _, mixedUp := review.Decode(data, other); cut || mixedUp || review.Key(other) == review.Key(record) {
				t.Errorf("%s: a damaged review, or another game's, is taken", g.Name)
			}
		}
	}
}

func TestTheMoveThatLeftARowOpenIsTheBlunder(t *testing.T) {
	g, _ := games.Find("align")
	record := g.Defaults()
	// The second player, well placed in the centre, ignores a row along an edge, which can be blocked at one end.
	record.Target, record.Moves = 1, []game.Move{"0,0,0", "2,2,2", "1,0,0", "2,3,2", "2,0,0", "0,4,3", "3,0,0"}
	r := run(t, record, nodes(3000))
	if m := r.Moves[5]; m.Verdict != review.Blunder || m.Best.Move != "3,0,0" || m.Played.Value != 0 || r.Moves[6].Played.Value != 1 {
		t.Errorf("the sixth move is %+v", m)
	}
}

func TestToResignIsToLose(t *testing.T) {
	g, _ := games.Find("align")
	record := g.Defaults()
	record.Moves = []game.Move{"0,0,0", game.Resign}
	r := run(t, record, nodes(500))
	if m := r.Moves[1]; m.Played.Value != 0 || m.Verdict != review.Blunder || r.Moves[0].Played.Proved {
		t.Errorf("got %+v", r.Moves)
	}
}

// bestFinalScore tries every line.
func bestFinalScore(state game.State) int {
	best := state.Scores()[0]
	for i, move := range state.Moves() {
		if state.Spell(move) == move || i == 0 {
			next, _, _ := state.Play(move)
			if score := bestFinalScore(next); i == 0 || score > best {
				best = score
			}
		}
	}
	return best
}

func TestSmallBoardsOfDrainAreValuedExactly(t *testing.T) {
	for seed := range uint64(8) {
		session, _ := open(t, game.Record{Game: "drain", Size: game.Size{W: 5, H: 4, D: 1}, Colours: 3, Seed: seed})
		for random := rand.New(rand.NewPCG(seed, 1)); !session.Over(); {
			moves := session.State().Moves()
			_, _ = session.Play(moves[random.IntN(len(moves))])
		}
		for i, m := range run(t, session.Record(), nodes(100_000)).Moves {
			session.Seek(i)
			before := bestFinalScore(session.State())
			session.Seek(i + 1)
			if after := bestFinalScore(session.State()); m.Best.Value != float64(before) || m.Played.Value != float64(after) || !m.Played.Proved {
				t.Errorf("seed %d, move %d: %+v, want %d and then %d", seed, i+1, m, before, after)
			}
		}
	}
}

func TestAValueDoesNotDependOnWhatChanceBrought(t *testing.T) {
	for _, name := range []string{"match3", "2048"} {
		g, _ := games.Find(name)
		session, _ := open(t, g.Defaults())
		record := session.Record()
		record.Moves = session.State().Moves()[:1]
		first := run(t, record, nodes(500)).Moves[0]
		record.Seed++
		if second := run(t, record, nodes(500)).Moves[0]; second.Played.Value != first.Played.Value {
			t.Errorf("%s: the move is worth %v under one seed and %v under another", name, first.Played.Value, second.Played.Value)
		}
	}
}

func TestAReviewFillsInAndStopsWhenAsked(t *testing.T) {
	g, _ := games.Find("align")
	record := selfPlay(t, g.Defaults(), game.Budget{Level: game.Normal, Nodes: 1}, 10)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	var seen []review.Review
	twice := nodes(200)
	twice.Sweeps = slices.Repeat(twice.Sweeps, 2)
	_, err := review.Run(ctx, g.ForReview(), record, twice, func(r review.Review) {
		if seen = append(seen, r); r.Swept {
			stop()
		}
	})
	judged := func(m review.Move) bool { return m.Judged }
	if !errors.Is(err, context.Canceled) || slices.ContainsFunc(seen[0].Moves, judged) || !seen[len(seen)-1].Moves[0].Judged {
		t.Errorf("got %v after %d reviews", err, len(seen))
	}
}

func TestASweepThatRunsOutOfTimeLeavesMovesUnblamed(t *testing.T) {
	g, _ := games.Find("2048")
	record := selfPlay(t, g.Defaults(), game.Budget{Level: game.Easy, Nodes: 10}, 30)
	plan := nodes(100)
	plan.Sweeps[0].Limit = 1
	r := run(t, record, plan)
	if m := r.Moves[0]; !r.Finished || m.Judged || m.Verdict != review.Good || m.Best.Move != m.Played.Move {
		t.Errorf("got %+v", m)
	}
}
