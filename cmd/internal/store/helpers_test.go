package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"tetrad/cmd/internal/platform/desktop/disk"
	"tetrad/cmd/internal/store/storage"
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
	s := Open(newCramped(dir), nil)
	t.Cleanup(s.Close)
	return s
}

func openEmpty(t testing.TB) *Store { return openAt(t, t.TempDir()) }

// reopen stands for the next start of the program.
func reopen(t testing.TB, s *Store) *Store {
	s.Close()
	return openAt(t, s.Dir())
}

// cramped is a disk on which any write of more than room bytes fails. Permissions would not do: they do not stop root.
type cramped struct {
	*disk.Folder
	room *atomic.Int64
	// before, if set, is called before each write.
	before func()
}

func newCramped(dir string) *cramped {
	c := &cramped{Folder: disk.At(dir), room: new(atomic.Int64)}
	c.room.Store(plenty)
	return c
}

func (c *cramped) Update(change func(storage.Tx) error) error {
	return c.Folder.Update(func(tx storage.Tx) error { return change(crampedTx{tx, c}) })
}

type crampedTx struct {
	storage.Tx
	*cramped
}

func (c crampedTx) Open(name string) (fs.File, error)     { return c.Tx.Open(name) }
func (c crampedTx) Write(name string, data []byte) error  { return c.try(c.Tx.Write, name, data) }
func (c crampedTx) Append(name string, data []byte) error { return c.try(c.Tx.Append, name, data) }

func (c *cramped) try(write func(string, []byte) error, name string, data []byte) error {
	if c.before != nil {
		c.before()
	}
	if int64(len(data)) > c.room.Load() {
		return syscall.ENOSPC
	}
	return write(name, data)
}

// limitRoom fills the disk, and returns the way to make room.
func limitRoom(s *Store) *atomic.Int64 {
	room := s.home.Files.(*cramped).room
	room.Store(0)
	return room
}

func pathOf(s *Store, parts ...string) string { return s.home.Path(path.Join(parts...)) }

func export(s *Store, record game.Record) (string, error) {
	file, err := ExportRecord(record)
	if err != nil {
		return "", err
	}
	return SaveExport(s.home.Files, file)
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

// told returns the new notices, once those that wait for a write have come.
func told(s *Store) []Notice {
	s.Flush()
	return s.Notices()
}

func oneNotice(t testing.TB, s *Store, kind NoticeKind, parts ...string) {
	t.Helper()
	notices := told(s)
	if len(notices) != 1 || notices[0].Kind != kind {
		t.Fatalf("got the notices %+v, want one of kind %d", notices, kind)
	}
	contains(t, fmt.Sprintf("%+v", notices[0]), parts...)
}

func noNotice(t testing.TB, s *Store) {
	t.Helper()
	equal(t, "notices", told(s), nil)
}

func loaded(t testing.TB, s *Store) game.Record {
	t.Helper()
	session := s.Load("count", countRules)
	if session == nil {
		t.Fatalf("there is no save; notices: %+v", told(s))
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
