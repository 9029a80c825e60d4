package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"tetrad/game"
)

// counter is a game whose only legal move is the next number.
type counter int

func countRules(record game.Record) (game.State, game.Record, error) { return counter(0), record, nil }

func (c counter) Play(move game.Move) (game.State, []game.Step, error) {
	if move != c.Moves()[0] {
		return nil, nil, errors.New("that is not the next number")
	}
	return c + 1, nil, nil
}

func (c counter) Moves() []game.Move            { return []game.Move{game.Move(strconv.Itoa(int(c) + 1))} }
func (c counter) Scores() []int                 { return []int{int(c)} }
func (counter) Over() bool                      { return false }
func (counter) Turn() int                       { return 0 }
func (counter) Outcome() game.Outcome           { return game.Outcome{} }
func (counter) Progress() (game.Progress, bool) { return game.Progress{}, false }
func (counter) Spell(move game.Move) game.Move  { return move }

// counted returns a game of counter with so many moves.
func counted(id string, moves int) game.Record {
	record := game.Record{Format: game.Format, Game: "count", ID: id}
	for c := range counter(moves) {
		record.Moves = append(record.Moves, c.Moves()[0])
	}
	return record
}

func openAt(t testing.TB, dir string) *Store {
	s := OpenAt(dir, nil)
	t.Cleanup(s.Close)
	return s
}

func openEmpty(t testing.TB) *Store { return openAt(t, t.TempDir()) }

// reopen stands for the next start of the program.
func reopen(t testing.TB, s *Store) *Store {
	s.Close()
	return openAt(t, s.Dir())
}

// limitRoom makes the disk fill up in the middle of any write of more than
// room bytes. Permissions would not do: they do not stop root.
func limitRoom(s *Store) (room *atomic.Int64) {
	room = new(atomic.Int64)
	s.disk.fill = func(f *os.File, data []byte) error {
		if int64(len(data)) <= room.Load() {
			_, err := f.Write(data)
			return err
		}
		_, _ = f.Write(data[:len(data)/2]) // the failure below stands either way
		return &fs.PathError{Op: "write", Path: f.Name(), Err: syscall.ENOSPC}
	}
	return room
}

const plenty = 1 << 30

func put(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o777))
	must(t, os.WriteFile(path, []byte(text), 0o666))
}

func contents(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// filesUnder lists files by their paths from dir.
func filesUnder(t testing.TB, dir string) (names []string) {
	t.Helper()
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q lacks %q", text, part)
		}
	}
}

// told returns the new notices in English.
func told(s *Store) (notices []string) {
	for _, message := range s.Notices() {
		notices = append(notices, message.String())
	}
	return notices
}

func oneNotice(t testing.TB, s *Store, parts ...string) {
	t.Helper()
	notices := told(s)
	if len(notices) != 1 {
		t.Fatalf("got the notices %q, want one", notices)
	}
	contains(t, notices[0], parts...)
}

func noNotice(t testing.TB, s *Store) {
	t.Helper()
	equal(t, "notices", told(s), nil)
}

func loaded(t testing.TB, s *Store) game.Record {
	t.Helper()
	session := s.Load("count", countRules)
	if session == nil {
		t.Fatalf("there is no save; notices: %q", told(s))
	}
	return session.Record()
}

// inHistory recalls every game, and returns its number of moves by its ID.
func inHistory(t testing.TB, s *Store) map[string]int {
	t.Helper()
	moves := map[string]int{}
	for _, entry := range s.History() {
		record, err := s.Recall(entry)
		must(t, err)
		moves[entry.ID] = len(record.Moves)
	}
	return moves
}
