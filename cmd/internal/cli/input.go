package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

const standardInput = "-"

// nameOf returns what to call a FILE argument in messages.
func nameOf(path string) string {
	if path == standardInput {
		return "standard input"
	}
	return path
}

// read hands a FILE argument to a reader that names the file in its own errors.
func read[T any](w *world, path string, reader func(name string, r io.Reader) (T, error)) (T, error) {
	if path == standardInput {
		return reader(nameOf(path), w.stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		var none T
		return none, textfile.WithFileName(path, err)
	}
	defer file.Close() //nolint:errcheck // It is only read.
	return reader(path, file)
}

// exists reports whether a word that may be a name is a path. An unreadable one is, so that reading it says why.
func exists(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() || errors.Is(err, fs.ErrPermission)
}

// openRecord checks a record or a code, and returns the game at its last move.
func (w *world) openRecord(path string) (*game.Session, games.Game, error) {
	shared, err := w.readGame(path)
	if err != nil {
		return nil, games.Game{}, err
	}
	return w.check(path, shared)
}

// check plays the moves of a game that was read from a FILE argument.
func (w *world) check(path string, shared sharecode.Shared) (*game.Session, games.Game, error) {
	session, g, err := games.Open(shared.Record)
	if err != nil {
		return nil, g, textfile.WithFileName(nameOf(path), err)
	}
	w.warn(nameOf(path), append(shared.Warnings, overridden(shared.Record, session.Setup())...))
	return session, g, nil
}

// findLattice returns the lattice that a NAME|FILE argument means, and its file if it has one.
func (w *world) findLattice(nameOrPath string) (l *lattice.Lattice, path string, err error) {
	if nameOrPath == standardInput {
		l, err = read(w, nameOrPath, lattice.Read)
		return l, "", err
	}
	if exists(nameOrPath) {
		l, err = read(w, nameOrPath, lattice.Read)
		return l, nameOrPath, err
	}
	files := store.Open(w.home, nil)
	defer files.Close()
	l, path, err = files.FindLattice(nameOrPath)
	if l == nil && path == "" && (strings.EqualFold(filepath.Ext(nameOrPath), ".toml") || strings.ContainsAny(nameOrPath, `/\`)) {
		l, err = read(w, nameOrPath, lattice.Read) // it was meant as a file, so say why it does not open
	}
	return l, path, err
}

// overridden warns of the settings of a record that the rules dropped or changed in normalising it.
func overridden(given, normalised game.Record) (warnings []error) {
	if given.TimeLimit != 0 && normalised.TimeLimit == 0 {
		warnings = append(warnings, usererr.New(`"time_limit" is not used without "mode": "timed"`))
	}
	if given.Colours != 0 && given.Colours != normalised.Colours {
		warnings = append(warnings, usererr.New(`"colours" is not used, since the board has %d`, normalised.Colours))
	}
	if given.Size != (game.Size{}) && given.Size != normalised.Size {
		warnings = append(warnings, usererr.New(`"size" is not used, since the board has another`))
	}
	if len(given.Solution) > 0 && len(normalised.Solution) == 0 {
		warnings = append(warnings, usererr.New(`"solution" is not used, since it does not clear the board`))
	}
	return warnings
}
