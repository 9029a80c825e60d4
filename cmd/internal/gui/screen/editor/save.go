package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/lattice"
)

const emptyBoard i18n.Phrase = "The board has no spheres yet."

const unnamed = "my-board"

// boardName is the name that the board is saved and played under.
func (e *editor) boardName() string {
	return cmp.Or(strings.TrimSpace(e.sketch.Design().Name), unnamed)
}

func (e *editor) nameArg() i18n.Arg { return i18n.Text("name", shorten(e.boardName())) }

// shorten keeps a name from crowding out the sentence that it is in.
func shorten(name string) string {
	if start := fmt.Sprintf("%.40s", name); start != name {
		return start + "…"
	}
	return name
}

// build returns the sketch as a lattice, or refuses with the reason.
func (e *editor) build() (*lattice.Lattice, bool) {
	if e.sketch.Len() == 0 {
		e.refuse(i18n.Msg(emptyBoard))
		return nil, false
	}
	design := e.sketch.Design()
	design.Name = e.boardName()
	board, err := lattice.New(design)
	if err != nil {
		e.refuse(i18n.Msg("That is not a board yet: {error}.", i18n.Err("error", err)))
	}
	return board, err == nil
}

// save writes the board, asking before it replaces anything but the editor's own
// earlier copy, and then goes on to what was to follow, if anything.
func (e *editor) save(then func()) {
	if e.sketch.Len() == 0 {
		e.refuse(i18n.Msg(emptyBoard))
		return
	}
	name, to := e.boardName(), e.d.Store.LatticeAt(e.path)
	if e.path == "" || e.clean.Name != "" && !strings.EqualFold(name, e.clean.Name) {
		if isBuiltin(name) {
			name = e.freeName("my-" + name)
		}
		to = e.d.Store.LatticeFor(name)
	}
	replace := screen.Answer{Name: "replace", Label: "Replace", Do: func() { e.write(name, to, then) }}
	keepBoth := screen.Answer{Name: "save a copy", Label: "Save a copy", Do: func() {
		free := e.freeName(name)
		e.write(free, e.d.Store.LatticeFor(free), then)
	}}
	file, cancel := i18n.Text("file", shorten(to.FileName())), screen.Answer{Name: "cancel", Label: "Cancel"}
	switch {
	case to.HandWritten():
		e.d.Ask(i18n.Msg("Replace a hand-written file?"),
			i18n.Msg("{file} was written or changed by hand. Replacing it loses its comments and layout. A copy goes with your own boards.", file),
			keepBoth, replace, cancel)
	case !e.d.Store.IsOwn(to):
		e.d.Ask(i18n.Msg("Save with your own boards?"),
			i18n.Msg("{file} is in another folder. Only a copy among your own boards shows in the gallery.", file), keepBoth, replace, cancel)
	case to.Exists() && to.Path != e.path:
		e.d.Ask(i18n.Msg("Replace another board?"), i18n.Msg("You have another board called “{name}”. A copy takes a name of its own.", e.nameArg()),
			keepBoth, replace, cancel)
	default:
		replace.Do()
	}
}

func (e *editor) write(name string, to store.LatticeFile, then func()) {
	e.sketch.Rename(name)
	board, ok := e.build()
	if !ok {
		return
	}
	e.changed()
	e.onFile("Cannot save: {error}", func() error { return to.Save(board) }, func() {
		e.clean = e.read(source{board: board, path: to.Path})
		e.finish(nil, sound.Hint)
		e.d.Notify(i18n.Msg("Saved as {path}", i18n.Text("path", e.path)))
		if then != nil {
			then()
		}
	})
}

// onFile changes a file off the frame, and goes on once that has worked, unless another board is open by then.
func (e *editor) onFile(failure i18n.Phrase, change func() error, then func()) {
	open := e.sketch
	e.d.Background(func() func() {
		err := change()
		return func() {
			if err != nil {
				e.refuse(i18n.Msg(failure, i18n.Err("error", err)))
			} else if e.sketch == open {
				then()
			}
		}
	})
}

// freeName returns a name, numbered if a built-in board or one of the player's has it.
func (e *editor) freeName(name string) string {
	const roomForNumber = 10
	stem := fmt.Sprintf("%.*s", lattice.MaxName-roomForNumber, name)
	name = stem
	for n := 2; isBuiltin(name) || e.d.Store.LatticeFor(name).Exists(); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}

func isBuiltin(name string) bool {
	return slices.Contains(lattice.BuiltinNames(), strings.ToLower(name))
}
