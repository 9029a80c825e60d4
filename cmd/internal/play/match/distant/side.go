// Package distant is the player's side of a match with a friend. It keeps a table in step with the match,
// whether the friend's acts come as codes or from a room. It draws nothing.
package distant

import (
	"slices"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/play/table"
	"tetrad/game"
)

// Side is one player's side of a match. The match decides what is played, and the table follows it.
// Its methods belong to one goroutine.
type Side struct {
	options live.Options
	table   *table.Table
	match   *match.Match
	// name is the player's, for a seat that has none, and friendName the latest that the friend has sent.
	name, friendName string

	// link is nil in a match by message. status is what the table shows of it.
	link     *live.Link
	status   live.Status
	watching bool

	// beforeMove is the match before a move that has not left this screen.
	beforeMove *match.Match
	// beforeClaim is the match before a code brought claimed, which are moves made for the player.
	beforeClaim *match.Match
	claimed     []match.Act
	sent        bool
}

// At returns the player's side of the match on a table, or nil if that is not one with a friend.
func At(t *table.Table, options live.Options) *Side {
	if _, ok := match.FriendSeat(t.Session().Setup()); !ok || !t.Distant() {
		return nil
	}
	m, err := match.Of(t.Session().Record())
	if err != nil {
		return nil
	}
	return &Side{options: options, table: t, match: m}
}

// Table returns the table. A rematch or a new name puts another in its place, which has been entered.
func (s *Side) Table() *table.Table { return s.table }

// Match returns the match as the table shows it.
func (s *Side) Match() *match.Match { return s.match }

// Enter brings the match up to date, and opens its link if it is a live one. The player's name may be empty.
func (s *Side) Enter(name string) error {
	if s.link == nil {
		s.link, _ = live.Resume(s.table.Session().Setup(), s.options)
	}
	if s.link == nil { // in a room, the names are the room's
		s.name = name
	}
	if err := s.Update(); err != nil {
		return err
	}
	return s.Reload()
}

// Reload catches up with what another window has played by message.
func (s *Side) Reload() error {
	stored, ok := s.options.Files.Find(match.Game, s.match.Setup().ID)
	if !ok || s.link != nil || slices.Equal(stored.Moves, s.table.Moves()) {
		return s.show()
	}
	latest, err := match.Of(stored) // the store has merged the windows' copies
	if err != nil {
		return err
	}
	return s.follow(latest)
}

// Play makes the player's move, unless the match has gone on meanwhile.
func (s *Side) Play(move game.Move) error {
	seen := s.match
	if s.link != nil {
		if err := s.link.Play(seen, move); err != nil {
			return err
		}
		return s.Update()
	}
	if err := s.Reload(); err != nil || s.match != seen {
		return err
	}
	next, err := seen.Play(move)
	if err != nil {
		return err
	}
	err = s.follow(next)
	s.beforeMove = seen
	return err
}

// Close hangs up. It reports whether a match in a room is left waiting.
func (s *Side) Close() (waiting bool) {
	_ = s.AcceptClaim() // the rules have checked it
	if s.link == nil {
		return false
	}
	s.hangUp()
	waiting = !s.status.Finished && !s.watching
	if !waiting && (!s.status.Offered() || s.link.Invitation().Direct()) { // on a server, a rematch may be accepted later
		s.link.Discard()
	}
	s.link = nil
	return waiting
}

// keepUnbegun puts a match with no moves in the history. Otherwise the next game would take
// its place, though the friend may be making the first move.
func (s *Side) keepUnbegun() {
	if session := s.table.Session(); session.Len() == 0 {
		_ = s.table.Archive(session.Record()) // the table has opened it before
	}
}

// follow makes a copy of the match this side's own, and shows it.
func (s *Side) follow(next *match.Match) error {
	if next != s.match {
		s.match, s.beforeMove, s.beforeClaim, s.claimed, s.sent = next, nil, nil, nil, false
	}
	return s.show()
}

func (s *Side) show() (err error) {
	record, shown := s.match.Record(), s.table.Session().Record()
	friend, _ := match.FriendSeat(record)
	record = match.Introduced(match.Named(record, friend, s.friendName), s.name)
	if (s.claimed != nil || s.status.Unsent > 0) && s.match.Over() { // an end is recorded for good, so it waits for the player's word or the room's
		record.Moves = record.Moves[:len(record.Moves)-1]
	}
	switch {
	case record.ID != shown.ID:
		shown = record
		shown.Moves = nil // they follow, so that an end among them is recorded
		err = s.reopen(shown)
	case !slices.Equal(record.Players, shown.Players):
		shown.Players = record.Players
		err = s.reopen(shown)
	}
	if err != nil || s.table.Over() { // a result stays as it was recorded, though a resignation has crossed the last move
		return err
	}
	return s.table.Follow(record)
}

func (s *Side) reopen(record game.Record) error {
	next, err := s.table.Reopen(record)
	if err == nil {
		s.table = next
	}
	return err
}

// Forget deletes the match, with no result. The table is not to be entered again.
func (s *Side) Forget() {
	if s.link != nil {
		s.link.Discard()
	}
	s.options.Files.ForgetMatch(s.table.Session().Record())
}
