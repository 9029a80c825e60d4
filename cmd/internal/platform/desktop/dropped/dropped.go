// Package dropped reads the files that are dropped on the window.
package dropped

import (
	"os"
	"path/filepath"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice/textfile"
)

// Read returns the event of dropping a file on the window.
func Read(path string) widget.Event {
	event := widget.Event{Kind: widget.FileDropped, File: widget.DroppedFile{Name: filepath.Base(path), Path: path}}
	file, err := os.Open(path)
	if err == nil {
		event.Text, err = textfile.Read(file, textfile.MaxMiB)
		_ = file.Close() // it was only read
	}
	event.File.Err = err
	return event
}
