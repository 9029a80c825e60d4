package room

import (
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/game"
)

// maxActs is the length of a log after which there is no more undo or rematch, so that a room cannot grow for ever.
const maxActs = 10_000

var errNotFound = protocol.Errorf(protocol.NotFound, "there is no such match, or no longer")

// decide returns the entry that a request makes, from whoever has a secret. One that has already had its effect makes none.
func (s *state) decide(r protocol.Request, secret string, now time.Time) (*entry, error) {
	player := s.holder(secret)
	switch {
	case !s.exists():
		return nil, errNotFound
	case r.Type == protocol.Sit:
		return s.sit(r)
	case player == watcher:
		return nil, protocol.Errorf(protocol.NotSeated, "a watcher cannot act")
	case r.Type == protocol.Say && s.players[player].phrases >= protocol.MaxPhrases:
		return nil, protocol.Errorf(protocol.Illegal, "the limit is %d phrases between two moves", protocol.MaxPhrases)
	case r.Type == protocol.Say:
		return &entry{Kind: said, Player: player, Phrase: r.Phrase}, nil
	case r.Type == protocol.Offer:
		return s.offer(r, player, now)
	default:
		return s.act(r, player, now)
	}
}

func (s *state) sit(r protocol.Request) (*entry, error) {
	if s.holder(r.Secret) != watcher {
		return nil, nil
	}
	for i, p := range s.players {
		if p.hash == "" {
			return &entry{Kind: seated, Player: i, Hash: hash(r.Secret), Name: r.Name}, nil
		}
	}
	return nil, protocol.Errorf(protocol.Taken, "both seats belong to others")
}

func (s *state) act(r protocol.Request, player int, now time.Time) (*entry, error) {
	position, log := s.match.State(), s.match.Log()
	move, resignation := position.Spell(game.Move(r.Act)), position.Spell(game.ResignFor(s.seatOf(player)))
	resigns := move == game.Resign || move == resignation
	switch {
	case resigns && !s.full():
		return &entry{Kind: cancelled, Player: player}, nil
	case resigns && r.At >= s.roundStart && !s.match.Over(): // it stands though it has crossed a move
		return s.entryFor(match.Act(resignation), player, now)
	case r.At < len(log) && (log[r.At] == match.Act(move) || resigns):
		return nil, nil
	case r.At != len(log):
		return nil, s.stale(r)
	case !s.full():
		return nil, protocol.Errorf(protocol.Illegal, "the other seat is still open")
	case move.IsForfeit() && !resigns, s.match.CanOffer(match.Act(move)):
		return nil, protocol.Errorf(protocol.Illegal, "%q is not for one player to decide", move)
	case player != s.toMove() && !s.match.Over():
		return nil, protocol.Errorf(protocol.Illegal, "%v", match.ErrNotYourTurn)
	default:
		return s.entryFor(match.Act(move), player, now)
	}
}

// offer lets a player make one offer in a position, so that an answer never crosses a change of mind.
func (s *state) offer(r protocol.Request, player int, now time.Time) (*entry, error) {
	offers := match.Offers{Mine: s.players[player].offer, Theirs: s.players[1-player].offer}
	switch {
	case r.At != len(s.match.Log()):
		return nil, s.stale(r)
	case offers.Mine == r.Act && r.Act != "":
		return nil, nil
	case r.Act == match.Refusal && offers.Asked():
	case offers.Mine != "" || !s.match.CanOffer(r.Act):
		return nil, protocol.Errorf(protocol.Illegal, "%.20q cannot be offered now", r.Act)
	case r.At >= maxActs:
		return nil, protocol.Errorf(protocol.Illegal, "after %d acts there is no undo or rematch; create a new match", maxActs)
	}
	offers.Mine = r.Act
	if act, ok := offers.Agreed(); ok {
		return s.entryFor(act, player, now)
	}
	return &entry{Kind: offered, Player: player, Act: r.Act}, nil
}

func (s *state) entryFor(act match.Act, player int, now time.Time) (*entry, error) {
	next, err := s.match.With(act)
	if err != nil {
		return nil, protocol.Errorf(protocol.Illegal, "%v", err)
	}
	return &entry{Kind: acted, Player: player, Act: act, Clock: s.clockAfter(act, next, now)}, nil
}

func (s *state) stale(r protocol.Request) error {
	return protocol.Errorf(protocol.Stale, "at is %d, and the log has %d acts", r.At, len(s.match.Log()))
}
