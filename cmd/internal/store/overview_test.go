package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"tetrad/game"
)

// fillJournals writes so many random games, with their results, straight into a home's journals.
func fillJournals(t testing.TB, s *Store, games int) {
	random := rand.New(rand.NewPCG(1, 2))
	var index, scores []byte
	for n := range games {
		when := time.Date(2025, 1, 1, 0, random.IntN(1e6), 0, 0, time.UTC)
		e := Entry{ID: fmt.Sprint("game-", n), Game: []string{"align", "drain"}[n%2], When: when, Moves: n % 70}
		e.Summary = Summary{Scores: []int{n, 3}, Names: []string{"", ""}, Over: random.IntN(4) > 0, Winner: random.IntN(3)}
		r := Result{ID: e.ID, Game: e.Game, Scores: e.Scores, Winner: e.Winner, When: when}
		switch kind := random.IntN(100); {
		case kind == 0 && e.Game == "align":
			e.Seat = 1
		case kind == 1 && e.Game == "align":
			e.Seating = Seating{Seat: 2, Opponent: game.Easy, Rung: 1 + random.IntN(8)}
		case kind == 2:
			r.Daily = when.Format(time.DateOnly)
		case kind < 50:
			e.Board.Challenge = "level"
		}
		r.Seating = e.Seating
		index, scores = append(index, marshal(e)...), append(scores, marshal(r)...)
	}
	put(t, pathOf(s, s.history.index.name), string(index))
	put(t, pathOf(s, s.scores.name), string(scores))
}

// homeFacts is all that Home asks of the history and the scores.
type homeFacts struct {
	Ladder           map[int]Tally
	Matches, Dailies []string
	LastFree         string
}

func factsOf(s *Store) (f homeFacts) {
	last, _ := s.LastFree("drain")
	f.Ladder, f.LastFree = s.Ladder(), last.ID
	for _, e := range s.Matches("align") {
		f.Matches = append(f.Matches, e.ID)
	}
	for _, r := range s.Dailies("drain") {
		f.Dailies = append(f.Dailies, r.ID)
	}
	slices.Sort(f.Matches)
	return f
}

func factsFromEveryGame(s *Store) (f homeFacts) {
	f.Ladder = byRung(s.Results("align"))
	open := map[string]bool{}
	for _, e := range s.History() {
		if open[e.ID] = !e.Over; !e.Over && e.Distant() {
			f.Matches = append(f.Matches, e.ID)
		}
		if f.LastFree == "" && e.Game == "drain" && e.Board.Challenge == "" {
			f.LastFree = e.ID
		}
	}
	for _, r := range s.Results("drain") {
		if r.Daily != "" && !open[r.ID] {
			f.Dailies = append(f.Dailies, r.ID)
		}
	}
	slices.Sort(f.Matches)
	return f
}

func TestALaunchLearnsFromTheOverviewWhatEveryGameWouldTell(t *testing.T) {
	s := openEmpty(t)
	fillJournals(t, s, 2000)
	equal(t, "at first", factsOf(s), factsFromEveryGame(s))

	for i, change := range []func(s *Store){
		func(*Store) {},
		func(s *Store) { s.AddResult(Result{Game: "drain", Scores: []int{7}, Daily: "2027-01-01"}) },
		func(s *Store) { last, _ := s.LastFree("drain"); s.Forget(last) },
		func(s *Store) { s.Forget(s.Matches("align")[0]) },
	} {
		change(s)
		want := factsFromEveryGame(s)
		equal(t, fmt.Sprint("just after change ", i), factsOf(s), want)
		s = reopen(t, s)
		equal(t, fmt.Sprint("at the launch after change ", i), factsOf(s), want)
		equal(t, fmt.Sprint("a journal was read after change ", i), s.scores.loaded || s.history.index.loaded, false)
	}
}

func TestAnOverviewThatIsDamagedOrOutOfDateIsMadeAgain(t *testing.T) {
	s := openEmpty(t)
	fillJournals(t, s, 2000)
	factsOf(s)
	s.Flush()
	fillJournals(t, s, 2500) // as a copy that was killed leaves them
	equal(t, "with more games", factsOf(s), factsFromEveryGame(s))

	s.Flush()
	must(t, os.Truncate(pathOf(s, overviewName), 100))
	s = reopen(t, s)
	equal(t, "with a torn file", factsOf(s), factsFromEveryGame(s))
	equal(t, "notices", len(told(s)), 0)
}
