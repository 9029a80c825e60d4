package app

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/course"
	"tetrad/cmd/tetrad/internal/screen/editor"
	"tetrad/cmd/tetrad/internal/screen/packs"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/lattice/textfile"
)

// largestFileMiB is the limit of a lattice file, which is above that of a challenge file.
const largestFileMiB = 16

// challengeKey finds a line that a challenge file has and a lattice file cannot.
var challengeKey = regexp.MustCompile(`(?im)^\s*(\[\[\s*challenge\b|"?(game|goal)"?\s*=)`)

// openFile opens a dropped record, challenge file or lattice file.
func (a App) openFile(path string) {
	name := filepath.Base(path)
	file, err := os.Open(path)
	if err != nil {
		a.cannotOpen(name, err)
		return
	}
	defer func() { _ = file.Close() }() // it was only read
	if !strings.EqualFold(filepath.Ext(path), ".toml") {
		record, err := game.ReadRecord(name, file)
		a.openRecord(record, err, func(err error) { a.cannotOpen(name, err) })
		return
	}
	if text, err := textfile.Read(file, largestFileMiB); err == nil && challengeKey.MatchString(text) {
		a.openPack(path)
	} else {
		a.Director.OverHome(editor.New(a.Director, nil, path)) // which says what is wrong with it
	}
}

func (a App) paste(c *ui.Context) {
	text := c.Clipboard.Text()
	if editor.IsLattice(text) {
		editor.Paste(a.Director, text)
		return
	}
	record, err := game.ReadRecord(c.T("the clipboard"), strings.NewReader(text))
	a.openRecord(record, err, func(err error) {
		a.Director.Warn(words.Msg("Cannot open the game on the clipboard: {error}", words.Err("error", err)))
	})
}

// openRecord plays a record that has been read, or passes on why its game cannot be opened.
func (a App) openRecord(record game.Record, readErr error, refuse func(error)) {
	if readErr != nil {
		a.Director.Warn(words.Msg("That is no game record: {error}", words.Err("error", readErr)))
		return
	}
	if s, err := play.New(a.Director, record); err != nil {
		refuse(err)
	} else {
		a.Director.OverHome(s)
	}
}

// openPack shows the sound challenges of a file, and starts a single one at once.
func (a App) openPack(path string) {
	d := a.Director
	dropped, ok := d.DropPack(path)
	if !ok {
		return
	}
	g, _ := catalog.Find(dropped.Game) // its challenges have been checked
	d.OverHome(packs.Own(d, g, dropped.ID))
	if len(dropped.Challenges) == 1 {
		play.Level(d, g, &course.Level{Challenge: dropped.Challenges[0]})
	}
}

func (a App) cannotOpen(name string, err error) {
	a.Director.Warn(words.Msg("Cannot open {source}: {error}", words.Text("source", name), words.Err("error", err)))
}
