package live

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/lattice/usererr"
)

const (
	// dialLimit is how long an address may take to answer.
	dialLimit = 8 * time.Second
	// The pause between tries doubles from the first of these to the second.
	shortestPause, longestPause = 100 * time.Millisecond, 2 * time.Second
)

// Join dials the host of an invitation, under a name that may be empty. If these files have
// been used to join it before, that match goes on.
func Join(inv Invitation, name string, options Options) *Link {
	t, m, known := readTicket(options.Files, ticketName(inv.id(), false))
	if known && bytes.Equal(t.Invitation.HostKey, inv.HostKey) {
		t.Invitation.Addresses = union(inv.Addresses, t.Invitation.Addresses)
	} else {
		t, m = ticket{Version: version, Invitation: inv, Token: randomBytes(secretSize)}, nil
	}
	l := newLink(t, m, options)
	l.work.Go(func() { l.keepDialling(name) })
	return l
}

// keepDialling makes the connection again whenever it ends, until the link is closed or fails.
func (l *Link) keepDialling(name string) {
	for pause := shortestPause; l.ctx.Err() == nil; pause = min(2*pause, longestPause) {
		before := l.Status().Match
		if err := l.connect(name); err != nil {
			l.mu.Lock()
			l.dropped(err)
			l.mu.Unlock()
		}
		if l.Status().Match != before {
			pause = shortestPause
		}
		select {
		case <-time.After(pause):
		case <-l.ctx.Done():
		}
	}
}

// connect runs one connection to the host, or says why it was not let in.
func (l *Link) connect(name string) error {
	conn, err := dial(l.ctx, l.options.Network, l.Invitation())
	if err != nil {
		return err
	}
	w, err := l.greet(conn, name)
	if err != nil {
		conn.Close()
		return err
	}
	l.exchange(conn, w.At)
	return nil
}

func (l *Link) greet(conn match.Conn, name string) (welcome, error) {
	l.mu.Lock()
	if l.ctx.Err() == nil {
		l.keepTicket()
	}
	t := l.ticket
	l.mu.Unlock()
	l.options.Files.Flush() // the token, since the host will admit no other

	name = fmt.Sprintf("%.*s", game.MaxPlayerName, name)
	if err := send(conn, hello{Version: version, Secret: t.Invitation.Secret, Token: t.Token, Name: name, At: len(t.Log)}); err != nil {
		return welcome{}, err
	}
	w, err := receive[welcome](l.ctx, conn, welcomeLimit, greetingLimit)
	switch {
	case w.Version != version && (err == nil || w.Version != 0):
		return w, ErrVersion
	case err != nil:
		return w, err
	case w.Refused == refusedBusy:
		return w, ErrBusy
	case w.Refused != "":
		return w, ErrTaken
	case t.Setup != nil: // a guest who comes back keeps the set-up that it has
		return w, nil
	}
	if err := l.takeSeat(w.Setup); err != nil {
		return w, broken(err)
	}
	return w, nil
}

// takeSeat takes the open seat in the host's set-up.
func (l *Link) takeSeat(sent []byte) error {
	setup, _, err := game.ReadRecord("the match", bytes.NewReader(sent))
	if err != nil {
		return err
	}
	seat, ok := match.FriendSeat(setup)
	if !ok {
		return usererr.New("the match has no open seat")
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if err = l.begin(match.Seated(setup, seat)); err == nil && l.ctx.Err() == nil {
		l.publish()
	}
	return err
}

// dial tries all of an invitation's addresses at once, and keeps the first at which the host proves itself.
func dial(ctx context.Context, network match.Network, inv Invitation) (first match.Conn, err error) {
	ctx, cancel := context.WithTimeout(ctx, dialLimit)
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
