package play

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/table"
	"tetrad/game"
)

// sitAt shows a table's game, keeping the camera's projection.
func (s *Screen) sitAt(t *table.Table) {
	session := t.Session()
	next := s.game.View(session.Setup(), session.State(), s.d.Env())
	if s.view != nil {
		next.Orbit().Perspective = s.view.Orbit().Perspective
	}
	s.table, s.view, s.banner = t, next, banner{}
	s.origin = parts.Origin(session.Setup(), t.Board())
	s.challenge = newChallenge(s.d, s.game, session)
	s.seatFriend()
}

// again starts the next game of this kind: a new deal, or a rematch that the other player starts.
func (s *Screen) again() {
	switch {
	case s.isLive():
		s.offer(match.Rematch)
	case s.endUnsent():
		s.d.Refuse(i18n.Msg("Copy the code and send it first, or your friend will not see how the match ended."))
	default:
		s.replace(s.table.Rematch(games.FreshSeed()))
	}
}

func (s *Screen) retry() { s.replace(s.table.Retry(games.FreshSeed())) }

func (s *Screen) replace(record game.Record) {
	next, err := s.table.Replace(record)
	if err != nil {
		s.d.Warn(i18n.Msg("Cannot start the next game: {error}", i18n.Err("error", err)))
		return
	}
	s.introduced = s.challenge.active // trying a challenge again is no news
	s.sitAt(next)
	s.d.DropNotes()
	s.d.Sound.Play(sound.Shuffle, 0)
	s.Enter()
}

func (s *Screen) tellOfLastGame() {
	switch _, inProgress := s.table.Displaced(); {
	case !inProgress:
	case s.table.AtStart() && !s.table.Distant():
		s.d.Notify(i18n.Msg("Undo brings the last game back. It is in History too."))
	default:
		s.d.Notify(i18n.Msg("Your last game is waiting in History."))
	}
}

// canUndo does not let a key that is held down run on into the game before.
func (s *Screen) canUndo(held bool) bool {
	if s.table.AtStart() {
		exists, _ := s.table.Displaced()
		return exists && !held
	}
	return s.table.CanUndo()
}

// undo takes a move back or, at the start, brings back the game that this one displaced.
func (s *Screen) undo() {
	if !s.table.AtStart() {
		s.table.Undo()
		return
	}
	last, err := s.table.Restore()
	if err != nil {
		s.d.Warn(i18n.Msg("This game cannot be opened: {error}", i18n.Err("error", err)))
		return
	}
	s.sitAt(last)
	s.Enter()
	s.d.Notify(i18n.Msg("This is your last game again."))
}

// review opens a copy of the game, since a review goes to and fro in it.
func (s *Screen) review() {
	session, err := game.Open(s.game.Rules, s.Session().Record())
	if err != nil {
		s.d.Warn(i18n.Msg("This game cannot be opened: {error}", i18n.Err("error", err)))
		return
	}
	share.Review(s.d, s.game, session)
}

// nextRung returns the place on the ladder above a computer that the player has just beaten, or 0.
func (s *Screen) nextRung() int {
	for _, seat := range s.table.Seats() {
		if seat.Rung > 0 && seat.Rung < len(s.game.Ladder) && s.table.Outcome().Won && !s.table.Watched() {
			return seat.Rung + 1
		}
	}
	return 0
}

func (s *Screen) climb() {
	playerStarted := s.table.Seats()[0].Kind == table.Person
	s.replace(s.game.LadderMatch(s.nextRung(), s.d.Settings.Name, !playerStarted))
}
