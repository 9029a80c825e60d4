package play

import (
	"slices"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/sound"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
)

// atStart reports whether the player has made no move yet, though the computer may have opened.
func (s *Screen) atStart() bool {
	players := s.session.Setup().Players
	computerOpens := len(players) > 0 && players[0].Computer != game.Human && s.hasHuman()
	return s.session.Played() <= int(ui.OneIf(computerOpens))
}

// outOfTime reports whether the clock has ended the game, which no undo can change.
func (s *Screen) outOfTime() bool { return s.session.Over() && !s.session.State().Over() }

// canUndo does not let a key that is held down run on into the game before.
func (s *Screen) canUndo(held bool) bool {
	if s.atStart() {
		return s.replaced != nil && !held
	}
	return !s.outOfTime()
}

func (s *Screen) canRedo() bool { return s.session.Played() < s.session.Len() && !s.outOfTime() }

// undo goes back to the player's last decision: past the computer's replies, or a whole run of its play.
func (s *Screen) undo() {
	if s.atStart() {
		s.Leave()
		s.seat(s.replaced)
		s.replaced = nil
		s.d.Notify(words.Msg("This is your last game again."))
		s.Enter()
		return
	}
	s.session.Undo()
	if s.watched && s.session.Played() >= s.watchedFrom {
		s.session.Seek(s.watchedFrom)
	}
	for s.hasHuman() && s.level() != game.Human && s.session.Undo() {
		continue
	}
	s.jumped()
}

func (s *Screen) redo() {
	for s.session.Redo() && s.hasHuman() && s.level() != game.Human {
		continue
	}
	s.jumped()
}

func (s *Screen) jumped() {
	s.watching, s.watched = false, false
	s.view.Show(s.session.State())
	s.d.Sound.Play(sound.Undo, 0)
	s.changed()
}

// again starts the next game of this kind: a new deal, or a rematch that the other player starts.
func (s *Screen) again() {
	record := s.session.Setup().Redealt(catalog.FreshSeed())
	record.Players = slices.Clone(record.Players)
	if winner := s.winner(); winner > 0 {
		record.Players[winner-1].Wins++
	}
	if s.session.Over() {
		slices.Reverse(record.Players)
	}
	s.replace(record)
}

func (s *Screen) restart() { s.replace(s.session.Setup().Restarted()) }

func (s *Screen) replace(record game.Record) {
	record.ID = store.NewID()
	session, err := game.Open(s.game.Rules, record)
	if err != nil {
		s.d.Warn(words.Msg("Cannot deal another game like this one: {error}", words.Err("error", err)))
		return
	}
	s.Leave()
	if !s.atStart() || s.canRedo() {
		s.replaced = s.session
		if !s.session.Over() {
			s.d.Notify(words.Msg("Undo brings the last game back. It is in History too."))
		}
	}
	s.seat(session)
	s.d.Sound.Play(sound.Shuffle, 0)
	s.Enter()
}

// winner returns 1 or 2, or 0 for a draw or a game without sides.
func (s *Screen) winner() int {
	if winner := s.session.State().Details().Winner; winner != nil {
		return *winner
	}
	return 0
}
