// Package dropped reads the files that are dropped on the window.
package dropped

import (
	"os"
	"path/filepath"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/widget"
)

// Read returns the event of dropping a file on the window.
func Read(path string) widget.Event {
	dropped := widget.DroppedFile{Name: filepath.Base(path), Path: path}
	file, err := os.Open(path)
	if dropped.Err = err; err != nil {
		return widget.Event{Kind: widget.FileDropped, File: dropped}
	}
	defer file.Close() //nolint:errcheck // It is only read.
	return screen.Dropped(dropped, file)
}
