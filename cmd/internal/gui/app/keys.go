package app

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
)

var menuKeys = []view.KeyHelp{
	{Keys: "Tab, arrows", Does: "Go to another control"},
	{Keys: "Enter, Space", Does: "Press it"},
	{Keys: "← →", Does: "Change a choice, a number or a slider"},
	{Keys: "PgUp, PgDn", Does: "Scroll a list"},
	{Key: widget.Ctrl | 'V', Does: "Paste a game"},
	{Keys: "F1", Does: "In a game or the editor, list its keys"},
	{Keys: "F11", Does: "Full screen"},
	{Keys: "Esc", Does: "Back"},
}

// keySheet lists the keys of the screens that have no list of their own.
type keySheet struct{ d *screen.Director }

func (keySheet) Enter() {}
func (keySheet) Leave() {}

func (k keySheet) Frame(c *widget.Context) {
	content := c.Dialog(c.T("Keys"), 560, float32(len(menuKeys)*view.KeyRow)+140)
	if c.Button(content.CutBottom(widget.RowHeight), widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true}) || c.Pressed(widget.F1) {
		k.d.Pop()
	}
	view.DrawKeys(c, &content, menuKeys...)
}
