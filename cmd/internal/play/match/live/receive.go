package live

import (
	"bytes"
	"encoding/json"
	"slices"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/game"
	"tetrad/lattice/usererr"
)

// broken marks an error as the room's breach of the rules or the protocol.
func broken(cause error) error { return usererr.New("%w: %w", ErrBroken, cause) }

var errUnreadable = usererr.New("a message cannot be read")

// receive takes in a message from the room, and reports whether more are wanted.
func (l *Link) receive(c *connection, message []byte) (more bool, err error) {
	reply, err := protocol.ParseReply(message)
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.ctx.Err() != nil:
		return false, l.ctx.Err()
	case err != nil:
		return false, broken(errUnreadable)
	case reply.Type == "":
		return false, ErrVersion
	case reply.Type == protocol.Ping:
		c.send(protocol.Request{Type: protocol.Pong})
	case reply.Type == protocol.ErrorReply:
		c.answered()
		err = l.refused(reply.Error)
	case reply.Type == protocol.StateReply:
		c.answered()
		err = l.takeState(c, reply.State)
	}
	return !l.errand || l.ticket.Unsent != nil || l.status.Sitting, err
}

// refused returns the error with which a refusal ends the connection, if it does.
func (l *Link) refused(refusal *protocol.Error) error {
	switch refusal.Code {
	case protocol.BadVersion:
		return ErrVersion
	case protocol.NotFound:
		return ErrGone
	case protocol.Unavailable:
		return refusal
	case protocol.Illegal:
		if refusal.Of == protocol.Act {
			l.ticket.Unsent = nil
			l.showUnsent()
			l.publish()
		}
		return nil
	case protocol.Taken:
		l.status.Sitting = false
		l.dropTicket()
		return nil
	case protocol.NotSeated, protocol.Stale: // the state before it has told
		return nil
	default:
		return usererr.New("%w: %s", ErrRefused, refusal.Message)
	}
}

func (l *Link) takeState(c *connection, told *protocol.State) error {
	s, open := &l.status, !told.Seats[0].Taken || !told.Seats[1].Taken
	if s.Seated && told.You == 0 { // the room has lost the seat, as by going back to a backup
		return ErrTaken
	}
	next, err := l.matchAfter(told)
	if err != nil {
		return broken(err)
	}
	if next != l.confirmed {
		l.ticket.Unsent, l.spoken = stillUnsent(l.confirmed, next, l.ticket.Unsent), 0
		if l.confirmed = next; told.You != 0 {
			l.ticket.Setup = next.Setup().JSON()
		}
		l.showUnsent()
	}
	s.Creating = false
	l.tried()
	s.State, s.Err, s.Seated, s.Open, s.Marks = Linked, nil, told.You != 0, open, told.Marks
	l.takeSeats(told)
	s.Sitting = !s.Seated && l.ticket.Secret != nil
	if l.current != c {
		l.current = c
		l.resend()
	}
	l.publish()
	return nil
}

// takeSeats takes in what a state says besides the log.
func (l *Link) takeSeats(told *protocol.State) {
	s := &l.status
	s.Clock, s.Offers = Clock{Told: time.Now()}, match.Offers{}
	if told.Running {
		s.Clock.Running = told.Turn
	}
	for i, seat := range told.Seats {
		s.Present[i], s.Clock.left[i] = seat.Present, time.Duration(seat.Millis)*time.Millisecond
		if !seat.Taken {
			s.OpenSeat = i
		}
	}
	if s.Seated && s.Unsent == 0 {
		s.Mine, s.Theirs = told.Seats[told.You-1].Offer, told.Seats[2-told.You].Offer
	}
	if l.phrases >= 0 && told.Said.N > l.phrases && told.Said.Seat > 0 && told.Said.Phrase.Known() {
		s.Said = told.Said
	}
	l.phrases = max(told.Said.N, 0)
	s.Finished = s.Seated && l.confirmed.Over() && (s.Finished || l.hall == nil || s.FriendHere())
}

// resend asks a new connection for what the last one may have left undone.
func (l *Link) resend() {
	if l.status.Sitting {
		l.sendSit()
	}
	for i, act := range l.ticket.Unsent {
		l.current.send(protocol.Request{Type: protocol.Act, At: len(l.confirmed.Log()) + i, Act: act})
	}
}

// matchAfter returns the match that a state tells of, checked by the rules. If nothing in it is new, that is the confirmed one.
func (l *Link) matchAfter(told *protocol.State) (*match.Match, error) {
	known := l.confirmed
	if known == nil {
		var err error
		if known, err = l.unplayed(told.Setup); err != nil {
			return nil, err
		}
	}
	if told.From > len(known.Log()) {
		return nil, errUnreadable
	}
	log := slices.Concat(known.Log()[:told.From], told.Acts)
	swapped := match.Rounds(log) % 2 // the state is by the present seats, and the set-up by the first round's
	setup := match.AsWatched(known.Setup())
	for i, seat := range told.Seats {
		setup = match.Named(setup, i^swapped, seat.Name)
		setup.Players[i^swapped].Elsewhere = told.You != i+1
	}
	shared := match.Shared(known.Log(), log)
	switch {
	case shared < len(known.Log()) || !slices.Equal(setup.Players, known.Setup().Players):
		return match.New(setup, log)
	case shared < len(log):
		return known.With(log[shared:]...)
	default:
		return known, nil
	}
}

func (l *Link) unplayed(sent json.RawMessage) (*match.Match, error) {
	setup, _, err := game.ReadRecord("the match", bytes.NewReader(sent))
	if err != nil {
		return nil, err
	}
	setup = match.AsWatched(match.Terms(setup))
	setup.ID = l.ticket.Invitation.ID()
	return match.New(setup, nil)
}

// stillUnsent returns those of the player's acts that the room has neither confirmed nor passed by.
func stillUnsent(before, after *match.Match, unsent []match.Act) []match.Act {
	if unsent == nil || after.Over() || after.Round() != before.Round() {
		return nil
	}
	meant, log := slices.Concat(before.Log(), unsent), after.Log()
	switch shared := match.Shared(meant, log); {
	case shared == len(meant):
		return nil
	case shared == len(log) && shared >= len(before.Log()):
		return meant[shared:]
	case game.Move(unsent[len(unsent)-1]).IsForfeit(): // a resignation stands, whatever it has crossed
		friend, _ := match.FriendSeat(after.Record())
		return []match.Act{match.Act(after.State().Spell(game.ResignFor(1 - friend)))}
	default:
		return nil
	}
}

// showUnsent makes the status's match the confirmed one, with the player's acts since.
func (l *Link) showUnsent() {
	shown := l.confirmed
	if next, err := shown.With(l.ticket.Unsent...); err == nil && len(l.ticket.Unsent) > 0 {
		shown = next
	} else {
		l.ticket.Unsent = nil
	}
	l.status.Unsent = len(l.ticket.Unsent)
	// A confirmation changes nothing that the player has seen, so the next move may be on its way already.
	if was := l.status.Match; was == nil || !slices.Equal(was.Log(), shown.Log()) || !slices.Equal(was.Setup().Players, shown.Setup().Players) {
		l.status.Match = shown
	}
}
