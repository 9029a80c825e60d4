package editor

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/lattice"
)

const (
	emptyBoard = "The board has no spheres yet."
	unnamed    = "my-board"
)

// boardName is the name that the board is saved and played under.
func (e *editor) boardName() string {
	return cmp.Or(strings.TrimSpace(e.sketch.Design().Name), unnamed)
}

func (e *editor) quotedName() string { return "“" + shorten(e.boardName()) + "”" }

// shorten keeps a name from crowding out the sentence that it is in.
func shorten(name string) string {
	if start := fmt.Sprintf("%.40s", name); start != name {
		return start + "…"
	}
	return name
}

// build returns the sketch as a lattice, or refuses with the reason.
func (e *editor) build() (*lattice.Lattice, bool) {
	design := e.sketch.Design()
	design.Name = e.boardName()
	board, err := lattice.New(design)
	if err != nil {
		e.refuse("That is not a board yet: " + err.Error() + ".")
	}
	return board, err == nil
}

// save writes the board, asking before it replaces anything but the editor's own
// earlier copy, and then goes on to what was to follow, if anything.
func (e *editor) save(then func()) {
	if e.sketch.Len() == 0 {
		e.refuse(emptyBoard)
		return
	}
	name, path := e.boardName(), e.path
	if path == "" || e.clean.Name != "" && !strings.EqualFold(name, e.clean.Name) {
		if isBuiltin(name) {
			name = e.freeName("my-" + name)
		}
		path = e.d.Store.LatticePath(name)
	}
	replace := answer{"Replace", func() { e.write(name, path, then) }}
	keepBoth := answer{"Save a copy", func() {
		free := e.freeName(name)
		e.write(free, e.d.Store.LatticePath(free), then)
	}}
	file, cancel := shorten(filepath.Base(path)), answer{label: "Cancel"}
	switch {
	case store.HandWritten(path):
		e.ask("Replace a hand-written file?",
			file+" was written or changed by hand. Replacing it loses its comments and layout. A copy goes with your own boards.",
			keepBoth, replace, cancel)
	case !e.amongOwn(path):
		e.ask("Save with your own boards?",
			file+" is in another folder. Only a copy among your own boards shows in the gallery.", keepBoth, replace, cancel)
	case exists(path) && !samePath(path, e.path):
		e.ask("Replace another board?", "You have another board called "+e.quotedName()+". A copy takes a name of its own.",
			keepBoth, replace, cancel)
	default:
		replace.do()
	}
}

func (e *editor) write(name, path string, then func()) {
	e.sketch.Rename(name)
	board, ok := e.build()
	if !ok {
		return
	}
	if err := e.d.Store.SaveLattice(path, board); err != nil {
		e.refuse("Cannot save: " + err.Error())
		e.changed()
		return
	}
	e.clean = e.read(source{board, path})
	e.finish(nil, sound.Hint)
	if e.amongOwn(path) {
		e.d.Notify(words.Msg("Saved {name} with your own boards.", words.Text("name", e.quotedName())))
	} else {
		e.d.Notify(words.Msg("Saved {file}.", words.Text("file", shorten(filepath.Base(path)))))
	}
	if then != nil {
		then()
	}
}

func (e *editor) amongOwn(path string) bool {
	return samePath(filepath.Dir(path), e.d.Store.LatticeDir())
}

// freeName returns a name, numbered if a built-in board or one of the player's has it.
func (e *editor) freeName(name string) string {
	const roomForNumber = 10
	stem := fmt.Sprintf("%.*s", lattice.MaxName-roomForNumber, name)
	name = stem
	for n := 2; isBuiltin(name) || exists(e.d.Store.LatticePath(name)); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}

func isBuiltin(name string) bool {
	return slices.Contains(lattice.BuiltinNames(), strings.ToLower(name))
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
