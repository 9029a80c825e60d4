package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/game"
	"tetrad/lattice"
)

// kinds are the files that are replaced whole, with a way to read and to write each.
var kinds = []struct {
	path, newer string
	read        func(*Store) (found bool)
	write       func(*Store)
}{
	{
		"settings.toml", "format = 2\ntheme = [\"sepia\"]\n",
		func(s *Store) bool { return s.Settings() != DefaultSettings() },
		func(s *Store) { settings := DefaultSettings(); settings.Theme = Light; s.SetSettings(settings) },
	},
	{
		"saves/count.json", `{"format": 4, "game": {"name": "count"}}`,
		func(s *Store) bool { return s.Load("count", countRules) != nil },
		func(s *Store) { s.Save(counted("a", 2), Summary{}) },
	},
	{
		"setups/count.json", `{"format": 4}`,
		func(s *Store) bool { _, ok := s.Setup("count"); return ok },
		func(s *Store) { s.SetSetup(counted("", 0)) },
	},
	{
		"draft.json", `{"format": 2, "cells": "many"}`,
		func(s *Store) bool { _, ok := s.Draft(); return ok },
		func(s *Store) { s.SaveDraft(Draft{Design: lattice.Design{Align: 4}}) },
	},
}

// eachKind runs a test on each kind of file, both with and without reading it before the write.
func eachKind(t *testing.T, text func(newer string) string, check func(t *testing.T, s *Store, path, text string)) {
	for _, kind := range kinds {
		for _, readFirst := range []bool{true, false} {
			t.Run(fmt.Sprint(kind.path, " read ", readFirst), func(t *testing.T) {
				s := openEmpty(t)
				path := pathOf(s, kind.path)
				put(t, path, text(kind.newer))
				if readFirst && kind.read(s) {
					t.Error("the file was used")
				}
				for range 2 {
					kind.write(s)
					s.Flush()
				}
				check(t, s, path, text(kind.newer))
				equal(t, "found at the next start", kind.read(reopen(t, s)), true)
			})
		}
	}
}

func TestADamagedFileIsSetAside(t *testing.T) {
	eachKind(t, func(string) string { return "{\"format\": 1, \"gam\x00\x00" }, func(t *testing.T, s *Store, path, text string) {
		oneNotice(t, s, SetAside, path+".damaged")
		equal(t, "the damaged file", contents(t, path+".damaged"), text)
	})
}

func TestANewerFileIsLeftUntouched(t *testing.T) {
	eachKind(t, func(newer string) string { return newer }, func(t *testing.T, s *Store, path, text string) {
		oneNotice(t, s, NewerFile, path)
		equal(t, "the newer file", contents(t, path), text)
	})
}

func TestEachDamagedSaveIsKeptAndItsCauseTold(t *testing.T) {
	s := openEmpty(t)
	path := pathOf(s, "saves", "count.json")
	for _, c := range []struct{ text, aside, cause string }{
		{`{"format": 1, "game": "count", "moves": ["1", "7"]}`, ".damaged", `move 2, "7"`},
		{`{"format": 1, "game": "drain", "moves": []}`, ".damaged-2", `"drain"`},
		{"\x00\x00\x00\x00", ".damaged-3", "not a text file"},
		{"", ".damaged-4", "count.json"},
	} {
		put(t, path, c.text)
		equal(t, "session", s.Load("count", countRules), nil)
		oneNotice(t, s, SetAside, c.aside, c.cause)
		equal(t, "the damaged file", contents(t, path+c.aside), c.text)
	}
}

func TestAHugeFileIsRefusedWithItsLimit(t *testing.T) {
	s := openEmpty(t)
	path := pathOf(s, "scores.jsonl")
	put(t, path, "")
	must(t, os.Truncate(path, maxFileMiB<<20+1))
	equal(t, "results", s.Results("count"), nil)
	oneNotice(t, s, SetAside, "64 MiB")
}

// playOn uses everything that writes, and checks that the store has it all.
func playOn(t *testing.T, s *Store) {
	for _, kind := range kinds {
		kind.write(s)
	}
	for moves := range 5 {
		s.Save(counted("b", moves), Summary{})
		s.Flush()
	}
	s.AddResult(Result{ID: "a", Game: "count"})
	s.MarkSeen("hello")
	s.Flush()
	hasAllPlay(t, s)
}

func hasAllPlay(t *testing.T, s *Store) {
	for _, kind := range kinds {
		equal(t, kind.path, kind.read(s), true)
	}
	equal(t, "save", loaded(t, s), counted("b", 4))
	equal(t, "history", inHistory(t, s), map[string]int{"a": 2})
	equal(t, "results", len(s.Results("count")), 1)
	equal(t, "seen", s.Seen("hello"), true)
}

func TestPlayGoesOnWhereNothingCanBeCreated(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "a file")
	put(t, blocker, "")
	var wakes atomic.Int32
	s := Open(disk.At(filepath.Join(blocker, "home")), func() { wakes.Add(1) })
	playOn(t, s)
	oneNotice(t, s, CannotSave, blocker)
	equal(t, "wakes", wakes.Load(), 1)
	if _, err := export(s, counted("a", 1)); err == nil {
		t.Error("the export did not fail")
	}
}

func TestAFullDiskIsToldOnceAndCaughtUpWith(t *testing.T) {
	s := openEmpty(t)
	room := limitRoom(s)
	playOn(t, s)
	oneNotice(t, s, CannotSave, "no space left")
	room.Store(plenty)
	s.Flush()
	next := openAt(t, s.Dir())
	hasAllPlay(t, next)
	noNotice(t, next)

	room.Store(0)
	s.MarkSeen("again")
	s.Flush()
	oneNotice(t, s, CannotSave)
}

func TestASaveIsNotReplacedUntilTheHistoryHasIt(t *testing.T) {
	s := openEmpty(t)
	s.Save(counted("long", 500), Summary{})
	s = reopen(t, s)
	limitRoom(s).Store(500) // enough for a new game, not for the long one
	s.Save(counted("new", 1), Summary{})
	equal(t, "save", loaded(t, reopen(t, s)), counted("long", 500))
}

func TestWhatCannotBeReadIsNotReplaced(t *testing.T) {
	s := openEmpty(t)
	inside := pathOf(s, "saves", "count.json", "notes.txt")
	put(t, inside, "mine")
	equal(t, "session", s.Load("count", countRules), nil)
	oneNotice(t, s, CannotRead, "count.json")
	s.Save(counted("a", 1), Summary{})
	s.MarkSeen("hello")
	s = reopen(t, s)
	equal(t, "the folder in the way", contents(t, inside), "mine")
	equal(t, "another file is still written", s.Seen("hello"), true)
}

func TestSavingDoesNotWaitForTheDiskAndCoalesces(t *testing.T) {
	s := openEmpty(t)
	stuck, writes := make(chan struct{}), 0
	s.home.Files.(*cramped).before = func() {
		<-stuck
		writes++
	}
	tracker := s.Track(game.Record{})
	for moves := range 100 {
		tracker.Save(counted("a", moves), Summary{})
	}
	close(stuck)
	equal(t, "save", loaded(t, reopen(t, s)), counted("a", 99))
	if writes > 4 {
		t.Errorf("%d writes, want at most two saves with their summaries", writes)
	}
}

func TestTwoCopiesLoseNoGameAndNoScore(t *testing.T) {
	const games = 20
	dir, want := t.TempDir(), map[string]int{}
	var copies sync.WaitGroup
	for _, name := range []string{"left", "right"} {
		for n := range games {
			want[fmt.Sprint(name, n)] = 3
		}
		s := openAt(t, dir)
		copies.Go(func() {
			for n := range games {
				id := fmt.Sprint(name, n)
				for moves := range 4 {
					s.Save(counted(id, moves), Summary{})
					s.Flush()
				}
				s.AddResult(Result{ID: id, Game: "count"})
			}
			s.Close()
		})
	}
	copies.Wait()
	s := openAt(t, dir)
	got, current := inHistory(t, s), loaded(t, s)
	got[current.ID] = len(current.Moves)
	equal(t, "games", got, want)
	equal(t, "results", len(s.Results("count")), len(want))
	noNotice(t, s)
}

func temporaryFiles(t *testing.T, dir string) (names []string) {
	for _, name := range filesUnder(t, dir) {
		if strings.HasSuffix(name, ".tmp") {
			names = append(names, name)
		}
	}
	return names
}
