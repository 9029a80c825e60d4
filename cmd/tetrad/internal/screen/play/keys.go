package play

import (
	"runtime"
	"strings"

	"tetrad/cmd/tetrad/internal/screen/lesson"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/render/scene"
)

var (
	cameraKeys = []view.KeyHelp{
		{Keys: "Shift+arrows", Does: "Turn the board"},
		{Keys: "Wheel, + −", Does: "Zoom"},
		{Keys: "P", Does: "Perspective on or off"},
		{Keys: "R", Does: "Reset the view"},
	}
	gameKeys = onThisSystem([]view.KeyHelp{
		{Keys: "Ctrl+Z", Does: "Undo"},
		{Keys: "Ctrl+Y", Does: "Redo"},
		{Keys: "H", Does: "Hint"},
		{Keys: "Ctrl+L", Does: "Let the computer play"},
		{Keys: "N", Does: "New game"},
		{Keys: "Ctrl+C", Does: "Copy the game"},
		{Keys: "Ctrl+V", Does: "Paste a game"},
		{Keys: "Ctrl+E", Does: "Export the game"},
		{Keys: "Tab", Does: "Go to the buttons"},
		{Keys: "F11", Does: "Full screen"},
		{Keys: "Esc", Does: "Back"},
	})
)

func onThisSystem(keys []view.KeyHelp) []view.KeyHelp {
	if runtime.GOOS == "darwin" {
		for i := range keys {
			keys[i].Keys = strings.Replace(keys[i].Keys, "Ctrl", "Cmd", 1)
		}
	}
	return keys
}

const keyRow = 28

// frameKeys lays out the list of keys, with the things that have no button in the panel.
func (s *Screen) frameKeys(c *ui.Context) {
	own, switches := s.view.Help().Keys, s.view.Switches()
	rows := max(len(own)+len(switches)+len(cameraKeys), len(gameKeys))
	content := c.Dialog("Keys", 680, float32(rows*keyRow)+140)
	buttons := content.CutBottom(ui.RowHeight)

	left, right := content.Column(0, 2, ui.Margin), content.Column(1, 2, ui.Margin)
	drawKeys(c, &left, own)
	for _, toggle := range switches {
		drawKey(c, &left, c.KeyName(toggle.Key), c.Join(toggle.Label, " on or off"))
	}
	drawKeys(c, &left, cameraKeys)
	drawKeys(c, &right, gameKeys)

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

func drawKeys(c *ui.Context, column *scene.Rect, keys []view.KeyHelp) {
	for _, key := range keys {
		drawKey(c, column, key.Keys, key.Does)
	}
}

func drawKey(c *ui.Context, column *scene.Rect, keys, does string) {
	row := column.CutTop(keyRow)
	c.Text(row.CutLeft(120), keys, ui.Strong, c.Theme.Accent)
	c.Text(row, does, ui.Body, c.Theme.Text)
}
