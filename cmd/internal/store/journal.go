package store

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
	"tetrad/lattice/textfile"
)

// row is one line of a journal.
type row[T any] interface {
	// key identifies the thing that the row is about. It is never empty.
	key() string
	// after returns what stands when this row follows an earlier one with its key.
	after(earlier T) T
	// listing returns the name of the list that shows the row, and its time there.
	listing() (string, time.Time)
}

// journal is a file of JSON lines that only ever grows. Copies of the program
// can share it, and a damaged line, or one from a newer version, costs no other.
type journal[T row[T]] struct {
	home *home
	name string
	// damaged, if set, hears how many lines cannot be read, and which is the first.
	damaged func(name string, count, first int)
	// migrate, if set, adds to a row what an older version left out of its line.
	migrate func(line []byte, r T) T

	// appended is the size at which this copy last left the file. At that size it needs no check.
	appended atomic.Int64
	// changes counts the rows that have been added or read.
	changes atomic.Int64

	mu     sync.Mutex
	loaded bool
	// size is that of the file when rows last matched it.
	size      int64
	rows      map[string]T
	unwritten map[string]*T
	lists     map[string][]T // built on demand
}

// add remembers a row and writes it in the background.
func (j *journal[T]) add(r T) {
	j.mu.Lock()
	defer j.mu.Unlock()
	r = j.put(r)
	if j.unwritten == nil {
		j.unwritten = map[string]*T{}
	}
	j.unwritten[r.key()] = &r
	j.home.update(j.name+"\n"+r.key(), func(tx storage.Tx) error { return j.append(tx, []T{r}) }, func() {
		j.mu.Lock()
		defer j.mu.Unlock()
		if j.unwritten[r.key()] == &r {
			delete(j.unwritten, r.key())
		}
	})
}

func (j *journal[T]) put(r T) T {
	if j.rows == nil {
		j.rows = map[string]T{}
	}
	if earlier, ok := j.rows[r.key()]; ok {
		r = r.after(earlier)
	}
	j.rows[r.key()], j.lists = r, nil
	j.changes.Add(1)
	return r
}

// get answers from memory, once the file has been read.
func (j *journal[T]) get(key string) (T, bool) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if !j.loaded {
		j.load()
	}
	r, ok := j.rows[key]
	return r, ok
}

// refresh reads the file again if another copy of the program has added to it.
func (j *journal[T]) refresh() {
	j.mu.Lock()
	defer j.mu.Unlock()
	if !j.loaded || j.size != sizeOf(j.home.Files, j.name) {
		j.load()
	}
}

// list returns the rows of one list, newest first, with those that other copies have added.
func (j *journal[T]) list(name string) []T { return slices.Clip(j.allLists()[name]) }

func (j *journal[T]) allLists() map[string][]T {
	j.refresh()
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.lists == nil {
		j.lists = map[string][]T{}
		for _, r := range slices.SortedFunc(maps.Values(j.rows), newestFirst) {
			list, _ := r.listing()
			j.lists[list] = append(j.lists[list], r)
		}
	}
	return j.lists
}

// isWritten reports whether every row that was added is in the file.
func (j *journal[T]) isWritten() bool {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.unwritten) == 0
}

func newestFirst[T row[T]](a, b T) int {
	_, timeA := a.listing()
	_, timeB := b.listing()
	if order := timeB.Compare(timeA); order != 0 {
		return order
	}
	return strings.Compare(a.key(), b.key())
}

// load takes the file's rows, and then those that still wait to be written.
func (j *journal[T]) load() {
	j.loaded, j.size = true, sizeOf(j.home.Files, j.name)
	stored, _ := find(j.home, j.home.Files, j.name, j.decode) // find has told the player
	if stored.value.newer {
		j.home.tell(Notice{Kind: NewerLines, File: j.home.Path(j.name)})
	}
	if stored.value.damaged > 0 && j.damaged != nil {
		j.damaged(j.name, stored.value.damaged, stored.value.firstDamaged)
	}
	j.rows, j.lists = make(map[string]T, len(stored.value.rows)), nil
	for _, r := range stored.value.rows {
		j.put(r)
	}
	for _, r := range j.unwritten {
		j.put(*r)
	}
}

// lines is what a journal's file holds.
type lines[T any] struct {
	rows []T
	// skipped holds the lines that are damaged or newer.
	skipped               [][]byte
	newer                 bool
	damaged, firstDamaged int
}

func (j *journal[T]) decode(name string, data []byte) (lines[T], error) {
	var all lines[T]
	data, err := journalText(name, data)
	number := 0
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		number++
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		switch r, err := unmarshal[T](line); {
		case errors.Is(err, game.ErrNewerFormat):
			all.newer, all.skipped = true, append(all.skipped, line)
		case err != nil || !isSound(r):
			all.skipped = append(all.skipped, line)
			if all.damaged++; all.damaged == 1 {
				all.firstDamaged = number
			}
		case j.migrate != nil:
			all.rows = append(all.rows, j.migrate(line, r))
		default:
			all.rows = append(all.rows, r)
		}
	}
	return all, err
}

// isSound reports whether a row has a key, and a time that can be written again.
func isSound[T row[T]](r T) bool {
	_, when := r.listing()
	_, err := when.MarshalText()
	return err == nil && r.key() != ""
}

// journalText takes a file that holds a line as Tetrad writes it byte for byte,
// so that the stray bytes of a torn line cannot change how the others are read.
func journalText(name string, data []byte) ([]byte, error) {
	if bytes.Contains(data, []byte(`{"format":`)) {
		return data, nil
	}
	text, err := textfile.Read(bytes.NewReader(data), maxFileMiB)
	return []byte(text), textfile.WithFileName(name, err)
}

// append writes rows at the end of the file, and then any lines that are no rows to this version.
func (j *journal[T]) append(tx storage.Tx, rows []T, others ...[]byte) error {
	var added []byte
	for _, r := range rows {
		added = append(added, marshal(r)...)
	}
	for _, line := range others {
		added = append(append(added, line...), '\n')
	}
	if added == nil {
		return nil
	}
	size := sizeOf(tx, j.name)
	var recoded []byte
	if size == 0 || size != j.appended.Load() {
		stored, err := find(j.home, tx, j.name, journalText)
		if err != nil {
			return err
		}
		text := stored.value
		if size = int64(len(text)); size > 0 && text[size-1] != '\n' {
			added = append([]byte{'\n'}, added...) // after a torn line
		}
		if stored.exists && !bytes.Equal(text, stored.data) {
			recoded = slices.Concat(text, added)
		}
	}
	grown := size + int64(len(added))
	switch {
	case grown > maxFileMiB<<20:
		return j.home.failure(j.name, errTooLarge)
	case recoded != nil:
		return tx.Write(j.name, recoded)
	}
	if err := tx.Append(j.name, added); err != nil {
		return err
	}
	j.appended.Store(grown)
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.size == size {
		j.size = grown
		for _, r := range rows {
			if j.unwritten[r.key()] == nil {
				j.put(r)
			}
		}
	}
	return nil
}
