package reviewer

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
)

var reviewKeys = []view.KeyHelp{
	{Keys: "← →", Does: "Previous or next move"},
	{Keys: "↑ ↓", Does: "Previous or next mistake"},
	{Key: ui.Home, Does: "First move"},
	{Key: ui.End, Does: "Last move"},
	{Key: ui.Space, Does: "Play the moves"},
	{Key: 'F', Does: "What follows the played move"},
	{Key: 'B', Does: "What follows the better move"},
	{Key: 'O', Does: "Try a move with the game's own keys"},
	{Key: 'M', Does: "Try your mistakes again"},
	{Key: 'N', Does: "Play on from here"},
	{Key: ui.Escape, Does: "Back"},
}

// pressKeys comes before the board and the buttons, so that the arrows step through the game unless a move is being tried.
func (s *Screen) pressKeys(c *ui.Context) {
	at, _ := s.reach()
	switch {
	case s.line.open() && c.Pressed(ui.Escape):
		s.closeLine()
	case (s.trying || s.triedAnother() || s.retry.active()) && c.Pressed(ui.Escape):
		s.browse(s.at())
	case s.retry.settled() && c.Pressed(ui.Enter):
		s.nextRetry(c)
	case s.trying:
	case !s.atEnd() && c.Pressed('O'):
		if s.line.open() {
			s.closeLine()
		}
		s.playing = false
		c.UseKeyboard()
		s.giveKeysToBoard(c)
	case c.Pressed(ui.Left):
		s.stepTo(at - 1)
	case c.Pressed(ui.Right):
		s.stepTo(at + 1)
	case c.Pressed(ui.Up):
		s.nextMistake(-1)
	case c.Pressed(ui.Down):
		s.nextMistake(1)
	case c.Pressed(ui.Space):
		s.togglePlaying()
	}
}

// frameKeys lays out the list of keys: the review's on the left, and the view's on the right.
func (s *Screen) frameKeys(c *ui.Context) {
	content := c.Dialog(c.T("Keys"), 768, float32(len(reviewKeys)*view.KeyRow)+130)
	if c.Button(content.CutBottom(ui.RowHeight), ui.Button{Name: "close", Label: c.T("Close"), Key: ui.Escape, Primary: true}) || c.Pressed(ui.F1) {
		if s.showingKeys = false; s.trying {
			s.giveKeysToBoard(c)
		}
	}
	right := content.CutRight(content.W * 0.44)
	view.DrawKeys(c, &content, reviewKeys...)
	view.DrawSwitchKeys(c, &right, s.view.Switches())
	view.DrawKeys(c, &right, view.CameraKeys...)
}
