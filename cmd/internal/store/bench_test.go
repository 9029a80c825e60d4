package store

import (
	"math/rand/v2"
	"testing"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/game"
	"tetrad/game/match3"
)

// BenchmarkLongGame uses an endless Match-3 game of 20,000 random moves.
func BenchmarkLongGame(b *testing.B) {
	setup := match3.Defaults().Redealt(1)
	setup.ID, setup.Mode = "long", "endless"
	session, err := game.Open(match3.Start, setup)
	must(b, err)
	random := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		moves := session.State().Moves()
		_, err := session.Play(moves[random.IntN(len(moves))])
		must(b, err)
	}
	s := openEmpty(b)
	tracker := s.Track(setup)
	save := func() { tracker.Save(session.Record(), Summary{Scores: session.State().Scores()}) }
	save()
	s.Flush()

	b.Run("Save", func(b *testing.B) {
		record := session.Record()
		for b.Loop() {
			tracker.Save(record, Summary{})
		}
	})
	b.Run("Record and Save", func(b *testing.B) {
		for b.Loop() {
			save()
		}
	})
	b.Run("until on disk", func(b *testing.B) {
		for b.Loop() {
			save()
			s.Flush()
		}
	})
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			equal(b, "moves", Open(disk.At(s.Dir()), nil).Load("match3", match3.Start).Played(), 20000)
		}
	})
}

func BenchmarkHistory(b *testing.B) {
	const games = 50_000
	s := openEmpty(b)
	fillJournals(b, s, games)
	equal(b, "games", len(s.History()), games)
	factsOf(s)
	s.Flush()

	b.Run("Home", func(b *testing.B) {
		for b.Loop() {
			factsOf(Open(disk.At(s.Dir()), nil))
		}
	})
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			Open(disk.At(s.Dir()), nil).History()
		}
	})
	b.Run("later", func(b *testing.B) {
		for b.Loop() {
			s.History()
		}
	})
}
