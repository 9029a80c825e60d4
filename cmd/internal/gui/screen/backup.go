package screen

import (
	"io"
	"path"
	"strings"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/lattice/textfile"
)

// BackUp hands the player all of their files as one archive.
func (d *Director) BackUp() {
	d.export("Cannot make a backup: {error}", d.Store.ExportBackup, func(path string) {
		d.Ask(i18n.Msg("Backup"), i18n.Msg("Your backup is {path}. Copy it to a safe place, or to your other device.", i18n.Text("path", path)),
			Answer{Name: "close", Label: "Close"}, Answer{Name: "copy path", Label: "Copy path", Do: func() { d.CopyPath(path) }})
	})
}

// CopyPath puts a path on the clipboard, and says so.
func (d *Director) CopyPath(path string) {
	d.Copy(path)
	d.Notify(i18n.Msg("The path is on the clipboard."))
}

// Restore merges a backup into the player's files, and shows the outcome on the first screen.
func (d *Director) Restore(name string, read func() ([]byte, error)) {
	d.Background(func() func() {
		archive, err := read()
		if err == nil {
			err = d.Store.Restore(archive)
		}
		return func() {
			if err != nil {
				d.Refuse(i18n.Msg("Cannot restore {file}: {error}", i18n.Text("file", name), i18n.Err("error", err)))
				return
			}
			d.Settings, d.library.packs = d.Store.Settings(), nil
			d.ReloadLanguage()
			d.OverHome(nil)
			d.Notify(i18n.Msg("The backup is merged with what you had."))
		}
	})
}

// IsBackup reports whether a dropped file is meant as a backup.
func IsBackup(name string) bool { return strings.EqualFold(path.Ext(name), storage.Archive) }

// DropLimit returns how many bytes a dropped file may have.
func DropLimit(name string) int {
	if IsBackup(name) {
		return store.MaxBackupMiB << 20
	}
	return textfile.MaxMiB << 20
}

// Dropped reads a file that the player has dropped or picked, no further than shows it to be too large.
// The event's text is decoded, unless it is a backup's bytes.
func Dropped(file widget.DroppedFile, r io.Reader) widget.Event {
	event := widget.Event{Kind: widget.FileDropped, File: file}
	if IsBackup(file.Name) {
		archive, err := store.ReadBackup(r)
		event.Text, event.File.Err = string(archive), err
	} else {
		event.Text, event.File.Err = textfile.Read(r, textfile.MaxMiB)
	}
	return event
}
