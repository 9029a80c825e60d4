package app

import (
	"errors"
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

// openFile opens a dropped record, code, board, challenge file or lattice file.
func (a App) openFile(path string) {
	d, name := a.Director, filepath.Base(path)
	text, err := readText(path)
	switch isTOML := strings.EqualFold(filepath.Ext(path), ".toml"); {
	case err != nil:
		a.cannotOpen(name, err)
	case isTOML && friends.IsChallenge(text):
		read, err := pack.Load(path)
		friends.OpenPack(d, read, err)
	case isTOML:
		d.OverHome(editor.New(d, nil, path)) // which says what is wrong with it
	default:
		a.openGame(name, text)
	}
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }() // it was only read
	return textfile.Read(file, largestFileMiB)
}

func (a App) openGame(name, text string) {
	d := a.Director
	switch shared, err := code.Read(name, strings.NewReader(text)); {
	case err == nil:
		if err := friends.Open(d, shared); err != nil {
			a.cannotOpen(name, err)
		}
	case !errors.Is(err, code.ErrNoGame) || !friends.OpenBoard(d, text):
		d.Refuse(words.Msg("That is no game record: {error}", words.Err("error", err)))
	}
}

func (a App) paste(c *ui.Context) {
	friends.Paste(a.Director, c.T("the clipboard"), c.Clipboard.Text())
}

func (a App) cannotOpen(name string, err error) {
	a.Director.Refuse(words.Msg("Cannot open {source}: {error}", words.Text("source", name), words.Err("error", err)))
}
