package play

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
)

var gameKeys = []view.KeyHelp{
	{Key: widget.Ctrl | 'Z', Does: "Undo"},
	{Key: widget.Ctrl | 'Y', Does: "Redo"},
	{Key: 'H', Does: "Hint"},
	{Key: widget.Ctrl | 'L', Does: "Let the computer play"},
	{Key: 'N', Does: "New game"},
	{Key: widget.Ctrl | 'R', Does: "Restart this deal"},
	{Key: widget.Ctrl | 'P', Does: "Pause the clock"},
	{Key: 'M', Does: "Menu"},
	{Key: widget.Ctrl | 'C', Does: "Share"},
	{Key: widget.Ctrl | 'V', Does: "Paste a game"},
	{Key: widget.Ctrl | 'E', Does: "Export the game"},
	{Key: widget.Tab, Does: "Go to the buttons"},
	{Key: widget.F11, Does: "Full screen"},
	{Key: widget.Escape, Does: "Back"},
}

// frameKeys lays out the list of keys: the view's on the left, and those of every game on the right.
func (s *Screen) frameKeys(c *widget.Context) {
	own, switches := s.view.Help().Keys, s.view.Switches()
	rows := max(len(own)+len(switches)+len(view.CameraKeys), len(gameKeys))
	content := c.Dialog(c.T("Keys"), 752, float32(rows*view.KeyRow)+130)
	buttons := content.CutBottom(widget.RowHeight)

	left, right := content.Column(0, 2, widget.Pad), content.Column(1, 2, widget.Pad)
	view.DrawKeys(c, &left, own...)
	view.DrawSwitchKeys(c, &left, switches)
	view.DrawKeys(c, &left, view.CameraKeys...)
	view.DrawKeys(c, &right, gameKeys...)

	if c.Button(buttons.Column(0, 2, widget.Pad), widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true}) || c.Pressed(widget.F1) {
		s.open(c, noOverlay)
	}
	if c.Button(buttons.Column(1, 2, widget.Pad), widget.Button{Name: "how to play", Label: c.T("How to play")}) {
		s.open(c, noOverlay)
		s.d.Push(School(s.d, s.game))
	}
}
