package reviewer

import (
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/widget"
)

// pressKeys comes before the board and the buttons, so that the arrows step through the game unless a move is being tried.
func (s *Screen) pressKeys(c *widget.Context) {
	s.Director.Commands.Mention(command.StepMoves, command.StepMistakes, command.PlayMoves, command.TryByKeys, command.FollowPlayed, command.FollowBetter)
	at, _ := s.reach()
	switch {
	case s.line.open() && c.Pressed(widget.Escape):
		s.closeLine()
	case (s.trying || s.triedAnother() || s.retry.active()) && c.Pressed(widget.Escape):
		s.browse(s.at())
	case s.retry.settled() && c.Pressed(widget.Enter):
		s.nextRetry(c)
	case s.trying:
	case !s.atEnd() && c.Pressed(command.TryByKeys.Key):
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
	case c.Pressed(command.PlayMoves.Key):
		s.togglePlaying()
	}
}
