package live

import (
	"cmp"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
)

// Terms are what the creator of a match decides.
type Terms struct {
	// Setup has the player's name, and marks the friend's seat Elsewhere.
	Setup game.Record
	// Marks shows the threats to both.
	Marks bool
	// Server is the site that is to keep the room. Without one the match is direct.
	Server string
}

// Host creates a match, and waits in it for a friend.
func Host(terms Terms, options Options) (*Link, error) {
	own, err := match.New(terms.Setup, nil)
	if err != nil {
		return nil, err
	}
	t := ticket{
		Version: ticketVersion, Invitation: Invitation{Site: terms.Server, Key: randomBytes(secretSize)},
		Secret: randomBytes(secretSize), Marks: terms.Marks, Creating: true,
	}
	if canHost && t.Invitation.Direct() {
		t.Hosting, t.Invitation.HostKey = newHosting()
	}
	slot, _ := slots(t.Invitation.ID())
	t.Slot = cmp.Or(options.Slot, slot)
	friend, _ := match.FriendSeat(own.Setup())
	t.Name = own.Setup().Players[1-friend].Name
	setup := match.Named(match.Seated(match.Terms(own.Setup()), 1-friend), 1-friend, t.Name)
	setup.ID = t.Invitation.ID()

	l := newLink(t, options)
	if l.confirmed, err = match.New(setup, nil); err != nil {
		return nil, err
	}
	l.ticket.Setup = l.confirmed.Setup().JSON()
	l.status = Status{Match: l.confirmed, Marks: t.Marks, Creating: true, Seated: true, Open: true, OpenSeat: friend}
	if err := l.start(); err != nil {
		return nil, err
	}
	return l, nil
}

// HostAgain goes on with the match whose ticket has the options' Slot. It waits to find out, and reports
// false if there is none, or another program is playing it.
func HostAgain(options Options) (*Link, bool) {
	if l := readTicket(options.Slot, options); l != nil && !l.ticket.Invitation.Direct() {
		if s := l.runErrand(l.ctx); s.State == Failed || s.Seated && s.Present[1-s.friend()] {
			return nil, false
		}
	}
	l := readTicket(options.Slot, options)
	return l, l != nil && l.start() == nil
}

// Join goes to the room of an invitation as a watcher, who may then Sit. If these files
// have taken a seat by it before, or it is the link of a seat, the player has that seat.
func Join(inv Invitation, options Options) *Link {
	host, slot := slots(inv.ID())
	if inv.Creator {
		slot = host
	}
	l := readTicket(slot, options)
	if l == nil || inv.Seat != nil && !l.status.Seated {
		l = newLink(ticket{Version: ticketVersion, Slot: slot, Invitation: inv, Secret: inv.Seat}, options)
		l.ticket.Invitation.Seat, l.ticket.Invitation.Creator = nil, false
	}
	l.ticket.Invitation.Addresses = union(inv.Addresses, l.ticket.Invitation.Addresses)
	return l.resume()
}

// Open returns the link of a listed match.
func Open(listed Listed, options Options) (*Link, bool) {
	l := readTicket(listed.slot, options)
	if l == nil {
		return nil, false
	}
	return l.resume(), true
}

// Resume opens the link of a stored match again. It reports false for one that has no room, or has had its rematch.
func Resume(stored game.Record, options Options) (*Link, bool) {
	friend, _ := match.FriendSeat(stored)
	host, guest := slots(stored.ID)
	for _, slot := range []string{host, guest} {
		l := readTicket(slot, options)
		if l != nil && l.status.Seated && l.confirmed.Record().ID == stored.ID && l.confirmed.Record().Players[friend].Elsewhere {
			return l.resume(), true
		}
	}
	return nil, false
}

// AwaitRoom waits for the first try to reach the room. If that leaves it unknown whether the match
// exists, it discards the link and says why.
func (l *Link) AwaitRoom() error {
	<-l.firstTry
	s := l.Status()
	if !s.Creating {
		l.options.Files.Flush()
		return nil
	}
	l.Discard()
	return cmp.Or(s.Err, ErrNoServer)
}

// resume is start, with any error in the status.
func (l *Link) resume() *Link {
	if err := l.start(); err != nil {
		l.status.State, l.status.Err = Failed, err
	}
	return l
}

// start opens the room if it is this side's, and goes there until the link is closed.
func (l *Link) start() (err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.ticket.Invitation.Direct() && l.options.Network == nil:
		err = ErrUnreachable
	case canHost && l.ticket.Hosting != nil:
		err = l.listen()
	}
	if err != nil {
		l.stop()
		return err
	}
	l.ticket.Robot = l.options.Robot
	l.keepTicket()
	l.work.Go(l.keepConnected)
	return nil
}
