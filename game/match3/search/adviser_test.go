package search

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/match3"
)

func open(t testing.TB, record game.Record) *game.Session {
	t.Helper()
	session, err := game.Open(match3.Start, record)
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func mustPlay(t testing.TB, session *game.Session, move game.Move) {
	t.Helper()
	if _, err := session.Play(move); err != nil {
		t.Fatal(err)
	}
}

// picker chooses the next move of a session.
type picker func(*game.Session) game.Move

func advised(t testing.TB, budget game.Budget) picker {
	return func(session *game.Session) game.Move {
		advice, err := New(session.Setup()).Advise(t.Context(), session.State(), budget)
		if err != nil || len(advice.Reasons) == 0 {
			t.Fatalf("got %+v, %v", advice, err)
		}
		return advice.Move
	}
}

func atRandom() picker {
	random := rand.New(rand.NewPCG(1, 2))
	return func(session *game.Session) game.Move {
		moves := session.State().Moves()
		return moves[random.IntN(len(moves))]
	}
}

// meanScore plays games of 30 Moves on the seeds from 1 up.
func meanScore(t testing.TB, setup game.Record, games int, pick picker) float64 {
	setup.Mode = match3.ModeMoves
	total := 0
	for seed := range games {
		session := open(t, setup.Redealt(uint64(seed+1)))
		for !session.Over() {
			mustPlay(t, session, pick(session))
		}
		total += session.State().Scores()[0]
	}
	return float64(total) / float64(games)
}

func TestAdviceIsLegalOnAnyBudget(t *testing.T) {
	for _, setup := range append(match3.Offers(), game.Record{Size: game.Size{W: 3, H: 3, D: 1}}) {
		for _, budget := range []game.Budget{
			{Level: game.Max}, {Level: game.Max, Nodes: 1}, {Level: game.Max, Time: 2 * time.Millisecond},
			{Level: game.Easy, Time: time.Hour}, {Level: game.Normal, Nodes: 30}, {Level: game.Hard, Nodes: 50},
		} {
			setup.Mode = match3.ModeMoves
			for session := open(t, setup); !session.Over(); {
				move := advised(t, budget)(session)
				if !slices.Contains(session.State().Moves(), move) {
					t.Fatalf("%+v advises %q on %q", budget, move, session.State().(game.Puzzle).Rows())
				}
				mustPlay(t, session, move)
			}
		}
	}
}

// Both sides play the same deals.
func TestAdviceDoublesRandomPlay(t *testing.T) {
	const games = 12
	random := meanScore(t, match3.Defaults(), games, atRandom())
	for level := game.Easy; level <= game.Max; level++ {
		if score := meanScore(t, match3.Defaults(), games, advised(t, game.Budget{Level: level, Nodes: 150})); score < 2*random {
			t.Errorf("%v scores %v, random play %v", level, score, random)
		}
	}
}

func TestHardOutscoresNormal(t *testing.T) {
	score := func(level game.Strength) float64 {
		return meanScore(t, match3.Defaults(), 20, advised(t, game.Budget{Level: level, Nodes: 2000}))
	}
	if normal, hard := score(game.Normal), score(game.Hard); hard <= normal {
		t.Errorf("hard scores %v, normal %v", hard, normal)
	}
}

// The twin has the same cubes but other ones to come.
func TestAdviceIsRepeatableAndBlindToTheSeed(t *testing.T) {
	pick := advised(t, game.Budget{Level: game.Max, Nodes: 800})
	for _, setup := range match3.Offers() {
		session := open(t, setup)
		for seed := range uint64(10) {
			setup.Seed, setup.Board = seed+1, session.State().(game.Puzzle).Rows()
			want := pick(session)
			if got := pick(open(t, setup)); got != want {
				t.Fatalf("on %q one seed gets %s and another %s", setup.Board, want, got)
			}
			mustPlay(t, session, want)
		}
	}
}

func TestAdvice(t *testing.T) {
	for _, c := range []struct {
		board  []string
		move   game.Move
		reason game.ReasonKind
		cubes  int
	}{
		{[]string{"3 3 4 3 5", "5 6 1 7 8", "1 1 2 1 1"}, "2,0 2,1", MakesRainbow, 0},
		{
			[]string{"1 2 5 6 7 8 9", "3 3 4 3 5 1 2", "5 6 1b 7b 8 9 4", "1 2 9 8 6 5 3", "4 5 6 7 1 2 8"},
			"2,2 3,2", Combines, 27,
		},
		{[]string{"3 3x 4 3 5"}, "2,0 3,0", FiresLine, 5},
		{[]string{"3 3 4 3 5"}, "2,0 3,0", Clears, 3},
	} {
		session := open(t, game.Record{Board: c.board, Specials: true, Colours: 9})
		got, err := New(session.Setup()).Advise(t.Context(), session.State(), game.Budget{Level: game.Max, Nodes: 3000})
		if err != nil || got.Move != c.move || got.Reasons[0].Kind != c.reason || c.cubes > 0 && got.Reasons[0].Number != c.cubes {
			t.Errorf("%q: got %+v, %v; want %s for %s %d", c.board, got, err, c.move, c.reason, c.cubes)
		}
	}
}

func TestFinishedGameHasNoAdvice(t *testing.T) {
	session, pick := open(t, game.Record{Mode: match3.ModeMoves}), atRandom()
	for !session.Over() {
		mustPlay(t, session, pick(session))
	}
	if _, err := New(session.Setup()).Advise(t.Context(), session.State(), game.Budget{}); !errors.Is(err, game.ErrOver) {
		t.Errorf("got %v", err)
	}
}

// This board's cascades are so long that the search would take hours if it took no notice.
func TestCancellingStopsTheSearch(t *testing.T) {
	session := open(t, game.Record{Size: game.Size{W: 20, H: 20, D: 1}, Colours: 3, Specials: true})
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
	defer cancel()
	_, err := New(session.Setup()).Advise(ctx, session.State(), game.Budget{Level: game.Max, Time: time.Hour})
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkStrength compares each level with random legal play over 100 games of 30 Moves.
func BenchmarkStrength(b *testing.B) {
	for _, setup := range match3.Offers() {
		for level := game.Easy; level <= game.Max; level++ {
			b.Run(setup.Mesh.String()+"/"+level.String(), func(b *testing.B) {
				for b.Loop() {
					random := meanScore(b, setup, 100, atRandom())
					score := meanScore(b, setup, 100, advised(b, game.Budget{Level: level, Nodes: 2000}))
					b.ReportMetric(score, "mean-score")
					b.ReportMetric(random, "random-score")
					b.ReportMetric(score/random, "times-random")
				}
			})
		}
	}
}
