// Package storage is what the store asks of a platform: a tree of files that
// is read at once and changed in transactions. It has one that lives in memory.
package storage

import (
	"io/fs"

	"tetrad/lattice/usererr"
)

// The ways in which a browser's storage fails.
var (
	ErrBrowserFull    = usererr.New("the browser’s storage is full")
	ErrBrowserRefuses = usererr.New("the browser refuses to store anything for this site")
)

// Names that a platform may treat apart.
const (
	// Settings is the stem of the files that belong with the system's other settings.
	Settings = "settings"
	// Private is the folder that other users must not read.
	Private = "live"
	// Archive is the extension of a backup, which other users must not read either.
	Archive = ".zip"
	// Lattices is the folder of the player's own lattices.
	Lattices = "lattices"
)

// Files is a player's home, which several copies of the program may share. Names are slash-separated
// and relative to it. Reading never waits for an Update, and sees each file whole.
type Files interface {
	fs.FS
	// Update calls change while no other copy writes, with all that they have written there to be read. It returns
	// once the outcome is stored, so a frame must never call it. A platform with no lock may call change again.
	// After an error, the first few of the writes may stand.
	Update(change func(Tx) error) error
	// Path returns where the player finds a file, or with "." the home itself, which in a browser is "".
	Path(name string) string
	// Resolve is the reverse of Path. For a path outside the home, it returns the folder that holds the file.
	Resolve(path string) (folder Files, name string)
	// Watch calls changed, on another goroutine, each time another program has saved, replaced
	// or removed a file. No call outlasts stop, which changed itself must not call.
	Watch(name string, changed func()) (stop func(), err error)
}

// Tx is the files during an Update. A write makes the folders that it needs, and its error names the file.
type Tx interface {
	fs.FS
	// Write gives a file new contents in one step.
	Write(name string, data []byte) error
	// Append adds to the end of a file.
	Append(name string, data []byte) error
	Rename(from, to string) error
	// Remove deletes a file, if there is one.
	Remove(name string) error
}

// Write stores one file in a transaction of its own.
func Write(files Files, name string, data []byte) error {
	return files.Update(func(tx Tx) error { return tx.Write(name, data) })
}
