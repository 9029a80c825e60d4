package store

import (
	"cmp"
	"sync"

	"tetrad/cmd/internal/store/storage"
)

// file is one value kept in one file.
type file[T any] struct {
	home   *home
	name   string
	decode decoder[T]
	encode func(T) []byte
	// rescue, if set, keeps a value that this copy of the program has not seen, before it is replaced.
	rescue func(storage.Tx, T) error

	mu sync.Mutex
	// unwritten is true while next waits to be written. A nil next is a removal.
	unwritten bool
	next      *T
	// known is the digest of the file as this copy last read or wrote it.
	known string
}

func newFile[T any](h *home, name string, decode decoder[T], encode func(T) []byte) *file[T] {
	return &file[T]{home: h, name: name, decode: decode, encode: encode}
}

func (f *file[T]) get() (value T, exists bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.unwritten {
		return *cmp.Or(f.next, &value), f.next != nil
	}
	stored, _ := find(f.home, f.home.Files, f.name, f.decode) // find has told the player
	if f.known = ""; stored.exists {
		f.known = digest(stored.data)
	}
	return stored.value, stored.exists
}

// set replaces the value in the background. With nil it removes the file, if that is as this copy knows it.
func (f *file[T]) set(value *T) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if value == nil && !f.unwritten && f.known == "" {
		return
	}
	f.unwritten, f.next = true, value
	var written string
	f.home.update(f.name, func(tx storage.Tx) (err error) {
		written, err = f.write(tx, value)
		return err
	}, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.known, f.unwritten = written, f.next != value
	})
}

// write looks first, since a person, another copy or a newer version may have been there. It returns the file's digest.
func (f *file[T]) write(tx storage.Tx, value *T) (string, error) {
	f.mu.Lock()
	known := f.known
	f.mu.Unlock()
	stored, err := find(f.home, tx, f.name, func(name string, data []byte) (unread T, err error) {
		if digest(data) == known { // it needs no check, and a large draft's is dear
			return unread, nil
		}
		return f.decode(name, data)
	})
	unseen := stored.exists && digest(stored.data) != known
	if unseen && value != nil && f.rescue != nil {
		err = f.rescue(tx, stored.value)
	}
	switch {
	case err != nil, unseen && value == nil:
		return "", err
	case value == nil:
		return "", tx.Remove(stored.name)
	}
	data := f.encode(*value)
	return digest(data), tx.Write(stored.name, data)
}

// replace writes a file, unless what is there must stay as it is.
func replace[T any](h *home, tx storage.Tx, name string, decode decoder[T], data []byte) error {
	stored, err := find(h, tx, name, decode)
	if err != nil {
		return err
	}
	return tx.Write(stored.name, data)
}
