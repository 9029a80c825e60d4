package storage

import (
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"
	"testing/fstest"
	"time"
)

// Memory is Files that last as long as the value does. Its paths begin with a slash.
type Memory struct {
	updating sync.Mutex

	mu    sync.RWMutex
	files fstest.MapFS
	// folders spares a search through all files for a name that is missing.
	folders map[string]bool
}

// Change is what an update has made of one file.
type Change struct {
	Name string
	// Data is the whole file, of which the first Kept bytes are as they were.
	Data    []byte
	Kept    int
	Time    time.Time
	Removed bool
}

// NewMemory returns an empty home.
func NewMemory() *Memory { return &Memory{files: fstest.MapFS{}, folders: map[string]bool{".": true}} }

// Open opens a file or a folder.
func (m *Memory) Open(name string) (fs.File, error) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	if m.files[name] == nil && !m.folders[name] {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return m.files.Open(name)
}

// Update keeps all of a change or none.
func (m *Memory) Update(change func(Tx) error) error {
	return m.UpdateAndCommit(change, func([]Change) error { return nil })
}

// UpdateAndCommit is Update for a platform that stores the files elsewhere too. If commit fails, the change is undone.
func (m *Memory) UpdateAndCommit(change func(Tx) error, commit func([]Change) error) error {
	m.updating.Lock()
	defer m.updating.Unlock()
	tx := &memoryTx{Memory: m, before: fstest.MapFS{}}
	err := change(tx)
	if err == nil && len(tx.changes) > 0 {
		err = commit(tx.changes)
	}
	if err != nil {
		for name, file := range tx.before {
			m.set(name, file)
		}
	}
	return err
}

// Load sets a file from an offset to its end, as a platform has stored it.
func (m *Memory) Load(name string, offset int, data []byte, modified time.Time) {
	if old := m.get(name); old != nil && offset > 0 {
		data = append(old.Data[:min(offset, len(old.Data))], data...)
	}
	m.set(name, &fstest.MapFile{Data: data, ModTime: modified})
}

// Unload drops a file that a platform has found removed.
func (m *Memory) Unload(name string) { m.set(name, nil) }

// IsFile reports, without listing a folder, whether a name is that of a file.
func (m *Memory) IsFile(name string) bool { return m.get(name) != nil }

func (m *Memory) get(name string) *fstest.MapFile {
	m.mu.RLock()
	defer m.mu.RUnlock()
	return m.files[name]
}

// set removes the file if it is nil.
func (m *Memory) set(name string, file *fstest.MapFile) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if file == nil {
		delete(m.files, name)
		return
	}
	m.files[name] = file
	for folder := path.Dir(name); !m.folders[folder]; folder = path.Dir(folder) {
		m.folders[folder] = true
	}
}

// Path puts a slash before a name.
func (*Memory) Path(name string) string { return path.Join("/", name) }

// Resolve takes every path to be inside the home.
func (m *Memory) Resolve(path string) (Files, string) { return m, strings.TrimPrefix(path, "/") }

// Watch has nothing to report, since no other program can reach the files.
func (*Memory) Watch(string, func()) (stop func(), err error) { return func() {}, nil }

// memoryTx changes the files in place, as a disk does, and remembers how they were.
type memoryTx struct {
	*Memory
	before  fstest.MapFS
	changes []Change
}

func (tx *memoryTx) apply(c Change) error {
	if _, seen := tx.before[c.Name]; !seen {
		tx.before[c.Name] = tx.get(c.Name)
	}
	if tx.changes = append(tx.changes, c); c.Removed {
		tx.Unload(c.Name)
	} else {
		tx.Load(c.Name, 0, c.Data, c.Time)
	}
	return nil
}

func (tx *memoryTx) Write(name string, data []byte) error {
	return tx.apply(Change{Name: name, Data: slices.Clone(data), Time: time.Now()})
}

func (tx *memoryTx) Append(name string, data []byte) error {
	old := tx.get(name)
	if old == nil {
		return tx.Write(name, data)
	}
	return tx.apply(Change{Name: name, Data: append(old.Data, data...), Kept: len(old.Data), Time: time.Now()})
}

func (tx *memoryTx) Rename(from, to string) error {
	file := tx.get(from)
	if file == nil {
		return &fs.PathError{Op: "rename", Path: from, Err: fs.ErrNotExist}
	}
	_ = tx.Remove(from) // it cannot fail
	return tx.apply(Change{Name: to, Data: file.Data, Time: file.ModTime})
}

func (tx *memoryTx) Remove(name string) error {
	if tx.get(name) == nil {
		return nil
	}
	return tx.apply(Change{Name: name, Removed: true})
}
