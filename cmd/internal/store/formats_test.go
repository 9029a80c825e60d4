package store

import (
	"os"
	"testing"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/drain"
	"tetrad/game/match3"
	"tetrad/game/slide"
	"tetrad/lattice"
)

// testdata/v1 has each optional key and setting of format 1, which the home in testdata/released lacks. Never change it.
func TestFormat1StillOpens(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	s := openAt(t, dir)

	equal(t, "settings", s.Settings(), changed)
	equal(t, "seen", s.Seen("align-first-move"), true)
	setup, _ := s.Setup("drain")
	equal(t, "set-up", setup.Size, game.Size{W: 16, H: 16, D: 1})

	for name, want := range map[string]struct {
		rules  game.Rules
		scores []int
	}{
		"align": {align.Start, []int{0, 0}}, "drain": {drain.Start, []int{73}},
		"match3": {match3.Start, []int{150}}, "2048": {slide.Start, []int{12}},
	} {
		session := s.Load(name, want.rules)
		noNotice(t, s)
		equal(t, name+" moves, without and with redo", [2]int{session.Played(), session.Len()}, [2]int{5, 6})
		equal(t, name+" scores", session.State().Scores(), want.scores)
	}

	equal(t, "history", inHistory(t, s), map[string]int{"old2048": 5})
	equal(t, "summary in the history", s.History()[0].Summary, Summary{Board: Board{Size: game.Size{W: 4, H: 4, D: 1}}, Scores: []int{12}})
	s.Forget(s.History()[0])
	s.Save(game.Record{Format: game.Format, Game: "drain", ID: "next"}, Summary{})
	equal(t, "summary of a save", s.History()[0].Summary, Summary{Board: Board{Size: game.Size{W: 16, H: 16, D: 1}}, Scores: []int{73}})

	equal(t, "results", append(s.Results("align"), s.Results("drain")...), []Result{
		{ID: "match", Game: "align", Board: Board{Unknown: "cube-5"}, Scores: []int{14, 21}, Names: []string{"Amber", "Ουρανός"},
			Winner: 2, Won: true, UsedUndo: true, Moves: 58, When: noon},
		{ID: "daily", Game: "drain", Board: Board{Size: game.Size{W: 16, H: 16, D: 1}}, Scores: []int{812},
			UsedHint: true, Daily: "2026-03-01", Moves: 71, When: noon.Add(time.Hour)},
	})

	draft, _ := s.Draft()
	design := lattice.Design{Name: "Ring", Mesh: lattice.Kepler, Align: 3, Diagonals: true, Cells: []lattice.Cell{{X: 1, Y: -2, Z: 3}}}
	equal(t, "draft", draft, Draft{design, "ring.toml"})
	own := s.ListLattices()[0].Load()
	equal(t, "lattice", own.Lattice.Design(), named(t, "Ring").Design())
	equal(t, "hand-written", own.HandWritten(), false)
	noNotice(t, s)
}
