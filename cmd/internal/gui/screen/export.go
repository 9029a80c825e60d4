package screen

import (
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice"
)

// Share puts a message for a friend on the clipboard, and on a phone also opens the share sheet with it.
func (d *Director) Share(text string) {
	if d.Copy(text); d.ShareSheet != nil {
		d.ShareSheet(text)
	}
}

// ExportGame hands the player a game as a file.
func (d *Director) ExportGame(record game.Record) {
	d.export("Cannot export the game: {error}", func() (store.Export, error) { return store.ExportRecord(record) }, d.tellExported)
}

// ExportLattice hands the player a lattice as a file.
func (d *Director) ExportLattice(l *lattice.Lattice) {
	d.export("Cannot export the board: {error}", func() (store.Export, error) { return store.ExportLattice(l), nil }, d.tellExported)
}

func (d *Director) tellExported(path string) {
	d.Notify(i18n.Msg("Exported to {path}", i18n.Text("path", path)))
}

// export makes a file off the frame and gives it to the host. saved hears where it is, unless it is a download.
func (d *Director) export(failure i18n.Phrase, prepare func() (store.Export, error), saved func(path string)) {
	d.Background(func() func() {
		var path string
		file, err := prepare()
		if err == nil {
			path, err = d.Export(file)
		}
		return func() {
			switch {
			case err != nil:
				d.Warn(i18n.Msg(failure, i18n.Err("error", err)))
			case path == "":
				d.Notify(i18n.Msg("Downloaded as {file}", i18n.Text("file", file.Name)))
			default:
				saved(path)
			}
		}
	})
}
