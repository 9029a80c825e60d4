package play

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/match/distant"
	"tetrad/cmd/internal/play/table"
	"tetrad/game"
)

// sitAt shows a table's game, in the mode that suits it.
func (s *Screen) sitAt(t *table.Table) {
	session := t.Session()
	s.table, s.banner, s.origin = t, banner{}, parts.Origin(session.Setup(), t.Board())
	s.Watch(session)
	s.rated = len(s.ratings())
	if friend := s.friend(); friend != nil && friend.side.Table() == t {
		return
	}
	s.mode = freePlay{s}
	if side := distant.At(t, s.Director.LinkOptions()); side != nil {
		s.mode = &friendPlay{freePlay: freePlay{s}, side: side}
	} else if session.Setup().Challenge != nil {
		s.mode = newLevelPlay(s)
	}
	s.Mode = s.mode
}

// again starts the next game of this kind: a new deal, or a rematch that the other player starts.
func (s *Screen) again(*widget.Context) { s.replace(s.table.Rematch(games.FreshSeed())) }

func (s *Screen) retry(*widget.Context) { s.replace(s.table.Retry(games.FreshSeed())) }

func (s *Screen) replace(record game.Record) {
	next, err := s.table.Replace(record)
	if err != nil {
		s.Director.Warn(i18n.Msg("Cannot start the next game: {error}", i18n.Err("error", err)))
		return
	}
	s.introduced = s.Session().Setup().Challenge != nil // trying a challenge again is no news
	s.sitAt(next)
	s.Director.DropNotes()
	s.Director.Sound.Play(sound.Shuffle, 0)
	s.Enter()
}

func (s *Screen) tellOfLastGame() {
	switch _, inProgress := s.table.Displaced(); {
	case !inProgress:
	case s.table.AtStart() && !s.table.Distant():
		s.Director.Notify(i18n.Msg("Undo brings the last game back. It is in History too."))
	default:
		s.Director.Notify(i18n.Msg("Your last game is waiting in History."))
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
func (s *Screen) undo(*widget.Context) {
	if !s.table.AtStart() {
		s.table.Undo()
		return
	}
	last, err := s.table.Restore()
	if err != nil {
		s.Director.CannotOpen(err)
		return
	}
	s.sitAt(last)
	s.Enter()
	s.Director.Notify(i18n.Msg("This is your last game again."))
}

// review opens a copy of the game, since a review goes to and fro in it.
func (s *Screen) review(*widget.Context) {
	session, err := game.Open(s.Game.Rules, s.Session().Record())
	if err != nil {
		s.Director.CannotOpen(err)
		return
	}
	share.Review(s.Director, s.Game, session)
}

// nextRung returns the place on the ladder above a computer that the player has just beaten, or 0.
func (s *Screen) nextRung() int {
	for _, seat := range s.table.Seats() {
		if seat.Rung > 0 && seat.Rung < len(s.Game.Ladder) && s.table.Outcome().Won && !s.table.Watched() {
			return seat.Rung + 1
		}
	}
	return 0
}

func (s *Screen) climb(*widget.Context) {
	playerStarted := s.table.Seats()[0].Kind == table.Person
	s.replace(s.Game.LadderMatch(s.nextRung(), s.Session().Setup().Rule, s.Director.Settings.Name, !playerStarted))
}
