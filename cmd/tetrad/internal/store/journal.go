package store

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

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
	disk *disk
	path string
	// damaged, if set, hears about lines that cannot be read.
	damaged func(message string)

	read  sync.Once
	mu    sync.Mutex
	rows  map[string]T
	lists map[string][]T // built on demand
}

// add remembers a row and writes it in the background.
func (j *journal[T]) add(r T) {
	j.addWith(r, j.append)
}

// addWith is add for rows whose writing takes more than append.
func (j *journal[T]) addWith(r T, write func(T) error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	r = j.put(r)
	j.disk.queue.add(j.path+"\n"+r.key(), func() error { return write(r) })
}

func (j *journal[T]) put(r T) T {
	if j.rows == nil {
		j.rows = map[string]T{}
	}
	if earlier, ok := j.rows[r.key()]; ok {
		r = r.after(earlier)
	}
	j.rows[r.key()], j.lists = r, nil
	return r
}

func (j *journal[T]) get(key string) (T, bool) {
	j.read.Do(j.load)
	j.mu.Lock()
	defer j.mu.Unlock()
	r, ok := j.rows[key]
	return r, ok
}

// list returns the rows of one list, newest first.
func (j *journal[T]) list(name string) []T {
	j.read.Do(j.load)
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.lists == nil {
		j.lists = map[string][]T{}
		for _, r := range slices.SortedFunc(maps.Values(j.rows), newestFirst) {
			list, _ := r.listing()
			j.lists[list] = append(j.lists[list], r)
		}
	}
	return slices.Clip(j.lists[name])
}

func newestFirst[T row[T]](a, b T) int {
	_, timeA := a.listing()
	_, timeB := b.listing()
	if order := timeB.Compare(timeA); order != 0 {
		return order
	}
	return strings.Compare(a.key(), b.key())
}

// load puts the file's rows before those added so far.
func (j *journal[T]) load() {
	stored, _ := find(j.disk, j.path, decodeLines[T]) // find has told the player
	if stored.value.newer {
		j.disk.tell("Part of %s is from a newer Tetrad; it is left untouched and not shown.", j.path)
	}
	if n := stored.value.damaged; n > 0 && j.damaged != nil {
		j.damaged(fmt.Sprintf("Damaged lines in %s are kept but not shown: %d in all, the first is line %d.",
			j.path, n, stored.value.firstDamaged))
	}
	j.mu.Lock()
	defer j.mu.Unlock()
	added := j.rows
	j.rows = make(map[string]T, len(stored.value.rows))
	for _, r := range slices.AppendSeq(stored.value.rows, maps.Values(added)) {
		j.put(r)
	}
}

// lines is what a journal's file holds.
type lines[T any] struct {
	rows                  []T
	newer                 bool
	damaged, firstDamaged int
}

func decodeLines[T row[T]](name string, data []byte) (lines[T], error) {
	var all lines[T]
	data, err := fromUTF16(data)
	if err != nil {
		return all, textfile.Blame(name, err)
	}
	number := 0
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		number++
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		switch r, err := unmarshal[T](line); {
		case errors.Is(err, game.ErrNewerFormat):
			all.newer = true
		case err == nil && isSound(r):
			all.rows = append(all.rows, r)
		default:
			if all.damaged++; all.damaged == 1 {
				all.firstDamaged = number
			}
		}
	}
	return all, nil
}

// isSound reports whether a row has a key, and a time that can be written again.
func isSound[T row[T]](r T) bool {
	_, when := r.listing()
	_, err := when.MarshalText()
	return err == nil && r.key() != ""
}

// fromUTF16 decodes a journal that an editor saved as UTF-16. Any other is taken
// byte for byte, so that one torn line cannot change how the rest are read.
func fromUTF16(data []byte) ([]byte, error) {
	if !isUTF16(data) {
		return data, nil
	}
	text, err := textfile.Read(bytes.NewReader(data), maxFileMiB)
	return []byte(text), err
}

func isUTF16(data []byte) bool {
	return slices.Contains([]string{"\xff\xfe", "\xfe\xff", "{\x00", "\x00{"}, string(data[:min(len(data), 2)]))
}

// append writes a row at the end of the file. It runs in the queue.
func (j *journal[T]) append(r T) error {
	stored, err := find(j.disk, j.path, func(name string, data []byte) ([]byte, error) {
		_, err := fromUTF16(data)
		return data, textfile.Blame(name, err)
	})
	if err != nil {
		return err
	}
	old := stored.value
	whole, err := extended(old, marshal(r))
	if err != nil {
		return failure(j.path, err)
	}
	added, onlyAdded := bytes.CutPrefix(whole, old)
	if !onlyAdded {
		return j.disk.sweepAndReplace(j.path, whole)
	}
	f, err := create(j.path, os.O_WRONLY|os.O_APPEND)
	if err != nil {
		return failure(j.path, err)
	}
	if err := errors.Join(j.disk.fill(f, added), f.Close()); err != nil {
		_ = os.Truncate(j.path, int64(len(old))) // half a line left behind would only be skipped
		return failure(j.path, err)
	}
	return nil
}

// extended returns a journal's text in UTF-8, with a line added after its last, even if that is torn.
func extended(data, line []byte) ([]byte, error) {
	text, err := fromUTF16(data)
	if len(text) > 0 && text[len(text)-1] != '\n' {
		return slices.Concat(text, []byte{'\n'}, line), err
	}
	return slices.Concat(text, line), err
}
