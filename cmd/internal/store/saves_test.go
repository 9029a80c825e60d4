package store

import (
	"maps"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"tetrad/game"
)

func TestReadingCreatesNothing(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "home")
	s := openAt(t, dir)
	equal(t, "folder", s.Dir(), dir)
	s.SetSettings(s.Settings())
	s.ClearDraft()
	_, hasSetup := s.Setup("count")
	if hasSetup || s.Seen("hello") || s.Load("count", countRules) != nil || len(s.History())+len(s.Results("count"))+len(s.ListLattices()) > 0 {
		t.Error("a new store is not empty")
	}
	s.Close()
	if _, err := os.Stat(dir); err == nil {
		t.Errorf("the store made its folder, with %q", filesUnder(t, dir))
	}
}

func TestASaveIsAPlainRecordThatKeepsRedo(t *testing.T) {
	s, record := openEmpty(t), counted("a", 2)
	record.Redo = []game.Move{"3", "4"}
	s.Save(record, Summary{Board: Board{Lattice: "small"}})
	equal(t, "from memory", loaded(t, s), record)
	s = reopen(t, s)
	equal(t, "from disk", loaded(t, s), record)
	equal(t, "file", contents(t, pathOf(s, "saves", "count.json")), string(record.JSON()))
}

func TestAReplacedGameGoesToTheHistory(t *testing.T) {
	summary := Summary{Board: Board{Lattice: "small"}, Scores: []int{3}}
	for name, between := range map[string]func(*testing.T, *Store) *Store{
		"at once":             func(_ *testing.T, s *Store) *Store { return s },
		"after a new start":   func(t *testing.T, s *Store) *Store { return reopen(t, s) },
		"after it was loaded": func(t *testing.T, s *Store) *Store { s = reopen(t, s); loaded(t, s); return s },
	} {
		t.Run(name, func(t *testing.T) {
			s := openEmpty(t)
			s.Save(counted("a", 3), summary)
			s = between(t, s)
			s.Save(counted("unplayed", 0), Summary{})
			s.Save(counted("b", 1), Summary{})
			s = reopen(t, s)
			equal(t, "history", inHistory(t, s), map[string]int{"a": 3})
			equal(t, "summary", s.History()[0].Summary, summary)
			equal(t, "current game", loaded(t, s).ID, "b")
		})
	}
}

func TestAGameThatIsAllRedoIsKeptToo(t *testing.T) {
	s, record := openEmpty(t), counted("a", 0)
	record.Redo = []game.Move{"1"}
	s.Save(record, Summary{})
	s.Save(counted("b", 0), Summary{})
	equal(t, "history", inHistory(t, s), map[string]int{"a": 0})
}

func TestGamesWithoutAnIDAreNotLost(t *testing.T) {
	s := openEmpty(t)
	put(t, pathOf(s, "saves", "count.json"), `{"format": 1, "game": "count", "moves": ["1", "2"]}`)
	id := loaded(t, s).ID
	tracker := s.Track(game.Record{})
	tracker.Save(counted("", 4), Summary{})
	tracker.Save(counted("", 5), Summary{})
	s.Save(counted("", 0), Summary{})
	history := inHistory(t, reopen(t, s))
	if len(history) != 2 || history[id] != 2 {
		t.Errorf("the history is %v, want the game %q and one of 5 moves", history, id)
	}
}

func TestNamesAndIDsDoNotBecomePaths(t *testing.T) {
	root := t.TempDir()
	s := openAt(t, filepath.Join(root, "deep", "home"))
	for _, name := range []string{"../../out", "", "nul"} {
		s.Save(game.Record{Game: name}, Summary{})
		oneNotice(t, s, BadGameName, name)
	}
	s.Archive(counted("../../../out", 1), Summary{})
	path, err := export(s, game.Record{Game: "../../../out"})
	must(t, err)
	equal(t, "folder of the export", filepath.Dir(path), pathOf(s, "exports"))
	s = reopen(t, s)
	equal(t, "history", inHistory(t, s), map[string]int{"../../../out": 1})
	equal(t, "files in all", len(filesUnder(t, root)), len(filesUnder(t, s.Dir())))
}

func TestExportNeverReplacesAFile(t *testing.T) {
	s := openEmpty(t)
	first, err := export(s, counted("a", 1))
	must(t, err)
	second, err := export(s, counted("a", 2))
	must(t, err)
	equal(t, "first", contents(t, first), string(counted("a", 1).JSON()))
	equal(t, "second", contents(t, second), string(counted("a", 2).JSON()))
}

func TestHistoryIsNewestFirstWithOneEntryAGame(t *testing.T) {
	s := openEmpty(t)
	for moves, id := range []string{"a", "b", "c", "a"} {
		s.Archive(counted(id, moves), Summary{})
		s.Flush() // lets even a coarse clock move on
	}
	var ids []string
	for _, entry := range reopen(t, s).History() {
		ids = append(ids, entry.ID+strconv.Itoa(entry.Moves))
	}
	equal(t, "order", ids, []string{"a3", "c2", "b1"})
}

func TestAForgottenGameStaysForgottenWhenItsSaveIsReplaced(t *testing.T) {
	s := openEmpty(t)
	s.Save(counted("a", 3), Summary{})
	s.Archive(counted("a", 3), Summary{})
	s.Flush()
	s.Forget(s.History()[0])
	s = reopen(t, s)
	s.Save(counted("b", 1), Summary{})
	s = reopen(t, s)
	equal(t, "history", inHistory(t, s), map[string]int{})
	equal(t, "records", filesUnder(t, pathOf(s, "history")), nil)
}

func TestSetupsAndPromptsAreRemembered(t *testing.T) {
	s, record := openEmpty(t), counted("a", 3)
	record.Colours = 4
	s.SetSetup(record)
	s.MarkSeen("count: first move")
	s = reopen(t, s)
	setup, _ := s.Setup("count")
	equal(t, "set-up", setup, game.Record{Format: 1, Game: "count", Colours: 4})
	equal(t, "seen", [2]bool{s.Seen("count: first move"), s.Seen("other")}, [2]bool{true, false})
}

// The model is two variables: the current game, and the history's moves by ID.
func TestAnyRunOfPlayAndFaultsLosesNothing(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		var s *Store
		var setRoom func(int64)
		dir := t.TempDir()
		start := func() {
			s = Open(newCramped(dir), nil)
			setRoom = limitRoom(s).Store
			setRoom(plenty)
			s.Load("count", countRules)
		}
		start()
		defer func() { s.Close() }()
		id, moves, games, history := "0", 0, 0, map[string]int{}
		change := func(nextID string, nextMoves int) {
			if nextID != id && moves > 0 {
				history[id] = moves
			}
			id, moves = nextID, nextMoves
			s.Save(counted(id, moves), Summary{})
		}
		change(id, 1)
		r.Repeat(map[string]func(*rapid.T){
			"move":     func(*rapid.T) { change(id, moves+7) },
			"new game": func(*rapid.T) { games++; change(strconv.Itoa(games), 0) },
			"resume": func(r *rapid.T) {
				if old := strconv.Itoa(rapid.IntRange(0, games).Draw(r, "game")); old != id && history[old] > 0 {
					change(old, history[old])
				}
			},
			"room":    func(r *rapid.T) { setRoom(rapid.SampledFrom([]int64{0, 120, plenty}).Draw(r, "room")) },
			"flush":   func(*rapid.T) { s.Flush() },
			"restart": func(*rapid.T) { setRoom(plenty); s.Close(); start() },
			"": func(r *rapid.T) {
				if current := loaded(t, s); current.ID != id || len(current.Moves) != moves {
					r.Fatalf("the current game is %s with %d moves, want %s with %d", current.ID, len(current.Moves), id, moves)
				}
				if got := inHistory(t, s); !maps.Equal(got, history) {
					r.Fatalf("the history is %v, want %v", got, history)
				}
			},
		})
	})
}
