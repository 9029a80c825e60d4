package store

import (
	"strings"
	"testing"

	"tetrad/game"
	"tetrad/lattice/textfile"
)

// twoCopies returns two stores on one home, which have both loaded a game of three moves.
func twoCopies(t *testing.T) (idle, busy *Store) {
	first := openEmpty(t)
	first.Save(counted("a", 3), Summary{})
	idle, busy = reopen(t, first), openAt(t, first.Dir())
	for _, s := range []*Store{idle, busy} {
		loaded(t, s)
		s.History()
	}
	return idle, busy
}

func TestAnIdleCopyDoesNotArchiveItsOldGameOverTheOthersMoves(t *testing.T) {
	for _, busyStartsAnother := range []bool{true, false} {
		idle, busy := twoCopies(t)
		busy.Save(counted("a", 41), Summary{})
		if busyStartsAnother {
			busy.Save(counted("b", 0), Summary{})
		}
		busy.Close()
		idle.Save(counted("c", 1), Summary{})
		equal(t, "history", inHistory(t, reopen(t, idle)), map[string]int{"a": 41})
	}
}

func TestACopyThatGoesAnotherWayLeavesTheOthersArchivedGame(t *testing.T) {
	idle, busy := twoCopies(t)
	busy.Save(counted("a", 41), Summary{})
	busy.Save(counted("b", 0), Summary{})
	busy.Close()
	diverged := counted("a", 3)
	diverged.Moves = append(diverged.Moves, "elsewhere")
	idle.Save(diverged, Summary{})
	idle.Save(counted("c", 0), Summary{})
	equal(t, "history", inHistory(t, reopen(t, idle)), map[string]int{"a": 41, IDOf(diverged): 4})
}

func TestACopySeesWhatTheOtherHasDone(t *testing.T) {
	idle, busy := twoCopies(t)
	busy.Save(counted("a", 41), Summary{})
	busy.Archive(counted("old", 2), Summary{})
	busy.Close()
	current, _, _ := idle.Current("count")
	equal(t, "current game", current, counted("a", 41))
	equal(t, "loaded game", loaded(t, idle), counted("a", 41))
	equal(t, "history", inHistory(t, idle), map[string]int{"old": 2})
}

func TestAFinishedGameNeverChanges(t *testing.T) {
	s, finished := openEmpty(t), counted("a", 20)
	s.Archive(finished, Summary{Over: true})
	undone, playedOn := counted("a", 8), counted("a", 8)
	undone.Redo = finished.Moves[8:]
	playedOn.Moves = append(playedOn.Moves, "elsewhere")
	for _, record := range []game.Record{undone, playedOn} {
		s.Save(record, Summary{})
		s.Save(counted("b", 0), Summary{})
		s = reopen(t, s)
	}
	equal(t, "history", inHistory(t, s), map[string]int{"a": 20, IDOf(playedOn): 9})
	equal(t, "finished", s.History()[1].Over, true)
}

func TestASaveThatCouldNotBeReadBackIsNotWritten(t *testing.T) {
	s, record := openEmpty(t), counted("a", 1)
	// The limit is met with few moves, each about as long as a line.
	move := game.Move(strings.Repeat("m", 1000))
	for len(record.Moves) < textfile.MaxMiB<<20/(len(move)+len(`"",`))-1 {
		record.Moves = append(record.Moves, move)
	}
	equal(t, "too large as laid out", len(record.JSON()) > textfile.MaxMiB<<20, true)
	s.Save(record, Summary{})
	s.Flush()
	noNotice(t, s)

	longer := record
	longer.Redo = []game.Move{move, move, move}
	s.Save(longer, Summary{})
	s.Flush()
	oneNotice(t, s, "16 MiB")
	if _, err := s.Export(longer); err == nil {
		t.Error("a record past the limit was exported")
	}
	s = reopen(t, s)
	current, _, _ := s.Current("count")
	equal(t, "moves in the save", len(current.Moves)+len(current.Redo), len(record.Moves))
	noNotice(t, s)
}
