package editor

import (
	"regexp"
	"strings"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/i18n"
	"tetrad/lattice"
)

var (
	// meshKey is the one key that every lattice file has.
	meshKey = regexp.MustCompile(`(?im)^\s*["']?mesh["']?\s*=`)
	// fenced finds the code block in a chat message.
	fenced = regexp.MustCompile("(?s)```[a-z]*\r?\n(.*?)```")
)

// IsLattice reports whether pasted text is meant as a lattice file, be it right or wrong.
func IsLattice(text string) bool { return meshKey.MatchString(text) }

// Paste opens the editor on the text of a lattice file, as a board that is not saved yet.
func Paste(d *screen.Director, text string) {
	if block := fenced.FindStringSubmatch(text); block != nil {
		text = block[1]
	}
	board, err := lattice.Read("pasted", strings.NewReader(text))
	if err != nil {
		d.Refuse(i18n.Msg("Cannot open the pasted board: {error}", i18n.Err("error", err)))
		return
	}
	pasted := source{board: board, pasted: true}
	if e, ok := d.Top().(*editor); ok {
		d.DismissAll()
		e.offer(pasted)
	} else {
		d.OverHome(newEditor(d, pasted))
	}
}

// copy puts the board on the clipboard as a lattice file.
func (e *editor) copy() {
	if board, ok := e.build(); ok {
		e.d.Copy(string(board.TOML()))
		e.d.Notify(i18n.Msg("The board is on the clipboard. Paste it into Tetrad to open it."))
	}
}

func (e *editor) export() {
	if board, ok := e.build(); ok {
		e.d.ExportLattice(board)
	}
}

func (e *editor) canDelete() bool { return e.own && e.path != "" }

// delete takes the board's file out of the player's own. The board stays open, as one with no file.
func (e *editor) delete() {
	var restore func() (string, error)
	own := e.d.Store.LatticeAt(e.path)
	e.onFile("Cannot delete the board: {error}", func() (err error) {
		restore, err = own.Delete()
		return err
	}, func() {
		e.read(source{})
		e.finish(nil, sound.Pop)
		e.restore = restore
		e.d.Notify(i18n.Msg("Deleted “{name}”. Undo brings it back.", e.nameArg()))
	})
}

// undo takes back a deletion, if that was the last thing done, and otherwise an edit.
func (e *editor) undo() {
	if e.restore == nil {
		e.sketch.Undo()
		e.finish(nil, sound.Undo)
		return
	}
	path, restore := "", e.restore
	e.restore = nil
	e.onFile("Cannot bring the board back: {error}", func() (err error) {
		path, err = restore()
		return err
	}, func() {
		e.read(source{path: path})
		e.finish(nil, sound.Undo)
		e.d.Notify(i18n.Msg("“{name}” is back with your boards.", e.nameArg()))
	})
}
