package distant

import (
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
)

// Attach makes the match live, over a link whose two sides have met. The link belongs to the side from then on.
func (s *Side) Attach(link *live.Link) { s.link = link }

// Link returns the link of a live match, or nil.
func (s *Side) Link() *live.Link { return s.link }

// Status returns how the link stood at the last Update.
func (s *Side) Status() live.Status { return s.status }

// Update follows the link, if there is one.
func (s *Side) Update() error {
	if s.link == nil {
		return nil
	}
	was := s.status
	if s.status = s.link.Status(); s.status.Match == was.Match {
		return nil
	}
	return s.follow(s.status.Match)
}

// Offer proposes something to the friend in a live match, or accepts what they have proposed.
func (s *Side) Offer(offer match.Act) error { return s.link.Offer(s.match, offer) }

// Reconnect starts a link that has failed anew.
func (s *Side) Reconnect() error {
	s.hangUp()
	s.link = nil
	return s.Enter(s.name)
}

// GoOnByMessage ends the link for good. The match keeps its ID, so its codes fit the friend's copy.
func (s *Side) GoOnByMessage() error {
	if s.link == nil {
		return nil
	}
	s.hangUp()
	s.link.Discard()
	s.link, s.status = nil, live.Status{}
	moves, err := match.Of(s.match.Record()) // a code holds only the moves in effect
	if err != nil {
		return err
	}
	return s.follow(moves)
}

// hangUp closes the link, and takes in whatever came at the last moment.
func (s *Side) hangUp() {
	s.link.Close()
	_ = s.Update() // the link has checked the moves by the same rules
}
