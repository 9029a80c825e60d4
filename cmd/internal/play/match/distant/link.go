package distant

import (
	"slices"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/play/table"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// Linked returns the side of a link that has its match, as a player or a watcher. The link belongs to the side from then on.
func Linked(link *live.Link, kind table.Kind, seating table.Options, options live.Options) (*Side, error) {
	status := link.Status()
	record := status.Match.Record()
	if !status.Seated {
		seating.Files = nil // the match is none of the player's
	} else { // the moves that are new come from the link, so that they are seen being made and an end among them is recorded
		stored, _ := options.Files.Find(record.Game, record.ID)
		record.Moves = stored.Moves
	}
	session, err := game.Open(kind.Rules, record)
	if err != nil {
		return nil, err
	}
	return &Side{options: options, table: table.New(kind, session, seating), match: status.Match, link: link, watching: !status.Seated}, nil
}

// Link returns the link of a match in a room, or nil.
func (s *Side) Link() *live.Link { return s.link }

// Watching reports whether both seats are other people's.
func (s *Side) Watching() bool { return s.watching }

// Status returns how the link stood at the last Update.
func (s *Side) Status() live.Status { return s.status }

// Update follows the link, if there is one.
func (s *Side) Update() error {
	if s.link == nil {
		return nil
	}
	was := s.status
	if s.status = s.link.Status(); s.status.Match == was.Match && s.status.Unsent == was.Unsent {
		return nil
	}
	if s.status.Match.Over() {
		s.link.MarkSeen()
	}
	err := s.follow(s.status.Match)
	if !s.watching && (was.Match == nil || was.Match.Round() != s.match.Round()) {
		s.finishEarlier()
	}
	return err
}

// finishEarlier completes the stored rounds whose end was played on another device.
func (s *Side) finishEarlier() {
	open := s.options.Files.Matches(match.Game)
	for _, round := range s.match.Earlier() {
		if slices.ContainsFunc(open, func(e store.Entry) bool { return e.ID == round.ID }) {
			_ = s.table.Archive(round) // the link has checked it
		}
	}
}

// Offer proposes something to the friend in a room, or accepts what they have proposed.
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
	_ = s.Update() // the link has checked the moves by the same rules
	s.link.Close()
	_ = s.Update()
}
