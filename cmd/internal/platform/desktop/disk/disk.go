// Package disk keeps the player's files in folders, so that a crash, a full
// disk or a second copy of the program leaves each of them whole.
package disk

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/rogpeppe/go-internal/lockedfile"
	"github.com/rogpeppe/go-internal/robustio"

	"tetrad/cmd/internal/store/storage"
)

// Folder is storage.Files on a disk. It creates nothing until there is something to write.
type Folder struct {
	dir, settingsDir string
	// foreign marks a folder outside the home, in which nothing is locked or swept.
	foreign bool
	// fill puts data in a file for good. Tests replace it with a full disk.
	fill func(f *os.File, data []byte) error

	updating sync.Mutex
	// swept holds the folders already cleared of temporary files.
	swept map[string]bool
}

// Home returns $TETRAD_HOME, or else the platform's usual folders.
func Home() *Folder {
	if home := os.Getenv("TETRAD_HOME"); home != "" {
		return At(home)
	}
	f := At(filepath.Join(xdg.DataHome, "tetrad"))
	f.settingsDir = filepath.Join(xdg.ConfigHome, "tetrad")
	return f
}

// At returns a home with every file under one folder.
func At(dir string) *Folder {
	dir = absolute(dir)
	return &Folder{dir: dir, settingsDir: dir, fill: writeAndSync, swept: map[string]bool{}}
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// Path returns a file's absolute path.
func (f *Folder) Path(name string) string {
	if strings.HasPrefix(name, storage.Settings+".") {
		return filepath.Join(f.settingsDir, name)
	}
	return filepath.Join(f.dir, name)
}

// Resolve returns the folder and the name of the file at a path.
func (f *Folder) Resolve(path string) (storage.Files, string) {
	path = absolute(path)
	if name, err := filepath.Rel(f.dir, path); err == nil && filepath.IsLocal(name) && f.Path(name) == path {
		return f, filepath.ToSlash(name)
	}
	other := At(filepath.Dir(path))
	other.foreign = true
	return other, filepath.Base(path)
}

// Open opens a file for reading.
func (f *Folder) Open(name string) (fs.File, error) {
	return read(f, name, func(path string) (fs.File, error) { return os.Open(path) })
}

// Stat describes a file without opening it, which would wait for ever on a pipe.
func (f *Folder) Stat(name string) (fs.FileInfo, error) { return read(f, name, os.Stat) }

// ReadDir lists a folder.
func (f *Folder) ReadDir(name string) ([]fs.DirEntry, error) { return read(f, name, os.ReadDir) }

// ReadFile reads a file. On Windows it tries again while the file is being replaced.
func (f *Folder) ReadFile(name string) ([]byte, error) { return read(f, name, robustio.ReadFile) }

// read refuses a name that leads out of the folder, and takes a file under a file to be missing.
func read[T any](f *Folder, name string, op func(path string) (T, error)) (none T, err error) {
	if !filepath.IsLocal(name) {
		return none, &fs.PathError{Op: "open", Path: name, Err: fs.ErrInvalid}
	}
	value, err := op(f.Path(name))
	if errors.Is(err, syscall.ENOTDIR) {
		err = &fs.PathError{Op: "open", Path: f.Path(name), Err: syscall.ENOENT}
	}
	if err != nil {
		return none, err
	}
	return value, nil
}

// Update holds the home's lock during a change. Where no lock can be had
// the change is still worth trying, since each write is atomic by itself.
func (f *Folder) Update(change func(storage.Tx) error) error {
	f.updating.Lock()
	defer f.updating.Unlock()
	if !f.foreign && os.MkdirAll(f.dir, 0o777) == nil {
		if unlock, err := lockedfile.MutexAt(f.Path(".lock")).Lock(); err == nil {
			defer unlock()
		}
	}
	return change(tx{f})
}
