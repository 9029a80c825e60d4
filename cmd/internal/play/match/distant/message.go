package distant

import (
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// News is what a code has meant for a match.
type News uint8

// The kinds of news.
const (
	// Moved: the match has caught up with the code.
	Moved News = iota
	// Own is a code that the player sent.
	Own
	// Repeated is the match as it already stands.
	Repeated
	// Unseen is from a friend who lacks only the player's last move.
	Unseen
	// Old is the match as it stood earlier.
	Old
	// Diverged has other moves or rules. It is kept in the history, under an ID of its own.
	Diverged
	// Needless is a code of a live match whose friend is connected.
	Needless
)

// Receive merges a copy of the match that has come as a code or a record, which the rules have checked.
// A live match goes on by message once the friend has sent their latest position that way.
func (s *Side) Receive(record game.Record) (News, error) {
	if s.link != nil && s.link.Status().FriendHere() {
		return Needless, nil
	}
	if err := s.Enter(s.name); err != nil {
		return Diverged, err
	}
	own, err := match.Of(s.match.Record())
	if err != nil {
		return Diverged, err
	}
	merged, err := own.MergeRecord(record)
	if err != nil {
		return Diverged, err
	}
	friend, _ := match.FriendSeat(own.Setup())
	fromFriend := !record.Players[friend].Elsewhere
	news := newsOf(merged, fromFriend)
	switch news {
	case Diverged:
		return news, s.keepApart(record)
	case Own, Old:
		return news, nil
	default:
	}
	if err := s.GoOnByMessage(); err != nil {
		return news, err
	}
	if fromFriend {
		s.friendName = record.Players[friend].Name
	}
	if news == Moved {
		s.match, s.beforeMove, s.beforeClaim, s.claimed, s.sent = merged.Match, nil, own, merged.Match.MyActs(merged.Shared), false
	}
	defer s.keepUnbegun()
	return news, s.show()
}

func newsOf(merged match.Merged, fromFriend bool) News {
	switch m := merged.Match; {
	case merged.Relation == match.Behind:
		return Moved
	case merged.Relation == match.Diverged:
		return Diverged
	case !fromFriend:
		return Own
	case merged.Relation == match.Same:
		return Repeated
	case len(m.MyActs(merged.Shared)) == len(m.Log())-merged.Shared:
		return Unseen
	default:
		return Old
	}
}

// keepApart puts a copy that has gone another way in the history, to be looked at.
func (s *Side) keepApart(record game.Record) error {
	record = match.AsWatched(record)
	record.ID = store.IDOf(record)
	return s.table.Archive(record)
}

// Claimed returns the moves that the last code made for the player, until the player has accepted or rejected them.
func (s *Side) Claimed() []match.Act { return s.claimed }

// AcceptClaim takes the claimed moves as the player's own.
func (s *Side) AcceptClaim() error {
	s.claimed = nil
	return s.show()
}

// RejectClaim puts the match back as it was before the last code.
func (s *Side) RejectClaim() error { return s.follow(s.beforeClaim) }

// MarkSent notes that the match as it stands has left this screen, as a code or a file.
func (s *Side) MarkSent() {
	s.sent, s.beforeMove = true, nil
	s.keepUnbegun()
}

// Sent reports whether the match as it stands has left this screen.
func (s *Side) Sent() bool { return s.sent }

// CanUndo reports whether the player has made a move that the friend cannot have seen.
func (s *Side) CanUndo() bool { return s.beforeMove != nil && !s.match.Over() }

// Undo takes that move back.
func (s *Side) Undo() error {
	if err := s.Reload(); err != nil || !s.CanUndo() {
		return err
	}
	return s.follow(s.beforeMove)
}
