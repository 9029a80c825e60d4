package play

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
)

var gameKeys = []view.KeyHelp{
	{Key: ui.Ctrl | 'Z', Does: "Undo"},
	{Key: ui.Ctrl | 'Y', Does: "Redo"},
	{Key: 'H', Does: "Hint"},
	{Key: ui.Ctrl | 'L', Does: "Let the computer play"},
	{Key: 'N', Does: "New game"},
	{Key: ui.Ctrl | 'R', Does: "Restart this deal"},
	{Key: ui.Ctrl | 'P', Does: "Pause the clock"},
	{Key: 'M', Does: "Menu"},
	{Key: ui.Ctrl | 'C', Does: "Share"},
	{Key: ui.Ctrl | 'V', Does: "Paste a game"},
	{Key: ui.Ctrl | 'E', Does: "Export the game"},
	{Key: ui.Tab, Does: "Go to the buttons"},
	{Key: ui.F11, Does: "Full screen"},
	{Key: ui.Escape, Does: "Back"},
}

// frameKeys lays out the list of keys: the view's on the left, and those of every game on the right.
func (s *Screen) frameKeys(c *ui.Context) {
	own, switches := s.view.Help().Keys, s.view.Switches()
	rows := max(len(own)+len(switches)+len(view.CameraKeys), len(gameKeys))
	content := c.Dialog(c.T("Keys"), 752, float32(rows*view.KeyRow)+130)
	buttons := content.CutBottom(ui.RowHeight)

	left, right := content.Column(0, 2, ui.Pad), content.Column(1, 2, ui.Pad)
	view.DrawKeys(c, &left, own...)
	view.DrawSwitchKeys(c, &left, switches)
	view.DrawKeys(c, &left, view.CameraKeys...)
	view.DrawKeys(c, &right, gameKeys...)

	if c.Button(buttons.Column(0, 2, ui.Pad), ui.Button{Name: "close", Label: c.T("Close"), Key: ui.Escape, Primary: true}) || c.Pressed(ui.F1) {
		s.open(c, noOverlay)
	}
	if c.Button(buttons.Column(1, 2, ui.Pad), ui.Button{Name: "how to play", Label: c.T("How to play")}) {
		s.open(c, noOverlay)
		s.d.Push(School(s.d, s.game))
	}
}
