package store

import (
	"fmt"
	"os"
	"testing"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/drain"
	"tetrad/game/match3"
	"tetrad/game/slide"
)

var rulesOf = map[string]game.Rules{"align": align.Start, "drain": drain.Start, "match3": match3.Start, "2048": slide.Start}

// openReleased opens a copy of a home that release 5debe24 wrote, in play in its window.
// Only the draft's path has been shortened. Never change it.
func openReleased(t *testing.T) *Store {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/released")))
	return openAt(t, dir)
}

// tables sums up every score table in a line, by its game and key.
func tables(s *Store) map[string]string {
	all := map[string]string{}
	for name := range rulesOf {
		for _, table := range ByBoard(s.Results(name)) {
			unaided := "none"
			if table.BestUnaided != nil {
				unaided = fmt.Sprint(table.BestUnaided.Score())
			}
			all[name+" "+table.Board.Key()] = fmt.Sprintf("played %d, won %d, mean %v, best %d, unaided %s",
				table.Played, table.Wins, table.Mean, table.Best, unaided)
		}
	}
	return all
}

func TestAReleasedHomeOpensWhole(t *testing.T) {
	s := openReleased(t)
	settings := DefaultSettings()
	settings.Animation, settings.Threats = Slow, false
	equal(t, "settings", s.Settings(), settings)
	equal(t, "seen", s.Seen("2048"), true)
	setup, _ := s.Setup("align")
	equal(t, "set-up", setup.Target, 20)
	draft, _ := s.Draft()
	equal(t, "cells of the draft", len(draft.Design.Cells), 62)
	own, path, err := s.FindLattice("my-cube-4")
	must(t, err)
	equal(t, "own lattice", [2]any{own.Len(), s.LatticeAt(path).HandWritten()}, [2]any{63, false})

	for name, want := range map[string]string{"align": "2 of 2, [0 0]", "drain": "1 of 1, [0]", "match3": "3 of 3, [1880]", "2048": "4 of 5, [8]"} {
		_, summary, _ := s.Current(name)
		session := s.Load(name, rulesOf[name])
		equal(t, name, fmt.Sprintf("%d of %d, %v", session.Played(), session.Len(), session.State().Scores()), want)
		equal(t, name+"'s summary", summary, Summarise(BoardOf(session.Setup(), rulesOf[name]), session))
	}

	equal(t, "games in the history", len(s.History()), 7)
	for _, entry := range s.History() {
		record, err := s.Recall(entry)
		must(t, err)
		session, err := game.Open(rulesOf[entry.Game], record)
		must(t, err)
		equal(t, "summary of "+entry.ID, entry.Summary, Summarise(BoardOf(session.Setup(), rulesOf[entry.Game]), session))
	}

	equal(t, "tables", tables(s), map[string]string{
		"align lattice=cube-5 target=20":               "played 2, won 1, mean 18, best 21, unaided 15",
		"drain colours=2 own=yes size=6x2":             "played 1, won 1, mean 1004, best 1004, unaided 1000",
		"match3 colours=7 hex=yes mode=moves size=7x7": "played 1, won 0, mean 7850, best 7850, unaided 7850",
		"match3 colours=6 mode=endless size=8x8":       "played 1, won 0, mean 1880, best 1880, unaided none",
		"2048 size=3x3":                                "played 1, won 0, mean 956, best 956, unaided 956",
	})
	equal(t, "record against each level", ByBoard(s.Results("align"))[0].Against, [...]Tally{game.Normal: {Won: 1}, game.Hard: {Lost: 1}, game.Max: {}})
	noNotice(t, s)
}

func TestLinesThatAReleasedCopyAddsLaterJoinTheSameTable(t *testing.T) {
	s := openReleased(t)
	s.AddResult(Result{ID: "new", Game: "2048", Board: Board{Size: game.Size{W: 3, H: 3, D: 1}}, Scores: []int{44}})
	s.Flush()
	tables(s)
	put(t, pathOf(s, s.scores.name), contents(t, pathOf(s, s.scores.name))+
		`{"format":1,"id":"later","game":"2048","board":"3 × 3","scores":[2000],"moves":150,"when":"2027-01-01T12:00:00Z"}`+"\n")
	equal(t, "table", tables(s)["2048 size=3x3"], "played 3, won 0, mean 1000, best 2000, unaided 2000")
}

func TestAReleasedLossCountsThePersonsPointsWithoutItsRecord(t *testing.T) {
	s := openReleased(t)
	must(t, os.RemoveAll(pathOf(s, "history")))
	equal(t, "table", tables(s)["align lattice=cube-5 target=20"], "played 2, won 1, mean 18, best 21, unaided 15")
}

// The keys are stored in players' files, so none may ever change. The labels are those that release 5debe24 wrote.
func TestEveryKindOfBoardHasOneKey(t *testing.T) {
	match := func(name string, target int) game.Record {
		return game.Record{Game: "align", Lattice: named(t, name), Target: target}
	}
	with := func(r game.Record, change func(*game.Record)) game.Record { change(&r); return r }
	for _, c := range []struct {
		record     game.Record
		label, key string
	}{
		{align.Defaults(), "Cube 5 · first to 20", "lattice=cube-5 target=20"},
		{match("Hollow cube", 0), "Hollow cube · played out", "lattice=hollow-cube"},
		{match("My Ring & Co · size=2", 1), "My Ring & Co · size=2 · first line wins", "lattice=My+Ring+%26+Co+%C2%B7+size%3D2 target=1"},
		{match("3d-ring", 5), "3d ring · first to 5", "lattice=3d-ring target=5"},
		{drain.Defaults(), "16 × 16 · 5 colours", "colours=5 size=16x16"},
		{with(drain.Offers()[1], func(r *game.Record) { r.Deal = "random" }), "6 × 6 × 6 · 5 colours · random", "colours=5 random=yes size=6x6x6"},
		{game.Record{Game: "drain", Board: []string{"122", "113"}}, "3 × 2 · 3 colours · own", "colours=3 own=yes size=3x2"},
		{match3.Offers()[1], "Endless · 7 × 7 hex · 7 colours", "colours=7 hex=yes mode=endless size=7x7"},
		{game.Record{Game: "match3", Mode: "timed"}, "Timed 120 s · 8 × 8 · 6 colours · plain", "colours=6 mode=timed plain=yes seconds=120 size=8x8"},
		{slide.Offers()[1], "3 × 3 × 3", "size=3x3x3"},
		{with(slide.Offers()[3], func(r *game.Record) { r.Spawn = "edge" }), "Hexagon · new tiles on the edge", "edge=yes hex=yes size=5x5"},
	} {
		rules := rulesOf[c.record.Game]
		_, setup, err := rules(c.record)
		must(t, err)
		board := BoardOf(setup, rules)
		equal(t, "key", board.Key(), c.key)
		for _, stored := range []string{c.key, c.label} {
			var read Board
			must(t, read.UnmarshalText([]byte(stored)))
			equal(t, stored, read, board)
		}
	}
}

func TestABoardFromALaterVersionKeepsItsOwnTable(t *testing.T) {
	var board Board
	must(t, board.UnmarshalText([]byte("gravity=up size=4x4")))
	equal(t, "key", board.Key(), "gravity=up size=4x4")
}
