package play

import (
	"tetrad/cmd/tetrad/internal/screen/lesson"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
)

var gameKeys = []view.KeyHelp{
	{Key: ui.Ctrl | 'Z', Does: "Undo"},
	{Key: ui.Ctrl | 'Y', Does: "Redo"},
	{Keys: "H", Does: "Hint"},
	{Key: ui.Ctrl | 'L', Does: "Let the computer play"},
	{Keys: "N", Does: "New game"},
	{Key: ui.Ctrl | 'R', Does: "Restart a puzzle's deal"},
	{Key: ui.Ctrl | 'C', Does: "Copy the game"},
	{Key: ui.Ctrl | 'V', Does: "Paste a game"},
	{Key: ui.Ctrl | 'E', Does: "Export the game"},
	{Keys: "Tab", Does: "Go to the buttons"},
	{Keys: "F11", Does: "Full screen"},
	{Keys: "Esc", Does: "Back"},
}

// frameKeys lays out the list of keys, with the things that have no button in the panel.
func (s *Screen) frameKeys(c *ui.Context) {
	own, switches := s.view.Help().Keys, s.view.Switches()
	rows := max(len(own)+len(switches)+len(view.CameraKeys), len(gameKeys))
	content := c.Dialog("Keys", 680, float32(rows*view.KeyRow)+140)
	buttons := content.CutBottom(ui.RowHeight)

	left, right := content.Column(0, 2, ui.Margin), content.Column(1, 2, ui.Margin)
	view.DrawKeys(c, &left, own...)
	for _, toggle := range switches {
		view.DrawKeys(c, &left, view.KeyHelp{Key: toggle.Key, Does: toggle.Label})
	}
	view.DrawKeys(c, &left, view.CameraKeys...)
	view.DrawKeys(c, &right, gameKeys...)

	if c.Button(buttons.Column(0, 4, ui.Gap), ui.Button{Label: "Close", Key: ui.Escape, Primary: true}) || c.Pressed(ui.F1) {
		s.showingKeys = false
	}
	if c.Button(buttons.Column(1, 4, ui.Gap), ui.Button{Label: "How to play"}) {
		s.showingKeys = false
		s.d.Push(lesson.New(s.d, s.game))
	}
	if c.Button(buttons.Column(2, 4, ui.Gap), ui.Button{Label: "Copy", Key: ui.Ctrl | 'C'}) {
		s.d.Copy(c, s.session.Record())
	}
	if c.Button(buttons.Column(3, 4, ui.Gap), ui.Button{Label: "Export", Key: ui.Ctrl | 'E'}) {
		s.d.Export(s.session.Record())
	}
}
