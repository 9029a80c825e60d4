// Package live links two copies of the program for a match, with no server between them.
//
// The host listens, and the guest dials it. The invitation pins the host's key and holds a secret that
// admits one guest. Each side tells the other its log and merges what it is told. An act is on disk before
// it is sent. A link that drops is made again.
package live

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"sync"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice/usererr"
)

// State says how a link stands.
type State uint8

// The states of a link.
const (
	// Opening: the host waits for its guest, or the guest makes its first try.
	Opening State = iota
	// Linked: both sides are there.
	Linked
	// Lost: the other side is not there now. The link goes on trying.
	Lost
	// Failed: the link has stopped, and takes no more moves.
	Failed
)

// The causes of a link that is lost or has failed.
var (
	ErrUnreachable = usererr.New("the host cannot be reached")
	ErrBusy        = usererr.New("another copy of Tetrad is playing this seat")
	ErrTaken       = usererr.New("somebody else has used this invitation")
	ErrVersion     = usererr.New("the other side has another version of live play; both need the same version of Tetrad")
	ErrBroken      = usererr.New("the other side broke the rules")
)

var (
	errStale  = usererr.New("the position has changed")
	errNotNow = usererr.New("that cannot be offered now")
)

// Options say how a link is run.
type Options struct {
	// Files is where its ticket is kept.
	Files   *store.Store
	Network match.Network
	// Listen is where a host listens: HOST, :PORT, both or neither. The default is its address on the home network.
	Listen string
	// Wake is called, from any goroutine, when there is a new Status. It must not block.
	Wake func()
	// Name, if not empty, is the name of the ticket in place of the match's own.
	Name string
}

// Status is a link at one moment. Two are equal if nothing has happened between them.
type Status struct {
	State State
	// Err says why the link has failed or, if that is known, why it is lost.
	Err error
	// Match is nil until the two sides have met.
	Match *match.Match
	match.Offers
	// Delivered says that the other side has every act.
	Delivered bool
}

// Finished reports whether the match is over, and both sides know it.
func (s Status) Finished() bool { return s.Delivered && s.Match.Over() }

// Link is one side of a live match. Only Wait waits for the disk or the network.
type Link struct {
	options Options
	ctx     context.Context
	cancel  context.CancelFunc
	work    sync.WaitGroup
	// offered is the set-up that a host has for its guest.
	offered game.Record

	mu        sync.Mutex
	ticket    ticket
	status    Status
	listeners []match.Listener
	// current is the latest connection to the other side.
	current *connection
}

func newLink(t ticket, m *match.Match, options Options) *Link {
	options.Name = cmp.Or(options.Name, ticketName(t.Invitation.id(), t.hosts()))
	l := &Link{options: options, ticket: t, status: Status{Match: m, Offers: match.Offers{Mine: t.Offer}}}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	return l
}

// Resume opens the link of a stored match again. It reports false for one that is not live, or has had its rematch,
// and where there is no network.
func Resume(stored game.Record, options Options) (*Link, bool) {
	if options.Network == nil {
		return nil, false
	}
	friend, _ := match.FriendSeat(stored)
	for _, host := range []bool{true, false} {
		t, m, _ := readTicket(options.Files, ticketName(match.FirstID(stored.ID), host))
		if m == nil || m.Record().ID != stored.ID || !m.Record().Players[friend].Elsewhere {
			continue
		}
		l := newLink(t, m, options)
		if !host {
			l.work.Go(func() { l.keepDialling("") })
		} else if err := l.listen(); err != nil {
			l.setState(Failed, err)
		}
		return l, true
	}
	return nil, false
}

// Status returns how the link and its match stand.
func (l *Link) Status() Status {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.status
}

// Hosting reports whether this side is the host.
func (l *Link) Hosting() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.ticket.hosts()
}

// Hosts reports whether this side is the host of an invitation.
func (l *Link) Hosts(inv Invitation) bool {
	return l.Hosting() && bytes.Equal(l.Invitation().HostKey, inv.HostKey)
}

// Invitation returns the invitation to this match.
func (l *Link) Invitation() Invitation {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.ticket.Invitation
}

// Play makes this side's move, unless the match has gone on from the one that the player saw.
// If the link is lost, the move is sent once it is back.
func (l *Link) Play(seen *match.Match, move game.Move) error {
	return l.change(seen, func(s *Status) error {
		next, err := seen.Play(move)
		if err == nil {
			s.advance(next)
		}
		return err
	})
}

// Offer makes this side's offer, unless the match has gone on from the one that the player saw.
func (l *Link) Offer(seen *match.Match, offer match.Act) error {
	return l.change(seen, func(s *Status) error {
		if s.Mine != "" || !s.allows(offer) {
			return errNotNow
		}
		s.Mine = offer
		return s.settle()
	})
}

func (l *Link) change(seen *match.Match, change func(*Status) error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil || seen == nil || seen != l.status.Match {
		return errStale
	}
	err := change(&l.status)
	if err == nil {
		l.publish()
	}
	return err
}

// publish passes a change of the match on to the disk, the other side and the screen. The caller holds the lock.
func (l *Link) publish() {
	l.keepTicket()
	if l.current != nil {
		l.current.nudge()
	}
	l.options.Wake()
}

// Close stops listening or dialling, and hangs up. The status changes no more, and the match can be resumed.
func (l *Link) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stop()
}

// Discard is Close for good: the match is over, or goes on by message.
func (l *Link) Discard() {
	l.Close()
	l.options.Files.KeepTicket(l.options.Name, nil)
}

// Wait returns once a closed link has sent its last message.
func (l *Link) Wait() { l.work.Wait() }

func (l *Link) stop() {
	l.cancel()
	for _, listener := range l.listeners {
		listener.Close()
	}
}

// setState leaves a link alone once it has stopped. The caller holds the lock.
func (l *Link) setState(state State, err error) {
	if l.ctx.Err() != nil {
		return
	}
	l.status.State, l.status.Err = state, err
	if l.options.Wake(); state == Failed {
		l.stop()
	}
}

// dropped notes the end of a connection. The caller holds the lock.
func (l *Link) dropped(err error) {
	switch {
	case errors.Is(err, ErrBroken), errors.Is(err, ErrTaken), errors.Is(err, ErrVersion), errors.Is(err, ErrBusy):
		l.setState(Failed, err)
	case errors.Is(err, ErrUnreachable):
		l.setState(Lost, err)
	default:
		l.setState(Lost, nil)
	}
}

func randomBytes(n int) []byte {
	b := make([]byte, n)
	_, _ = rand.Read(b) // it never fails
	return b
}
