package editor

import (
	"sync/atomic"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/editor/sketch"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// source is something to open: a board, a file, or a board and the file that it was read from.
type source struct {
	board *lattice.Lattice
	path  string
	// pasted marks a board that exists nowhere else, so that it is unsaved work from the start.
	pasted bool
}

// file is where the sketch came from.
type file struct {
	// path is empty until the board has a file. It is absolute, so a draft's stays true wherever the program is next started.
	path string
	// own says that the file is among the player's boards, and restore, if not nil, undoes its deletion.
	own     bool
	restore func() (path string, err error)
	// clean is the design as it was last read or saved; any other is unsaved work.
	clean   lattice.Design
	unsaved bool
	// fault says why the file does not load.
	fault error

	entered bool
	unwatch func()
	// touched is set, from the watcher's goroutine, when the file has changed.
	touched atomic.Bool
}

// blank is what stands in for a file that has never loaded.
var blank = lattice.Design{Align: 4, Diagonals: true}

// offer opens a source, but first asks what is to become of any unsaved work.
func (e *editor) offer(next source) {
	if !e.unsaved || e.sketch.Len() == 0 {
		e.open(next)
		return
	}
	open := func() { e.open(next) }
	e.d.Ask(i18n.Msg("Save your changes first?"), i18n.Msg("“{name}” has changes that are not saved. Opening another board would lose them.", e.nameArg()),
		screen.Answer{Name: "save first", Label: "Save first", Do: func() { e.save(open) }}, screen.Answer{Name: "discard", Label: "Discard", Do: open}, screen.Answer{Name: "keep editing", Label: "Keep editing"})
}

func (e *editor) open(from source) {
	design := e.read(from)
	switch {
	case from.pasted:
		design.Name = e.freeName(design.Name)
	case from.path == "":
		design.Name = e.freeName("my-" + design.Name)
	}
	e.begin(design)
	if e.clean = e.sketch.Design(); from.pasted {
		e.clean = blank
	}
	e.changed()
}

// resume takes up a draft. If it came from a file, undo leads back to that.
func (e *editor) resume(draft store.Draft) {
	e.clean = e.read(source{path: draft.Path})
	if len(e.clean.Cells) == 0 {
		e.begin(draft.Design)
	} else {
		e.begin(e.clean)
		_ = e.sketch.Change(draft.Design) // the store has checked it
		e.d.Notify(i18n.Msg("Your unsaved changes are back. Undo shows the file as it is."))
	}
	e.changed()
}

// read makes a source's file the one that is open, and returns its design.
func (e *editor) read(from source) lattice.Design {
	e.path, e.own, e.fault = "", false, nil
	if from.path != "" {
		at := e.d.Store.LatticeAt(from.path)
		e.path, e.own = at.Path, e.d.Store.IsOwn(at)
	}
	e.watch()
	if from.board == nil && from.path != "" {
		from.board = e.load()
	}
	if from.board == nil {
		return blank
	}
	return from.board.Design()
}

// begin opens a design, with no history.
func (e *editor) begin(design lattice.Design) {
	// A design from a lattice or a draft is within the limits.
	e.sketch, _ = sketch.New(design)
	e.resetViews()
}

// load reads the file. If that fails it notes why, and returns nil.
func (e *editor) load() *lattice.Lattice {
	file := e.d.Store.LatticeAt(e.path)
	board, err := file.Read(file.FileName()) // its folder would push the cause out of sight
	e.fault = err
	return board
}

// reload takes up, as a step that can be undone, what someone else has written to the file.
func (e *editor) reload() {
	if e.path == "" {
		return
	}
	board := e.load()
	if board == nil || sketch.Equal(board.Design(), e.clean) {
		return
	}
	note := i18n.Phrase("Reloaded {file}.")
	if e.unsaved {
		note = "Reloaded {file}. Undo brings your own changes back."
	}
	e.clean = board.Design()
	if e.sketch.Len() == 0 && !e.sketch.CanUndo() {
		e.begin(e.clean)
	}
	e.release()
	err := e.sketch.Change(e.clean)
	e.sketch.SetSymmetry(e.sketch.Symmetry())
	e.finish(err, sound.Shuffle)
	e.d.Notify(i18n.Msg(note, i18n.Text("file", e.d.Store.LatticeAt(e.path).FileName())))
}

// watch follows the file that is open, for as long as the editor is on show.
func (e *editor) watch() {
	if e.unwatch != nil {
		e.unwatch()
		e.unwatch = nil
	}
	if !e.entered || e.path == "" {
		return
	}
	var err error
	e.unwatch, err = e.d.Store.LatticeAt(e.path).Watch(func() {
		e.touched.Store(true)
		e.d.Wake()
	})
	if err != nil {
		e.d.Warn(i18n.Msg("Changes to the file will not show here: {error}", i18n.Err("error", err)))
	}
}

func (e *editor) keepDraft() {
	design := e.sketch.Design()
	if e.unsaved = !sketch.Equal(design, e.clean); e.unsaved {
		e.d.Store.SaveDraft(store.Draft{Design: design, Path: e.path})
	} else {
		e.d.Store.ClearDraft()
	}
}

// status says in a word how the sketch stands to its file.
func (e *editor) status(t *widget.Theme) (i18n.Phrase, scene.Colour) {
	switch {
	case e.restore != nil:
		return "Deleted", t.Danger
	case e.unsaved:
		return "Unsaved changes", t.Accent
	case e.fault != nil:
		return "File not loaded", t.Danger
	case e.path != "":
		return "Saved", t.Good
	default:
		return "New board", t.Muted
	}
}
