package view

import (
	"runtime"
	"strings"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/render/scene"
)

// KeyRow is the height of a row in a list of keys.
const KeyRow = 28

// CameraKeys are the keys of every Orbit.
var CameraKeys = []KeyHelp{
	{Keys: "Shift+arrows", Does: "Turn the board"},
	{Keys: "Wheel, + −", Does: "Zoom"},
	{Keys: "P", Does: "Perspective on or off"},
	{Keys: "R", Does: "Reset the view"},
}

// OnThisSystem renames Ctrl to Cmd on macOS.
func OnThisSystem(keys []KeyHelp) []KeyHelp {
	if runtime.GOOS == "darwin" {
		for i := range keys {
			keys[i].Keys = strings.ReplaceAll(keys[i].Keys, "Ctrl", "Cmd")
		}
	}
	return keys
}

// DrawKeys takes a row for each key from the top of a column.
func DrawKeys(c *ui.Context, column *scene.Rect, keys ...KeyHelp) {
	for _, key := range keys {
		row := column.CutTop(KeyRow)
		c.Text(row.CutLeft(120), key.Keys, ui.Strong, c.Theme.Accent)
		c.Text(row, key.Does, ui.Body, c.Theme.Text)
	}
}
