package reviewer

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
)

var reviewKeys = []view.KeyHelp{
	{Keys: "← →", Does: "Previous or next move"},
	{Keys: "↑ ↓", Does: "Previous or next mistake"},
	{Key: widget.Home, Does: "First move"},
	{Key: widget.End, Does: "Last move"},
	{Key: widget.Space, Does: "Play the moves"},
	{Key: 'F', Does: "What follows the played move"},
	{Key: 'B', Does: "What follows the better move"},
	{Key: 'O', Does: "Try a move with the game's own keys"},
	{Key: 'M', Does: "Try your mistakes again"},
	{Key: 'N', Does: "Play on from here"},
	{Key: widget.Escape, Does: "Back"},
}

// pressKeys comes before the board and the buttons, so that the arrows step through the game unless a move is being tried.
func (s *Screen) pressKeys(c *widget.Context) {
	at, _ := s.reach()
	switch {
	case s.line.open() && c.Pressed(widget.Escape):
		s.closeLine()
	case (s.trying || s.triedAnother() || s.retry.active()) && c.Pressed(widget.Escape):
		s.browse(s.at())
	case s.retry.settled() && c.Pressed(widget.Enter):
		s.nextRetry(c)
	case s.trying:
	case !s.atEnd() && c.Pressed('O'):
		if s.line.open() {
			s.closeLine()
		}
		s.playing = false
		c.UseKeyboard()
		s.giveKeysToBoard(c)
	case c.Pressed(widget.Left):
		s.stepTo(at - 1)
	case c.Pressed(widget.Right):
		s.stepTo(at + 1)
	case c.Pressed(widget.Up):
		s.nextMistake(-1)
	case c.Pressed(widget.Down):
		s.nextMistake(1)
	case c.Pressed(widget.Space):
		s.togglePlaying()
	}
}

// frameKeys lays out the list of keys: the review's on the left, and the view's on the right.
func (s *Screen) frameKeys(c *widget.Context) {
	content := c.Dialog(c.T("Keys"), 768, float32(len(reviewKeys)*view.KeyRow)+130)
	if c.Button(content.CutBottom(widget.RowHeight), widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true}) || c.Pressed(widget.F1) {
		if s.showingKeys = false; s.trying {
			s.giveKeysToBoard(c)
		}
	}
	right := content.CutRight(content.W * 0.44)
	view.DrawKeys(c, &content, reviewKeys...)
	view.DrawSwitchKeys(c, &right, s.view.Switches())
	view.DrawKeys(c, &right, view.CameraKeys...)
}
