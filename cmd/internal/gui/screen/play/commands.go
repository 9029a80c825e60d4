package play

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/render/scene"
)

// offerMenu offers the menu's commands, whose keys also work while it is closed.
func (s *Screen) offerMenu(c *widget.Context) {
	s.mode.offerMenu(c)
	offers, played := &s.Director.Commands, s.Session().Played() > 0
	if offers.Item(c, command.Review, s.table.Over() && played) {
		s.review(c)
	}
	if offers.Item(c, command.Share, true) {
		s.share(c)
	}
	if s.Game.Seats == 1 && !s.table.Over() && offers.Item(c, command.SendScore, played) {
		s.send(c, true)
	}
	if offers.Item(c, command.Export, true) {
		s.mode.shared()
		s.Director.ExportGame(s.Session().Record())
	}
	if offers.Item(c, command.HowToPlay, true) {
		s.showLessons()
	}
	if offers.Item(c, command.Keys, true) {
		s.Director.ShowKeys(s.showLessons)
	}
}

func (s *Screen) showLessons() { s.Director.Push(School(s.Director, s.Game)) }

func (s *Screen) offerWatch(c *widget.Context) {
	if s.Director.Commands.Item(c, command.Watch, s.table.CanWatch()) {
		share.WithHelp(s.Director, s.Session().Setup(), func() {
			s.banner.shown = false
			s.table.SetWatching(!s.table.Watching())
		})
	}
}

func (s *Screen) offerResign(c *widget.Context, enabled bool) {
	if !s.Director.Commands.Item(c, command.Resign, enabled) {
		return
	}
	s.Director.Ask(i18n.Msg("Resign this match?"), i18n.Msg("Your opponent wins, and the match counts as a loss."),
		screen.Answer{Name: "play on", Label: "Play on"},
		screen.Answer{Name: "resign", Label: "Resign", Do: func() {
			if s.mode.Play(c, game.Resign) != nil {
				s.Director.Sound.Play(sound.Refuse, 0)
			}
		}})
}

// frameHelpers lays out undo, redo and the hint.
func (s *Screen) frameHelpers(c *widget.Context, row scene.Rect) {
	history, hint := row.Column(0, 2, buttonGap), row.Column(1, 2, buttonGap)
	if s.Button(c, history.Column(0, 2, buttonGap), command.Undo, s.canUndo(c.Event.Repeat)) {
		s.undo(c)
	}
	if s.Director.Commands.Redo(c, &s.Tooltip, history.Column(1, 2, buttonGap), s.table.CanRedo()) {
		s.table.Redo()
	}
	if s.table.Watching() {
		if c.Button(hint, widget.Button{Name: command.Hint.Name, Label: c.T("Stop"), On: true}) {
			s.table.SetWatching(false)
		}
	} else if s.Button(c, hint, command.Hint, s.table.CanHint() && !s.banner.shown && !s.covered(c)) {
		s.Director.DropNotes() // one would hide the hint's reason
		share.WithHelp(s.Director, s.Session().Setup(), func() { s.table.AskHint(c.Now) })
	}
}
