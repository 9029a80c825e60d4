package store

import (
	"cmp"
	"sync"
)

// file is one value kept in one file.
type file[T any] struct {
	disk   *disk
	path   string
	decode decoder[T]
	encode func(T) []byte
	// rescue, if set, keeps a value that this copy of the program has not seen, before it is replaced.
	rescue func(T) error

	mu sync.Mutex
	// unwritten is true while next waits to be written. A nil next is a removal.
	unwritten bool
	next      *T
	// known is the digest of the file as this copy last read or wrote it.
	known string
}

func newFile[T any](d *disk, path string, decode decoder[T], encode func(T) []byte) *file[T] {
	return &file[T]{disk: d, path: path, decode: decode, encode: encode}
}

func (f *file[T]) get() (value T, exists bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.unwritten {
		return *cmp.Or(f.next, &value), f.next != nil
	}
	stored, _ := find(f.disk, f.path, f.decode) // find has told the player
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
	f.disk.queue.add(f.path, func() error {
		err := f.write(value)
		f.mu.Lock()
		defer f.mu.Unlock()
		if err == nil && f.next == value {
			f.unwritten = false
		}
		return err
	})
}

// write looks first: a person, another copy or a newer version may have been there since. It runs in the queue.
func (f *file[T]) write(value *T) error {
	f.mu.Lock()
	known := f.known
	f.mu.Unlock()
	stored, err := find(f.disk, f.path, func(name string, data []byte) (unread T, err error) {
		if digest(data) == known { // it needs no check, and a large draft's is dear
			return unread, nil
		}
		return f.decode(name, data)
	})
	unseen := stored.exists && digest(stored.data) != known
	if err == nil && unseen && value != nil && f.rescue != nil {
		err = f.rescue(stored.value)
	}
	known = ""
	switch {
	case err != nil:
	case value != nil:
		data := f.encode(*value)
		known, err = digest(data), f.disk.sweepAndReplace(stored.path, data)
	case !unseen:
		err = remove(stored.path)
	}
	if err == nil {
		f.mu.Lock()
		f.known = known
		f.mu.Unlock()
	}
	return err
}
