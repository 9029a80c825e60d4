//go:build js

package web

import (
	"context"
	"errors"
	"path"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"tetrad/cmd/internal/store/storage"
)

// blockSize bounds what is written again when a file grows. It is part of the stored format.
const blockSize = 64 << 10

var errTurnLost = errors.New("another tab has the turn to write")

// files is storage.Files over page/database.js. A frame cannot wait for IndexedDB, so it reads a copy in memory.
type files struct {
	*storage.Memory
	database js.Value
	// stay ends when the page is being left, after which no answer may come.
	stay  context.Context
	leave context.CancelFunc
	// hasTurn is false if another tab may have written.
	hasTurn bool
	// busy is held during each use of the database.
	busy sync.Mutex
}

// openFiles reads the player's files. If the browser refuses, it says why, and returns files that last as long as the page.
func openFiles() (*files, error) {
	f := &files{Memory: storage.NewMemory()}
	f.stay, f.leave = context.WithCancel(context.Background())
	f.busy.Lock()
	defer f.busy.Unlock()
	database, err := await(window.Call("openTetradDatabase", js.FuncOf(func(js.Value, []js.Value) any {
		f.hasTurn = false
		go f.inBackground(f.read)
		return nil
	})))
	if f.database = database; err == nil {
		err = f.read()
	}
	if err != nil {
		f.database = js.Undefined()
		return f, storageError(err)
	}
	// The tab in use takes the turn ahead of time, so that a move is on its way at once.
	go f.inBackground(f.takeTurn)
	for _, use := range []string{"focus", "pointerover", "pointerdown", "keydown"} {
		on(window, use, func(js.Value) {
			if !f.hasTurn {
				go f.inBackground(f.takeTurn)
			}
		})
	}
	on(window, "pagehide", func(js.Value) { f.leave() })
	on(window, "pageshow", func(event js.Value) {
		if event.Get("persisted").Bool() { // the player has come back with Back
			f.hasTurn = false
			f.stay, f.leave = context.WithCancel(context.Background())
			go f.inBackground(f.takeTurn)
		}
	})
	return f, nil
}

func (f *files) inBackground(use func() error) {
	f.busy.Lock()
	defer f.busy.Unlock()
	if f.database.Truthy() {
		_ = use() // the next Update tries again, and reports it
	}
}

// Update runs a change again if another tab has written meanwhile.
func (f *files) Update(change func(storage.Tx) error) error {
	if !f.database.Truthy() {
		return f.Memory.Update(change)
	}
	f.busy.Lock()
	defer f.busy.Unlock()
	for {
		if !f.hasTurn {
			if err := f.takeTurn(); err != nil {
				return storageError(err)
			}
		}
		if err := f.UpdateAndCommit(change, f.write); !errors.Is(err, errTurnLost) {
			return err
		}
		f.hasTurn = false
	}
}

func (f *files) takeTurn() error {
	_, err := await(f.database.Call("takeTurn"))
	if err == nil {
		err = f.read()
	}
	f.hasTurn = err == nil
	return err
}

// read brings the copy in memory up to date.
func (f *files) read() error {
	blocks, err := await(f.database.Call("read"))
	if err != nil {
		return err
	}
	for i := range blocks.Length() {
		block := blocks.Index(i)
		if name, data := block.Get("name").String(), block.Get("data"); data.IsNull() {
			f.Unload(name)
		} else {
			f.Load(name, block.Get("offset").Int(), bytesOf(data), time.UnixMilli(int64(block.Get("time").Float())))
		}
	}
	return nil
}

// write does not wait on a page that is being left, so that all of the store's queue goes out before the page does.
func (f *files) write(changes []storage.Change) error {
	var blocks []any
	for _, c := range changes {
		for offset := c.Kept - c.Kept%blockSize; offset == 0 || offset < len(c.Data); offset += blockSize {
			block := map[string]any{"name": c.Name, "offset": offset, "data": nil, "time": 0}
			if !c.Removed {
				block["data"], block["time"] = arrayOf(c.Data[offset:min(offset+blockSize, len(c.Data))]), c.Time.UnixMilli()
			}
			blocks = append(blocks, block)
		}
	}
	written, outcome := f.database.Call("write", blocks), make(chan error, 1)
	go func() {
		_, err := await(written)
		outcome <- storageError(err)
	}()
	select {
	case err := <-outcome:
		return err
	case <-f.stay.Done():
		return nil
	}
}

func storageError(err error) error {
	thrown, ok := errors.AsType[js.Error](err)
	if !ok {
		return err
	}
	switch thrown.Get("name").String() {
	case "ConstraintError":
		return errTurnLost
	case "QuotaExceededError":
		return storage.ErrBrowserFull
	default:
		return storage.ErrBrowserRefuses
	}
}

// Path leaves out the folders, which a player cannot open in a browser. The home itself has no path.
func (*files) Path(name string) string { return strings.TrimPrefix(path.Base(name), ".") }

// Resolve finds a file among the lattices, the only files that are opened by their path.
func (f *files) Resolve(name string) (storage.Files, string) {
	return f, path.Join(storage.Lattices, path.Base(name))
}

func arrayOf(data []byte) js.Value {
	array := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
