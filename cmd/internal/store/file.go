package store

import "sync"

// file is one value kept in one file, where the last writer wins.
type file[T any] struct {
	disk   *disk
	path   string
	decode decoder[T]
	encode func(T) []byte

	mu     sync.Mutex
	known  bool // whether value and exists have been read or set
	exists bool
	value  T

	// written is the digest of the last write. It belongs to the queue's goroutine.
	written string
}

func newFile[T any](d *disk, path string, decode decoder[T], encode func(T) []byte) *file[T] {
	return &file[T]{disk: d, path: path, decode: decode, encode: encode}
}

func (f *file[T]) get() (T, bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.known {
		stored, _ := find(f.disk, f.path, f.decode) // find has told the player
		f.known, f.exists, f.value = true, stored.exists, stored.value
	}
	return f.value, f.exists
}

func (f *file[T]) set(value T) {
	f.change(value, true, func() error { return f.writeNow(value) })
}

func (f *file[T]) clear() {
	var none T
	f.change(none, false, func() error { return f.overwrite(remove) })
}

func (f *file[T]) change(value T, exists bool, write func() error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.known, f.exists, f.value = true, exists, value
	f.disk.queue.add(f.path, write)
}

// writeNow runs in the queue.
func (f *file[T]) writeNow(value T) error {
	return f.overwrite(func(path string) error {
		data := f.encode(value)
		f.written = digest(data)
		return f.disk.sweepAndReplace(path, data)
	})
}

// overwrite looks before it writes: a person or a newer version may have been there since.
func (f *file[T]) overwrite(write func(path string) error) error {
	stored, err := find(f.disk, f.path, func(name string, data []byte) (unread T, err error) {
		if digest(data) == f.written { // our own needs no check, and a large draft's is dear
			return unread, nil
		}
		return f.decode(name, data)
	})
	if err != nil {
		return err
	}
	return write(stored.path)
}
