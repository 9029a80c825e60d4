package live

import (
	"context"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/lattice/usererr"
)

const (
	// dialLimit is how long an address may take to answer, and answerLimit the room, to anything but the first request.
	dialLimit, answerLimit = 8 * time.Second, 6 * time.Second
	// The pause between tries doubles from the first of these to the second.
	shortestPause, longestPause = 100 * time.Millisecond, 3 * time.Second
	// maxQueued is how many requests may wait for a room that does not read.
	maxQueued = 32
)

// connection is one unbroken stretch of a link. Its fields belong to the link's lock.
type connection struct {
	end   context.CancelFunc
	queue chan protocol.Request
	// overdue, if not nil, ends the connection unless the room answers first.
	overdue *time.Timer
}

// send queues a request. With no connection it does nothing.
func (c *connection) send(r protocol.Request) {
	if c == nil {
		return
	}
	select {
	case c.queue <- r:
	default:
		c.end()
	}
	if c.overdue == nil && r.Type != protocol.Pong {
		c.overdue = time.AfterFunc(answerLimit, c.end)
	}
}

func (c *connection) answered() {
	if c.overdue != nil {
		c.overdue.Stop()
		c.overdue = nil
	}
}

// keepConnected makes the connection again whenever it ends, until the link is closed or fails.
func (l *Link) keepConnected() {
	for pause := shortestPause; l.ctx.Err() == nil; pause = min(2*pause, longestPause) {
		before := l.Status().Match
		l.dropped(l.connect(l.ctx))
		if l.Status().Match != before {
			pause = shortestPause
		}
		select {
		case <-time.After(pause/2 + rand.N(pause/2)): // so that a server's players do not all come back at once
		case <-l.retry:
		case <-l.ctx.Done():
		}
	}
}

// connect runs one connection to the room, and says why it has ended.
func (l *Link) connect(ctx context.Context) error {
	ctx, end := context.WithCancel(ctx)
	defer end()
	conn, err := l.dial(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	c := &connection{end: end, queue: make(chan protocol.Request, maxQueued)}
	c.queue <- l.firstRequest()
	l.work.Go(func() { l.write(ctx, conn, c) })
	for more := true; more; {
		message, err := protocol.Receive(ctx, conn, protocol.MaxReply)
		if errors.Is(err, match.ErrTooLong) {
			return broken(err)
		}
		if err == nil {
			more, err = l.receive(c, message)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *Link) write(ctx context.Context, conn match.Conn, c *connection) {
	defer c.end()
	for {
		select {
		case r := <-c.queue:
			if r.Type == protocol.Create || r.Type == protocol.Sit {
				l.options.Files.Flush() // the secret, without which the seat would be lost
			}
			if protocol.Send(conn, r) != nil {
				<-ctx.Done() // the reader may still find out why
			}
		case <-ctx.Done():
			return
		}
	}
}

// firstRequest asks for the whole log, since the room's holds even if it has gone another way.
func (l *Link) firstRequest() protocol.Request {
	l.mu.Lock()
	defer l.mu.Unlock()
	t := l.ticket
	r := protocol.Request{Type: protocol.Open, Version: protocol.Version, Key: hex.EncodeToString(t.Invitation.Key), Secret: hex.EncodeToString(t.Secret)}
	switch {
	case t.Creating:
		friend, _ := match.FriendSeat(l.confirmed.Setup())
		r.Type, r.Name, r.Seat, r.Marks, r.Setup = protocol.Create, t.Name, 2-friend, t.Marks, match.Terms(l.confirmed.Setup()).JSON()
	case l.errand && l.status.Seated && t.Unsent == nil:
		r.Type = protocol.Look
	}
	return r
}

func (l *Link) dial(ctx context.Context) (match.Conn, error) {
	if canHost && l.hall != nil {
		return l.enterOwnRoom(), nil
	}
	ctx, cancel := context.WithTimeout(ctx, dialLimit)
	defer cancel()
	inv := l.Invitation()
	if inv.Direct() {
		return dialHost(ctx, l.options.Network, inv)
	}
	conn, err := l.options.Dial(ctx, inv.Site)
	if refusal, ok := errors.AsType[*protocol.Error](err); ok {
		return nil, usererr.New("%w: %s", ErrRefused, refusal.Message)
	}
	if err != nil {
		return nil, usererr.New("%w at %s: %w", ErrNoServer, inv.Site, err)
	}
	return conn, nil
}

// dialHost tries all of an invitation's addresses at once, and keeps the first at which the host proves itself.
func dialHost(ctx context.Context, network match.Network, inv Invitation) (first match.Conn, err error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	answers := make(chan match.Conn)
	for _, address := range inv.Addresses {
		go func() {
			conn, _ := network.Dial(ctx, address, inv.HostKey) // it may be on another network, so one failure tells little
			answers <- conn
		}()
	}
	for range inv.Addresses {
		switch conn := <-answers; {
		case conn == nil:
		case first == nil:
			first = conn
			cancel()
		default:
			conn.Close()
		}
	}
	if first == nil {
		return nil, usererr.New("%w at %s", ErrUnreachable, strings.Join(inv.Addresses, ", "))
	}
	return first, nil
}

// dropped notes the end of a connection.
func (l *Link) dropped(err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.current = nil; l.ctx.Err() != nil {
		return
	}
	s := &l.status
	is := func(causes ...error) bool {
		return slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) })
	}
	s.State, s.Err, s.Present = Lost, nil, [2]bool{}
	switch {
	case is(ErrBroken, ErrVersion, ErrTaken, ErrGone), is(ErrRefused) && s.Creating:
		s.State, s.Err = Failed, err
		if s.Creating || is(ErrGone) && !s.Playing() { // there is no match to come back to
			l.dropTicket()
		}
		l.keepTicket()
		l.stop()
	case is(ErrUnreachable, ErrNoServer, ErrRefused):
		s.Err = err
	}
	l.tried()
	l.options.Wake()
}
