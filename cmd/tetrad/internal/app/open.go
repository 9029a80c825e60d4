package app

import (
	"os"
	"path/filepath"
	"strings"

	"tetrad/cmd/tetrad/internal/code"
	"tetrad/cmd/tetrad/internal/pack"
	"tetrad/cmd/tetrad/internal/screen/editor"
	"tetrad/cmd/tetrad/internal/screen/friends"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/lattice/textfile"
)

// largestFileMiB is the limit of a lattice file, which is above that of a challenge file.
const largestFileMiB = 16

// openFile opens a dropped record, code, challenge file or lattice file.
func (a App) openFile(path string) {
	d, name := a.Director, filepath.Base(path)
	file, err := os.Open(path)
	if err != nil {
		a.cannotOpen(name, err)
		return
	}
	defer func() { _ = file.Close() }() // it was only read
	if !strings.EqualFold(filepath.Ext(path), ".toml") {
		if shared, err := code.Read(name, file); err != nil {
			d.Warn(words.Msg("That is no game record: {error}", words.Err("error", err)))
		} else if err := friends.Open(d, shared); err != nil {
			a.cannotOpen(name, err)
		}
		return
	}
	if text, err := textfile.Read(file, largestFileMiB); err == nil && friends.IsChallenge(text) {
		read, err := pack.Load(path)
		friends.OpenPack(d, read, err)
	} else {
		d.OverHome(editor.New(d, nil, path)) // which says what is wrong with it
	}
}

func (a App) paste(c *ui.Context) {
	friends.Paste(a.Director, c.T("the clipboard"), c.Clipboard.Text())
}

func (a App) cannotOpen(name string, err error) {
	a.Director.Warn(words.Msg("Cannot open {source}: {error}", words.Text("source", name), words.Err("error", err)))
}
