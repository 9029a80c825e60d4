package disk

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/rogpeppe/go-internal/robustio"

	"tetrad/cmd/internal/store/storage"
	"tetrad/lattice/textfile"
)

const (
	tempPrefix = ".tetrad-"
	tempSuffix = ".tmp"
)

// tx is a folder whose lock is held.
type tx struct{ *Folder }

// Write keeps a file's permissions, and any link to it.
func (t tx) Write(name string, data []byte) error {
	return t.at(name, func(path string) error {
		t.sweep(filepath.Dir(path))
		if target, err := filepath.EvalSymlinks(path); err == nil {
			path = target
		}
		temp := filepath.Join(filepath.Dir(path), tempPrefix+rand.Text()+tempSuffix)
		mode := fs.FileMode(0o666)
		if filepath.Ext(name) == storage.Archive {
			mode = 0o600
		}
		f, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if err != nil {
			return err
		}
		if old, err := os.Stat(path); err == nil {
			_ = f.Chmod(old.Mode().Perm()) // not every file system has permissions
		}
		if err = errors.Join(t.fill(f, data), f.Close()); err == nil {
			err = robustio.Rename(temp, path) // on Windows it tries again while a scanner or the indexer holds the file
		}
		if err != nil {
			_ = os.Remove(temp) // the first error is the one to report
		}
		return err
	})
}

// Append leaves the file as it was if it fails.
func (t tx) Append(name string, data []byte) error {
	return t.at(name, func(path string) error {
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
		if err != nil {
			return err
		}
		before, statErr := f.Stat()
		if err = errors.Join(t.fill(f, data), f.Close()); err != nil && statErr == nil {
			_ = os.Truncate(path, before.Size()) // half a line left behind would only be skipped
		}
		return err
	})
}

func (t tx) Rename(from, to string) error {
	if _, err := t.Stat(from); errors.Is(err, fs.ErrInvalid) {
		return failure(from, err)
	}
	return t.at(to, func(path string) error { return robustio.Rename(t.Path(from), path) })
}

func (t tx) Remove(name string) error {
	_, err := read(t.Folder, name, func(path string) (any, error) { return nil, os.Remove(path) })
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return failure(t.Path(name), err)
}

// at makes a file's folder, and then writes the file.
func (t tx) at(name string, write func(path string) error) error {
	if !filepath.IsLocal(name) {
		return failure(name, fs.ErrInvalid)
	}
	path, mode := t.Path(name), fs.FileMode(0o777)
	if strings.HasPrefix(name, storage.Private+"/") {
		mode = 0o700
	}
	if err := os.MkdirAll(filepath.Dir(path), mode); err != nil {
		return failure(path, err)
	}
	return failure(path, write(path))
}

// sweep deletes temporary files. Since the lock is held, they were left by a crash.
func (t tx) sweep(dir string) {
	if t.foreign || t.swept[dir] {
		return
	}
	t.swept[dir] = true
	entries, _ := os.ReadDir(dir) // litter does no harm
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, tempPrefix) && strings.HasSuffix(name, tempSuffix) {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}

func writeAndSync(f *os.File, data []byte) error {
	if _, err := f.Write(data); err != nil {
		return err
	}
	return f.Sync()
}

// failure words an error as "path: cause", without system calls or temporary names.
func failure(path string, err error) error {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		err = errno
	}
	return textfile.WithFileName(path, err)
}
