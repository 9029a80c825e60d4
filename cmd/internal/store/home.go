package store

import (
	"io/fs"
	"strconv"

	"tetrad/cmd/internal/store/storage"
	"tetrad/lattice/textfile"
)

// home is what all parts of the store share: the files, the queue of writes to them, and the notices.
type home struct {
	storage.Files
	notices
	queue queue
}

// update queues a change in place of any earlier one with its key. done, if not nil, follows once it is stored.
func (h *home) update(key string, change func(storage.Tx) error, done func()) {
	h.queue.add(key, func() error {
		err := h.Update(change)
		if err == nil && done != nil {
			done()
		}
		return err
	})
}

// failure words an error as "path: cause".
func (h *home) failure(name string, err error) error { return textfile.WithFileName(h.Path(name), err) }

// sizeOf returns 0 for a file that is not there.
func sizeOf(files fs.FS, name string) int64 {
	info, err := fs.Stat(files, name)
	if err != nil {
		return 0
	}
	return info.Size()
}

func exists(files fs.FS, name string) bool {
	_, err := fs.Stat(files, name)
	return err == nil
}

// freeName returns stem+extension, numbered if that is taken.
func freeName(files fs.FS, stem, extension string) string {
	return firstName(stem, extension, func(name string) bool { return !exists(files, name) })
}

// firstName tries stem+extension, then the same numbered from 2, until a name suits.
func firstName(stem, extension string, suits func(name string) bool) string {
	name := stem + extension
	for n := 2; !suits(name); n++ {
		name = stem + "-" + strconv.Itoa(n) + extension
	}
	return name
}
