package view

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/render/scene"
)

// KeyRow is the height of a row in a list of keys.
const KeyRow = 28

// KeyHelp is a row of a list of keys.
type KeyHelp struct {
	// Key is a single shortcut, which is named as this system names it. Without one, Keys says what to press.
	Key  ui.Key
	Keys words.Phrase
	Does words.Phrase
}

// CameraKeys are the keys of every Orbit.
var CameraKeys = []KeyHelp{
	{Keys: "Shift+arrows", Does: "Turn the board"},
	{Keys: "Ctrl+arrows", Does: "Pan"},
	{Keys: "Wheel, + −", Does: "Zoom"},
	{Key: 'P', Does: "Perspective on or off"},
	{Key: 'R', Does: "Reset the view"},
}

// DrawKeys takes a row for each key from the top of a column.
func DrawKeys(c *ui.Context, column *scene.Rect, keys ...KeyHelp) {
	for _, key := range keys {
		row, name := column.CutTop(KeyRow), c.T(key.Keys)
		if key.Key != 0 {
			name = c.KeyName(key.Key)
		}
		c.Text(row.CutLeft(120), name, ui.Strong, c.Theme.Accent)
		c.Text(row, c.T(key.Does), ui.Body, c.Theme.Text)
	}
}
