package store

import (
	"maps"
	"slices"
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

// forked returns a game of counter that goes another way after so many moves.
func forked(id string, moves int) game.Record {
	record := counted(id, moves)
	record.Moves = append(record.Moves, "elsewhere")
	return record
}

// wantBranch checks that the history has two games: "a", and one under another ID.
func wantBranch(t *testing.T, s *Store, movesOfA, movesOfOther int) {
	t.Helper()
	history := inHistory(t, s)
	equal(t, `moves of "a"`, history["a"], movesOfA)
	delete(history, "a")
	equal(t, "moves of the other games", slices.Collect(maps.Values(history)), []int{movesOfOther})
}

func TestACopyThatGoesAnotherWayKeepsTheIDAndTheOthersMoves(t *testing.T) {
	for _, busyStartsAnother := range []bool{true, false} {
		idle, busy := twoCopies(t)
		busy.Save(counted("a", 41), Summary{})
		if busyStartsAnother {
			busy.Save(counted("b", 0), Summary{})
		}
		busy.Close()
		idle.Track(counted("a", 3)).Save(forked("a", 3), Summary{})
		idle.Save(counted("c", 0), Summary{})
		wantBranch(t, reopen(t, idle), 4, 41)
	}
}

func TestOnlyACopyThatHasSeenTheMovesTakesThemBack(t *testing.T) {
	idle, busy := twoCopies(t)
	tracker := busy.Track(counted("a", 3))
	tracker.Save(counted("a", 6), Summary{})
	busy.Flush()
	idle.Track(counted("a", 3)).Save(counted("a", 4), Summary{})
	idle.Flush()
	equal(t, "after the idle copy's save", loaded(t, idle), counted("a", 6))

	tracker.Save(forked("a", 1), Summary{})
	busy.Flush()
	idle.Track(counted("a", 3)).Save(counted("a", 3), Summary{})
	current, _, _ := reopen(t, idle).Current("count")
	equal(t, "after an undo and another move", current, forked("a", 1))
	equal(t, "history", idle.History(), nil)
}

func TestAHintTakenInOneCopyStays(t *testing.T) {
	idle, busy := twoCopies(t)
	hinted := counted("a", 3)
	hinted.UsedHint = true
	busy.Track(counted("a", 3)).Save(hinted, Summary{})
	busy.Close()
	idle.Track(counted("a", 3)).Save(counted("a", 4), Summary{})
	equal(t, "hinted", loaded(t, reopen(t, idle)).UsedHint, true)
}

func TestForgettingSparesMovesMadeSinceTheListing(t *testing.T) {
	idle, busy := twoCopies(t)
	idle.Save(counted("b", 0), Summary{})
	idle.Flush()
	listed := idle.History()[0]
	busy.Archive(counted("a", 41), Summary{})
	busy.Close()
	idle.Forget(listed)
	equal(t, "history", inHistory(t, reopen(t, idle)), map[string]int{"a": 41})
}

func TestAnotherCopysDraftIsNeitherClearedNorLost(t *testing.T) {
	idle, busy := twoCopies(t)
	idle.SaveDraft(Draft{Design: named(t, "First").Design()})
	idle.Flush()
	busy.Draft()
	theirs := Draft{Design: named(t, "Second").Design()}
	busy.SaveDraft(theirs)
	busy.Close()
	idle.ClearDraft()
	idle.Flush()
	kept, _ := busy.Draft()
	equal(t, "draft", kept, theirs)

	idle.SaveDraft(Draft{Design: named(t, "Third").Design()})
	idle.Flush()
	oneNotice(t, idle, DraftRescued, "second-draft.toml")
	equal(t, "the lattice", idle.ListLattices()[0].Load().Lattice.Design(), theirs.Design)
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
	wantBranch(t, s, 20, 9)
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
	oneNotice(t, s, GameTooLong)
	if _, err := export(s, longer); err == nil {
		t.Error("a record past the limit was exported")
	}
	s = reopen(t, s)
	current, _, _ := s.Current("count")
	equal(t, "moves in the save", len(current.Moves)+len(current.Redo), len(record.Moves))
	noNotice(t, s)
}
