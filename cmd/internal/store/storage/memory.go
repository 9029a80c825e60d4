package storage

import (
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing/fstest"
	"time"
)

// Memory is Files that last as long as the value does. Its paths begin with a slash.
type Memory struct {
	updating sync.Mutex
	// files is never changed, only replaced.
	files atomic.Pointer[fstest.MapFS]
}

// NewMemory returns an empty home.
func NewMemory() *Memory {
	m := &Memory{}
	m.files.Store(&fstest.MapFS{})
	return m
}

// Open opens a file as the last Update left it.
func (m *Memory) Open(name string) (fs.File, error) { return m.files.Load().Open(name) }

// Update keeps all of a change or none.
func (m *Memory) Update(change func(Tx) error) error {
	m.updating.Lock()
	defer m.updating.Unlock()
	tx := memoryTx{maps.Clone(*m.files.Load())}
	err := change(tx)
	if err == nil {
		m.files.Store(&tx.MapFS)
	}
	return err
}

// Path puts a slash before a name.
func (*Memory) Path(name string) string { return path.Join("/", name) }

// Resolve takes every path to be inside the home.
func (m *Memory) Resolve(path string) (Files, string) { return m, strings.TrimPrefix(path, "/") }

// Watch has nothing to report, since no other program can reach the files.
func (*Memory) Watch(string, func()) (stop func(), err error) { return func() {}, nil }

type memoryTx struct{ fstest.MapFS }

func (tx memoryTx) Write(name string, data []byte) error {
	tx.MapFS[name] = &fstest.MapFile{Data: slices.Clone(data), ModTime: time.Now()}
	return nil
}

func (tx memoryTx) Append(name string, data []byte) error {
	if old, ok := tx.MapFS[name]; ok {
		data = slices.Concat(old.Data, data)
	}
	return tx.Write(name, data)
}

func (tx memoryTx) Rename(from, to string) error {
	file, ok := tx.MapFS[from]
	if !ok {
		return &fs.PathError{Op: "rename", Path: from, Err: fs.ErrNotExist}
	}
	delete(tx.MapFS, from)
	tx.MapFS[to] = file
	return nil
}

func (tx memoryTx) Remove(name string) error {
	delete(tx.MapFS, name)
	return nil
}
