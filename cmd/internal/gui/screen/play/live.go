package play

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// liveMatch is the link of a live match. The link decides what is played, and the table follows it.
type liveMatch struct {
	link *live.Link
	// status is the one that the table shows.
	status live.Status
	// explained says that the player has been told why the link has failed.
	explained bool
}

// Live returns the screen of a match whose two sides have met. The link belongs to it from then on.
func Live(d *screen.Director, link *live.Link) (*Screen, error) {
	match := link.Status().Record
	match.Moves = nil // they come from the link, so that an end among them is recorded
	if stored, ok := d.Store.Find(match.Game, match.ID); ok {
		match.Moves = stored.Moves
	}
	session, g, err := catalog.Open(match)
	if err != nil {
		return nil, err
	}
	s := Resume(d, g, session)
	s.live = &liveMatch{link: link}
	return s, nil
}

// Hosts reports whether an invitation is the player's own, to the match on show.
func (s *Screen) Hosts(inv live.Invitation) bool { return s.live != nil && s.live.link.Hosts(inv) }

// openLink takes a stored live match up again.
func (s *Screen) openLink() {
	if s.live == nil && s.table.Distant() {
		if link, ok := live.Resume(s.Session().Setup(), s.d.LinkOptions()); ok {
			s.live = &liveMatch{link: link}
		}
	}
	s.follow()
}

// Close hangs up, which a screen that is only covered does not.
func (s *Screen) Close() {
	if s.live == nil {
		return
	}
	if s.hangUp(); s.live.status.Finished() {
		s.live.link.Discard()
	} else {
		s.keepUnbegun()
		s.d.Notify(i18n.Msg("The live match waits until you open it again."))
	}
	s.live = nil
}

// keepUnbegun puts a match with no moves in the history. Otherwise the next game would take
// its place, though the friend may be making the first move.
func (s *Screen) keepUnbegun() {
	if session := s.Session(); session.Len() == 0 {
		s.d.Store.Archive(session.Record(), store.Summarise(s.table.Board(), session))
	}
}

// hangUp closes the link, and takes in whatever came at the last moment.
func (s *Screen) hangUp() {
	s.live.link.Close()
	s.follow()
}

// goOnByMessage ends the link for good. The match keeps its ID, so its codes fit the friend's copy.
func (s *Screen) goOnByMessage() {
	if s.live != nil {
		s.hangUp()
		s.live.link.Discard()
		s.live = nil
	}
}

// reconnect starts a link that has failed anew.
func (s *Screen) reconnect() {
	s.hangUp()
	s.live = nil
	s.openLink()
}

// follow brings the table up to date with the link.
func (s *Screen) follow() {
	if s.live == nil {
		return
	}
	was, now := s.live.status, s.live.link.Status()
	s.live.status = now
	var err error
	if now.Record.ID != s.Session().Setup().ID {
		err = s.sitAtRematch(now.Record)
	}
	if err == nil {
		err = s.table.Follow(now.Record.Moves)
	}
	if err != nil { // the link has checked the moves by the same rules
		s.d.Warn(i18n.Msg("This game cannot be opened: {error}", i18n.Err("error", err)))
	}
	_, wasAsked := was.Asked()
	if _, asked := now.Asked(); asked && !wasAsked {
		s.d.DropNotes() // one would hide the question
		s.d.Sound.Play(sound.Hint, 0)
	}
}

func (s *Screen) sitAtRematch(match game.Record) error {
	match.Moves = nil
	session, err := game.Open(s.game.Rules, match)
	if err != nil {
		return err
	}
	s.table.Leave()
	s.sitAt(table.New(s.game.Kind, session, table.Options{Files: s.d.Store, Wake: s.d.Wake}))
	s.table.Enter()
	s.d.Sound.Play(sound.Shuffle, 0)
	return nil
}

// updateLink follows the link, and explains it once if it has failed.
func (s *Screen) updateLink(c *widget.Context) {
	if s.live == nil {
		return
	}
	was := s.live.status
	s.follow()
	switch now := s.live.status; {
	case now.State == live.Failed && !s.live.explained:
		s.live.explained = true
		s.open(c, linkOverlay)
	case now.State == live.Linked && was.State != live.Linked && s.overlay == linkOverlay:
		s.open(c, noOverlay)
	case now.Same(was):
		return
	}
	c.Animate() // this pass has shown the status before
}

// play makes the move of a person at this screen.
func (s *Screen) play(move game.Move) error {
	if s.live == nil {
		return s.table.Play(move)
	}
	return s.live.link.Play(s.live.status.At, move)
}

// awaitsAnswer reports whether the friend is there, and has yet to answer an offer.
func (s *Screen) awaitsAnswer() bool {
	return s.live != nil && s.live.status.State == live.Linked && s.live.status.Offered()
}

// offer proposes something to the friend, or accepts what they have proposed.
func (s *Screen) offer(offer live.Offer) {
	if s.live.link.Offer(s.live.status.At, offer) == nil {
		s.d.Sound.Play(sound.Tap, 0)
	}
}
