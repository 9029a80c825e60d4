// Package circletest plays whole games into a player's files, at a real table, for the tests of circles.
package circletest

import (
	"math/rand/v2"
	"testing"
	"time"

	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// play makes the moves that next gives, for every seat, until the game is over.
func play(t testing.TB, files *store.Store, record game.Record, next func(*game.Session) game.Move) *game.Session {
	t.Helper()
	record.ID = store.NewID()
	session, g, err := games.Open(record)
	must(t, err)
	at := table.New(g.Kind, session, table.Options{Files: files, Seats: make([]table.Seat, g.Seats)})
	at.Enter()
	for !session.Over() {
		must(t, at.Play(next(session)))
	}
	at.Leave()
	return session
}

// Daily finishes a game's daily, and returns the score. A puzzle is solved, and a deal is played by a seeded chance.
func Daily(t testing.TB, files *store.Store, gameName string, day time.Time, seed uint64) int {
	t.Helper()
	g, err := games.Find(gameName)
	must(t, err)
	record, err := challenge.DailyOf(g, day)
	must(t, err)
	random := rand.New(rand.NewPCG(seed, 0))
	next := func(s *game.Session) game.Move {
		moves := s.State().Moves()
		return moves[random.IntN(len(moves))]
	}
	if record.Challenge != nil {
		solution := solutionOf(t, g, record)
		next = func(s *game.Session) game.Move { return solution[s.Played()] }
	}
	return play(t, files, record, next).State().Scores()[0]
}

func solutionOf(t testing.TB, g games.Game, daily game.Record) []game.Move {
	for _, level := range challenge.New(challenge.Builtin().Of(g.Name), nil, false).Levels {
		if level.Record.Challenge.Name == daily.Challenge.Name {
			if session, err := level.Open(g.Rules); err == nil && store.DealKey(session.Setup()) == store.DealKey(daily) {
				return level.Solution
			}
		}
	}
	t.Fatal("the daily is in no pack")
	return nil
}

// Level passes the level of the map that has a number.
func Level(t testing.TB, files *store.Store, number int) {
	t.Helper()
	level := challenge.New(challenge.Builtin().Of("match3"), nil, true).Levels[number-1]
	play(t, files, level.Record, func(s *game.Session) game.Move { return level.Solution[s.Played()] })
}

// Match leaves two players with a match that one has resigned.
func Match(t testing.TB, winner, loser *store.Store) {
	t.Helper()
	id := store.NewID()
	for seat, files := range []*store.Store{winner, loser} {
		opened, g, err := games.Open(game.Record{Game: match.Game})
		must(t, err)
		record := match.Seated(opened.Setup(), seat)
		record.ID, record.Moves = id, []game.Move{"0,0,0", game.Resign}
		session, err := game.Open(g.Rules, record)
		must(t, err)
		board := store.BoardOf(record, g.Rules)
		files.Archive(session.Record(), store.Summarise(board, session))
		files.AddResult(store.NewResult(board, session))
	}
}
