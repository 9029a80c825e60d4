package app

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
)

// openFile opens a dropped backup, record, code, board, challenge file or lattice file.
func (a App) openFile(file widget.DroppedFile, text string) {
	d, name := a.Director, file.Name
	switch isTOML := strings.EqualFold(path.Ext(name), ".toml"); {
	case file.Err != nil:
		a.cannotOpen(name, file.Err)
	case screen.IsBackup(name):
		d.Restore(name, func() ([]byte, error) { return []byte(text), nil })
	case isTOML && friends.IsChallenge(text):
		friends.OpenPack(d, cmp.Or(file.Path, name), challenge.File{Name: name, Text: text})
	case isTOML && file.Path == "":
		editor.Paste(d, text)
	case isTOML:
		d.OverHome(editor.New(d, nil, file.Path)) // which says what is wrong with it
	default:
		a.openGame(name, text)
	}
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
	text, _ := c.Pasted()
	friends.Paste(a.Director, c.T("the clipboard"), text)
}

func (a App) cannotOpen(name string, err error) {
	a.Director.Refuse(i18n.Msg("Cannot open {source}: {error}", i18n.Text("source", name), i18n.Err("error", err)))
}
