package play

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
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
	s.offerLegend(c)
	if offers.Item(c, command.Keys, !c.ByFinger()) {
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

// helpers returns undo, redo, the hint, and the command that starts afresh.
// A compact layout has room only for undo and the hint: offerHelpers puts the others in its menu.
func (s *Screen) helpers(c *widget.Context, afresh *command.Command) board.Bar {
	offers := &s.Director.Commands
	undo := offers.Button(c, command.Undo, s.canUndo(c.Event.Repeat))
	undo.Primary = s.table.Hint().Lost
	hint := offers.Button(c, command.Hint, s.table.CanHint() && !s.banner.shown && !s.covered(c))
	if s.table.Watching() {
		hint = widget.Button{Name: command.Hint.Name, Label: c.T("Stop"), On: true}
	}
	if !c.Compact {
		redo := offers.Button(c, command.Redo, s.table.CanRedo())
		return board.Bar{Upper: [5]widget.Button{undo, redo, hint}, Lower: [3]widget.Button{offers.Button(c, afresh, true)}}
	}
	_, takes := s.View.Choice(c)
	switch takes = takes && !s.table.Watching(); {
	case takes:
		hint.Icon = sprite.IconHint
	case c.ButtonsHeight(layout.PanelWidth(c)-c.Row-widget.Gap, widget.Button{Name: undo.Name, Label: undo.Label}, hint) == c.Row:
		undo.Icon = 0
	}
	return board.Bar{Lower: [3]widget.Button{undo, hint}, Takes: takes}
}

func (s *Screen) offerHelpers(c *widget.Context, afresh *command.Command) {
	offers := &s.Director.Commands
	if c.Compact && offers.Item(c, afresh, true) {
		s.mode.act(c, afresh.Name)
	}
	if c.Compact && s.banner.shown && offers.Item(c, command.Undo, s.canUndo(c.Event.Repeat)) {
		s.undo(c)
	}
	if c.Compact && offers.Item(c, command.Redo, s.table.CanRedo()) || s.table.CanRedo() && c.Pressed(command.Undo.Key|widget.Shift) {
		s.table.Redo()
	}
}

// help does what one of the helpers says, and reports whether the name was theirs.
func (s *Screen) help(c *widget.Context, name string) bool {
	switch {
	case name == command.Undo.Name:
		s.undo(c)
	case name == command.Redo.Name:
		s.table.Redo()
	case name != command.Hint.Name:
		return false
	case s.table.Watching():
		s.table.SetWatching(false)
	default:
		s.Director.DropNotes() // one would hide the hint's reason
		share.WithHelp(s.Director, s.Session().Setup(), func() { s.table.AskHint(c.Now) })
	}
	return true
}
