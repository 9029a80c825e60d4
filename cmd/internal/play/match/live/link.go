// Package live links two copies of the program for a match of Align, with no server between them.
//
// The host listens, and the guest dials it over TLS 1.3. The invitation pins the host's key and holds
// a secret that admits one guest. Each side keeps the same log of moves, checks every one by the
// rules, and has it on disk before it shows or sends it. A link that drops is made again, and each
// side then sends what the other lacks.
package live

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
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
	// Failed: trying again would not help.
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

var errStale = usererr.New("the position has changed")

// Options say how a link is run.
type Options struct {
	// Files is where its ticket is kept.
	Files *store.Store
	// Wake is called, from any goroutine, when there is a new Status.
	Wake func()
	// Name, if not empty, is the name of the ticket in place of the match's own.
	Name string
}

// Status is a link at one moment. It tells only of moves that are on disk.
type Status struct {
	State State
	// Err says why the link has failed or, if that is known, why it is lost.
	Err error
	// Record is the present match, and Position where it stands. That is nil until the two sides have met.
	Record   game.Record
	Position game.State
	// At identifies the position, so that a move or an offer cannot land in a later one.
	At int
	// MyTurn says that this side is to move.
	MyTurn bool
	// Delivered says that the other side has every move.
	Delivered bool
	// Undo is the offer that would take back this side's last move. It is empty if that cannot be made now.
	Undo Offer

	mine, theirs Offer
}

// Asked returns the other side's offer that waits for an answer, if there is one.
func (s Status) Asked() (Offer, bool) {
	return s.theirs, s.mine == noOffer && s.theirs != noOffer && s.theirs != Refusal
}

// Offered reports whether this side has made an offer that may still come about.
func (s Status) Offered() bool { return s.mine != noOffer && s.mine != Refusal && !s.Declined() }

// Declined reports whether this side's offer was turned down, or crossed with another.
func (s Status) Declined() bool {
	return s.mine != noOffer && s.mine != Refusal && s.theirs != noOffer && s.theirs != s.mine
}

// Same reports whether nothing has happened between two statuses.
func (s Status) Same(other Status) bool {
	return s.State == other.State && s.At == other.At && s.Delivered == other.Delivered && s.mine == other.mine && s.theirs == other.theirs
}

// Finished reports whether the match is over, and both sides know it.
func (s Status) Finished() bool { return s.Position != nil && s.Position.Over() && s.Delivered }

// Link is one side of a live match. Its methods belong to one goroutine.
type Link struct {
	options Options
	ctx     context.Context
	cancel  context.CancelFunc
	work    sync.WaitGroup
	// outbox holds a signal when there may be something to send.
	outbox chan struct{}
	// saving keeps the writes of the ticket in order, and guards written.
	saving  sync.Mutex
	written progress

	mu     sync.Mutex
	ticket ticket
	match  *state
	state  State
	err    error
	// peerAt is the length of the other side's log, as last heard, or -1.
	peerAt int
	// kept and keptLog are the match as it is on disk.
	kept    Status
	keptLog []string
}

// progress is all that changes in a ticket while its link is open.
type progress struct {
	admitted, begun bool
	at              int
	offer           Offer
}

func newLink(t ticket, m *state, options Options) *Link {
	options.Name = cmp.Or(options.Name, ticketName(t.Invitation.id(), t.hosts()))
	l := &Link{options: options, outbox: make(chan struct{}, 1), ticket: t, match: m, peerAt: -1}
	l.ctx, l.cancel = context.WithCancel(context.Background())
	l.kept, l.keptLog = l.snapshot()
	return l
}

// Resume opens the link of a stored match again. It reports false for one that is not live, or has had its rematch.
func Resume(stored game.Record, options Options) (*Link, bool) {
	friend, _ := match.FriendSeat(stored)
	for _, host := range []bool{true, false} {
		t, m, _ := readTicket(options.Files, ticketName(seriesOf(stored.ID), host))
		if m == nil || m.session.Setup().ID != stored.ID || !m.session.Setup().Players[friend].Elsewhere {
			continue
		}
		l := newLink(t, m, options)
		if !host {
			l.work.Go(func() { l.keepDialling("") })
		} else if err := l.listen(t.Listen); err != nil {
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
	s := l.kept
	s.State, s.Err, s.Delivered = l.state, l.err, l.peerAt >= s.At
	return s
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

// Play makes this side's move in the position of a Status. If the link is lost, the move is sent once it is back.
func (l *Link) Play(at int, move game.Move) error {
	return l.change(at, func(m *state) error { return m.add(string(move), true) })
}

// Offer proposes an undo or a rematch in the position of a Status. To accept an offer is to make the same.
func (l *Link) Offer(at int, offer Offer) error {
	return l.change(at, func(m *state) error { return m.offer(offer) })
}

func (l *Link) change(at int, change func(*state) error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.match == nil || l.ticket.Token == nil || at != len(l.match.log) {
		return errStale
	}
	err := change(l.match)
	if err == nil {
		l.work.Go(l.save)
	}
	return err
}

// Close stops listening or dialling, and hangs up. The match can be resumed.
func (l *Link) Close() {
	l.cancel()
	l.work.Wait()
}

// Discard is Close for good: the match is over, or goes on by message.
func (l *Link) Discard() {
	l.Close()
	l.options.Files.DropTicket(l.options.Name)
}

// snapshot returns the match's part of a Status, and the log. The caller holds the lock.
func (l *Link) snapshot() (Status, []string) {
	m := l.match
	if m == nil || l.ticket.Token == nil {
		return Status{}, nil
	}
	s := Status{
		Record: m.session.Record(), Position: m.session.State(), At: len(m.log),
		MyTurn: m.myTurn() && !m.session.Over(), mine: m.mine, theirs: m.theirs,
	}
	if s.Record.Redo = nil; m.mine == noOffer && m.theirs == noOffer && m.possible(m.undo()) {
		s.Undo = m.undo()
	}
	return s, m.log
}

// save puts the match on disk, and only then lets it be shown and sent. So a side that is
// killed has never told the other of a move or an offer which it no longer knows.
func (l *Link) save() {
	l.saving.Lock()
	defer l.saving.Unlock()
	l.mu.Lock()
	t := l.ticket
	status, log := l.snapshot()
	l.mu.Unlock()

	if now := (progress{t.Token != nil, t.Setup != nil, len(log), status.mine}); now != l.written {
		t.Log, t.Offer, l.written = log, status.mine, now
		data, _ := json.Marshal(t) // it holds only text, numbers and our own JSON
		l.options.Files.KeepTicket(l.options.Name, data)
	}

	l.mu.Lock()
	l.kept, l.keptLog = status, log
	l.mu.Unlock()
	select {
	case l.outbox <- struct{}{}:
	default:
	}
	l.options.Wake()
}

// begin takes the set-up that the two sides have agreed on. The caller holds the lock.
func (l *Link) begin(setup game.Record) error {
	m, err := newMatch(terms(setup, l.ticket.Invitation.id()), nil)
	if err == nil {
		l.match, l.ticket.Setup = m, m.first.JSON()
	}
	return err
}

// setState never leaves Failed, in which the link stops its work.
func (l *Link) setState(state State, err error) {
	l.mu.Lock()
	if l.state != Failed {
		l.state, l.err = state, err
	}
	l.mu.Unlock()
	if state == Failed {
		l.cancel()
	}
	l.options.Wake()
}

// dropped notes the end of a connection.
func (l *Link) dropped(err error) {
	switch {
	case errors.Is(err, ErrBroken), errors.Is(err, ErrTaken), errors.Is(err, ErrVersion):
		l.setState(Failed, err)
	case errors.Is(err, ErrUnreachable), errors.Is(err, ErrBusy):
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
