package app

import (
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
)

var menuKeys = []view.KeyHelp{
	{Keys: "Tab, arrows", Does: "Go to another control"},
	{Keys: "Enter, Space", Does: "Press it"},
	{Keys: "← →", Does: "Change a choice, a number or a slider"},
	{Keys: "PgUp, PgDn", Does: "Scroll a list"},
	{Key: ui.Ctrl | 'V', Does: "Paste a game"},
	{Keys: "F1", Does: "In a game or the editor, list its keys"},
	{Keys: "F11", Does: "Full screen"},
	{Keys: "Esc", Does: "Back"},
}

// keySheet lists the keys of the screens that have no list of their own.
type keySheet struct{ d *screen.Director }

func (keySheet) Enter() {}
func (keySheet) Leave() {}

func (k keySheet) Frame(c *ui.Context) {
	content := c.Dialog(c.T("Keys"), 560, float32(len(menuKeys)*view.KeyRow)+140)
	if c.Button(content.CutBottom(ui.RowHeight), ui.Button{Name: "close", Label: c.T("Close"), Key: ui.Escape, Primary: true}) || c.Pressed(ui.F1) {
		k.d.Pop()
	}
	view.DrawKeys(c, &content, menuKeys...)
}
