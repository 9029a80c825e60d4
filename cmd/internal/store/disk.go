package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"github.com/rogpeppe/go-internal/lockedfile"
	"github.com/rogpeppe/go-internal/robustio"

	"tetrad/cmd/internal/i18n"
	"tetrad/lattice/textfile"
)

const (
	tempPrefix = ".tetrad-"
	tempSuffix = ".tmp"
)

// disk writes files so that a crash, a full disk or a second copy of the
// program leaves each of them whole.
type disk struct {
	dir string
	notices
	queue queue
	// fill puts data in a file for good. Tests replace it with a full disk.
	fill func(f *os.File, data []byte) error
	// swept holds the folders already cleared of temporary files. It belongs to the queue's goroutine.
	swept map[string]bool
}

func newDisk(dir string, wake func()) *disk {
	d := &disk{dir: dir, fill: writeAndSync, swept: map[string]bool{}}
	d.told, d.onNews = map[string]bool{}, wake
	d.queue.guard = d.locked
	d.queue.trouble = func(err error) {
		d.announce(i18n.Msg("Tetrad cannot save ({cause}). Play goes on, but changes may be lost when it closes.", causeArg(err)))
	}
	return d
}

func (d *disk) path(parts ...string) string {
	return filepath.Join(d.dir, filepath.Join(parts...))
}

// locked keeps other copies of the program from writing meanwhile. Where no
// lock can be had the write is still worth trying: it is atomic by itself.
func (d *disk) locked(write func() error) error {
	if os.MkdirAll(d.dir, 0o777) == nil {
		if unlock, err := lockedfile.MutexAt(d.path(".lock")).Lock(); err == nil {
			defer unlock()
		}
	}
	return write()
}

// sweepAndReplace is replace for queued writes. They hold the lock, so any
// temporary file that they find was left by a crash.
func (d *disk) sweepAndReplace(path string, data []byte) error {
	if dir := filepath.Dir(path); !d.swept[dir] {
		d.swept[dir] = true
		entries, _ := os.ReadDir(dir) // a folder that is not there yet needs no sweeping
		for _, entry := range entries {
			if name := entry.Name(); strings.HasPrefix(name, tempPrefix) && strings.HasSuffix(name, tempSuffix) {
				_ = os.Remove(filepath.Join(dir, name)) // litter does no harm
			}
		}
	}
	return d.replace(path, data)
}

// replace gives a file new contents in one step, keeping its permissions and any link to it.
func (d *disk) replace(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temp := filepath.Join(filepath.Dir(path), tempPrefix+rand.Text()+tempSuffix)
	f, err := create(temp, os.O_WRONLY|os.O_EXCL)
	if err != nil {
		return failure(path, err)
	}
	if old, err := os.Stat(path); err == nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	if err = errors.Join(d.fill(f, data), f.Close()); err == nil {
		err = robustio.Rename(temp, path) // on Windows it tries again while a scanner or the indexer holds the file
	}
	if err != nil {
		_ = os.Remove(temp) // the first error is the one to report
		return failure(path, err)
	}
	return nil
}

// appendTo adds to a file of a known size, and leaves it as it was if that fails.
func (d *disk) appendTo(path string, size int, data []byte) error {
	f, err := create(path, os.O_WRONLY|os.O_APPEND)
	if err != nil {
		return failure(path, err)
	}
	if err := errors.Join(d.fill(f, data), f.Close()); err != nil {
		_ = os.Truncate(path, int64(size)) // half a line left behind would only be skipped
		return failure(path, err)
	}
	return nil
}

// sizeOf returns 0 for a file that is not there.
func sizeOf(path string) int64 {
	info, err := os.Stat(path)
	if err != nil {
		return 0
	}
	return info.Size()
}

// create opens a file, making it and its folder if need be.
func create(path string, flags int) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	return os.OpenFile(path, flags|os.O_CREATE, 0o666)
}

func writeAndSync(f *os.File, data []byte) error {
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Sync()
}

func remove(path string) error {
	if err := os.Remove(path); err != nil && !isMissing(err) {
		return failure(path, err)
	}
	return nil
}

// freePath returns stem+extension, numbered if that is taken.
func freePath(stem, extension string) string {
	return firstPath(stem, extension, func(path string) bool {
		_, err := os.Lstat(path)
		return err != nil
	})
}

// firstPath tries stem+extension, then the same numbered from 2, until a path suits.
func firstPath(stem, extension string, suits func(path string) bool) string {
	path := stem + extension
	for n := 2; !suits(path); n++ {
		path = stem + "-" + strconv.Itoa(n) + extension
	}
	return path
}

func isMissing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// failure words an error as "path: cause", without system calls or temporary names.
func failure(path string, err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		err = errno
	}
	return textfile.WithFileName(path, err)
}
