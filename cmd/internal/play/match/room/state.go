package room

import (
	"encoding/json"
	"fmt"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
)

// entry is one thing that has happened in a room, as it is stored. Every later version reads it.
// A player is 0 or 1: the seat held in the first round.
type entry struct {
	Kind   entryKind `json:"kind"`
	Player int       `json:"player,omitzero"`

	Setup json.RawMessage `json:"setup,omitzero"`
	Marks bool            `json:"marks,omitzero"`
	// Hash is that of the seat's secret.
	Hash   string          `json:"hash,omitzero"`
	Name   string          `json:"name,omitzero"`
	Act    match.Act       `json:"act,omitzero"`
	Phrase protocol.Phrase `json:"phrase,omitzero"`
	// Clock is how the clocks stand after an act or their start.
	Clock clock `json:"clock,omitzero"`
}

type entryKind string

const (
	created entryKind = "create"
	seated  entryKind = "sit"
	started entryKind = "start"
	acted   entryKind = "act"
	offered entryKind = "offer"
	said    entryKind = "say"
	// cancelled: the creator has given up before anybody came.
	cancelled entryKind = "cancel"
)

// state is a room after some of its entries. It is immutable once it has been published.
type state struct {
	entries int
	setup   json.RawMessage
	marks   bool
	// match is as player 0 would keep it. It is nil in a room that does not exist.
	match *match.Match
	// roundStart counts the acts before the present round.
	roundStart int
	players    [2]player
	clock      clock
	said       phrase
	cancelled  bool
}

type player struct {
	hash, name string
	// offer and phrases are since the last act.
	offer   match.Act
	phrases int
}

type phrase struct {
	count, player int
	phrase        protocol.Phrase
}

// with returns the state after more entries, whose acts the rules check.
func (s state) with(boards *boards, entries ...entry) (_ *state, err error) {
	var acts []match.Act
	for _, e := range entries {
		if e.Player < 0 || e.Player > 1 || (e.Kind == created) != (s.entries == 0) {
			return nil, fmt.Errorf("entry %d is damaged", s.entries)
		}
		s.entries++
		switch p := &s.players[e.Player]; e.Kind {
		case created:
			if s.match, s.setup, err = boards.share(e.Setup); err != nil {
				return nil, err
			}
			s.marks, s.clock, p.hash, p.name = e.Marks, stoppedClock(s.match.Setup().Clock), e.Hash, e.Name
		case seated:
			p.hash, p.name = e.Hash, e.Name
		case started:
			s.clock = e.Clock
		case acted:
			acts, s.clock = append(acts, e.Act), e.Clock
			for i, p := range s.players {
				s.players[i] = player{hash: p.hash, name: p.name}
			}
			if e.Act == match.Rematch {
				s.roundStart = len(s.match.Log()) + len(acts)
			}
		case offered:
			p.offer = e.Act
		case said:
			p.phrases++
			s.said = phrase{s.said.count + 1, e.Player, e.Phrase}
		case cancelled:
			s.cancelled = true
		default:
			return nil, fmt.Errorf("entry %d is from a newer version", s.entries-1)
		}
	}
	if len(acts) > 0 {
		s.match, err = s.match.With(acts...)
	}
	return &s, err
}

func (s *state) exists() bool { return s.match != nil && !s.cancelled }

func (s *state) full() bool { return s.players[0].hash != "" && s.players[1].hash != "" }

// watcher stands for a player where there is none.
const watcher = -1

// holder returns the player who has a secret.
func (s *state) holder(secret string) int {
	hashed := hash(secret)
	for i, p := range s.players {
		if p.hash == hashed { // how long it takes to compare hashes tells nothing about a secret
			return i
		}
	}
	return watcher
}

// seatOf returns the seat, from 0, that a player has in the present round. It also turns a seat into its player.
func (s *state) seatOf(player int) int { return player ^ s.match.Round()&1 }

func (s *state) toMove() int { return s.seatOf(s.match.State().Turn()) }

// view returns the state as it is told to a player or a watcher who has some of the acts.
func (s *state) view(player, from int, present [2]bool, now time.Time) *protocol.State {
	log := s.match.Log()
	from = min(from, len(log))
	v := &protocol.State{
		Marks: s.marks, From: from, Acts: append([]match.Act{}, log[from:]...),
		Over: s.match.Over(), Winner: s.match.State().Outcome().Winner, Running: s.clock.running(),
	}
	if player != watcher {
		v.You = s.seatOf(player) + 1
	}
	if s.full() && !v.Over {
		v.Turn = s.match.State().Turn() + 1
	}
	left := s.clock.at(now, s.toMove(), 0).Left
	for i, p := range s.players {
		v.Seats[s.seatOf(i)] = protocol.Seat{Taken: p.hash != "", Name: p.name, Present: present[i], Offer: p.offer, Millis: left[i]}
	}
	if s.said.count > 0 {
		v.Said = protocol.Said{N: s.said.count, Seat: s.seatOf(s.said.player) + 1, Phrase: s.said.phrase}
	}
	return v
}
