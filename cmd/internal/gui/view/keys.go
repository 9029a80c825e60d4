package view

import (
	"strings"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// keyRow is the least height of a row in a list of keys.
const keyRow = 28

// KeyHelp is a row of a list of keys.
type KeyHelp struct {
	// Key is a single shortcut, which is named as this system names it. Without one, Keys says what to press.
	Key  widget.Key
	Keys i18n.Phrase
	// Places are keys that act by their position, as on a US keyboard. They follow Keys, under the names that they have on this one.
	Places []widget.Key
	Does   i18n.Phrase
}

// CursorKeys are the keys of Stack.Walk.
var CursorKeys = []KeyHelp{
	{Keys: "Arrows", Places: []widget.Key{'W', 'A', 'S', 'D'}, Does: "Move in a layer"},
	{Keys: "PgUp, PgDn", Places: []widget.Key{'Q', 'C'}, Does: "Change layer"},
}

// CameraKeys are the keys of every Orbit.
var CameraKeys = []KeyHelp{
	{Keys: "Shift+arrows", Does: "Turn the board"},
	{Keys: "Ctrl+arrows", Does: "Pan"},
	{Keys: "Wheel, + −", Does: "Zoom"},
	{Key: 'P', Does: "Perspective on or off"},
	{Key: 'R', Does: "Reset the view"},
}

// DrawKeys writes a row for each key, down a column.
func DrawKeys(c *widget.Context, column *scene.Rect, keys []KeyHelp) {
	for _, key := range keys {
		name, does := c.T(key.Keys), c.T(key.Does)
		if key.Key != 0 {
			name = c.KeyName(key.Key)
		}
		if key.Places != nil {
			name = withPlaces(c, name, key.Places)
		}
		width := min(140, column.W*0.42)
		row := column.CutTop(max(keyRow, c.TextHeight(name, widget.Strong, width-widget.Gap), c.TextHeight(does, widget.Body, column.W-width)))
		c.Text(row.CutLeft(width-widget.Gap), name, widget.Strong, c.Theme.Accent)
		row.CutLeft(widget.Gap)
		c.Text(row, does, widget.Body, c.Theme.Text)
	}
}

func withPlaces(c *widget.Context, keys string, places []widget.Key) string {
	var names string
	for _, place := range places {
		names = c.T("{first} {second}", i18n.Text("first", names), i18n.Text("second", c.KeyName(c.KeyAt(place))))
	}
	if names = strings.TrimSpace(names); keys == "" {
		return names
	}
	// Translators: two sets of keys that do the same, such as "Arrows, W A S D".
	return c.T("{keys}, {others}", i18n.Text("keys", keys), i18n.Text("others", names))
}
