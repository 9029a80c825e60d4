package room

import (
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
)

// lagAllowance is the part of every turn that is not counted, for the time that messages take. It is the same
// for all, so that nobody gains by what they claim about their connection.
const lagAllowance = 500 * time.Millisecond

// clock is both players' time, in milliseconds. It is zero in a match without one.
type clock struct {
	// Left is as the present turn began.
	Left [2]int64 `json:"left"`
	// Since is when that was, counted from 1970, or 0 if the clock is stopped.
	Since int64 `json:"since,omitzero"`
}

func stoppedClock(allowed game.Clock) clock {
	initial := allowed.Initial().Milliseconds()
	return clock{Left: [2]int64{initial, initial}}
}

func (c clock) running() bool { return c.Since != 0 }

// at returns the clock with the turn so far charged to a player, but for an allowance.
func (c clock) at(now time.Time, player int, allowance time.Duration) clock {
	if c.running() {
		spent := max(now.UnixMilli()-c.Since-allowance.Milliseconds(), 0)
		c.Left[player], c.Since = max(c.Left[player]-spent, 0), now.UnixMilli()
	}
	return c
}

// deadline returns when the player to move loses on time.
func (s *state) deadline() (time.Time, bool) {
	if !s.clock.running() {
		return time.Time{}, false
	}
	return time.UnixMilli(s.clock.Since + s.clock.Left[s.toMove()]).Add(lagAllowance), true
}

// clockAfter returns the clock after an act that leads to a match.
func (s *state) clockAfter(act match.Act, next *match.Match, now time.Time) clock {
	allowed, mover := s.match.Setup().Clock, s.toMove()
	c := s.clock.at(now, mover, lagAllowance)
	switch {
	case act == match.Rematch:
		return stoppedClock(allowed)
	case next.Over():
		c.Since = 0
	case c.running() && (allowed.Days > 0 || !s.match.CanOffer(act)): // an undo earns no increment
		c.Left[mover] = allowed.AfterMove(time.Duration(c.Left[mover]) * time.Millisecond).Milliseconds()
	}
	return c
}

// due returns what the clock asks for by itself, if anything: its start, or the end of the match.
//
// A clock of minutes waits until both players are there or both have moved, so that nobody loses while sending the link.
func (s *state) due(present [2]bool, now time.Time) *entry {
	if !s.exists() || !s.full() || s.match.Over() {
		return nil
	}
	allowed := s.match.Setup().Clock
	switch deadline, running := s.deadline(); {
	case running && now.Before(deadline), allowed == game.Clock{}:
		return nil
	case running:
		return &entry{Kind: acted, Player: s.toMove(), Act: match.Act(game.Timeout), Clock: clock{Left: s.clock.at(now, s.toMove(), 0).Left}}
	case allowed.Days > 0 || present[0] && present[1] || len(s.match.Log())-s.roundStart >= len(s.players):
		return &entry{Kind: started, Clock: clock{Left: s.clock.Left, Since: now.UnixMilli()}}
	default:
		return nil
	}
}
