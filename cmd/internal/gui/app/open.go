package app

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/lattice/textfile"
)

// openFile opens a dropped record, code, board, challenge file or lattice file.
func (a App) openFile(path string) {
	d, name := a.Director, filepath.Base(path)
	text, err := readText(path)
	switch isTOML := strings.EqualFold(filepath.Ext(path), ".toml"); {
	case err != nil:
		a.cannotOpen(name, err)
	case isTOML && friends.IsChallenge(text):
		friends.OpenPack(d, path, challenge.File{Name: name, Text: text})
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
	return textfile.Read(file, textfile.MaxMiB)
}

func (a App) openGame(name, text string) {
	d := a.Director
	switch all, err := sharecode.ReadAll(name, strings.NewReader(text)); {
	case all != nil:
		friends.OpenAll(d, all, err)
	case !errors.Is(err, sharecode.ErrNoGame) || !friends.OpenBoard(d, text):
		d.Refuse(i18n.Msg("That is no game record: {error}", i18n.Err("error", err)))
	}
}

func (a App) paste(c *widget.Context) {
	friends.Paste(a.Director, c.T("the clipboard"), c.Clipboard.Text())
}

func (a App) cannotOpen(name string, err error) {
	a.Director.Refuse(i18n.Msg("Cannot open {source}: {error}", i18n.Text("source", name), i18n.Err("error", err)))
}
