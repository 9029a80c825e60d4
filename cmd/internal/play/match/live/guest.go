package live

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"crypto/tls"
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
		t.Invitation.Addresses = merge(inv.Addresses, t.Invitation.Addresses)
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
		at := l.Status().At
		l.dropped(l.visit(name))
		if l.Status().At != at {
			pause = shortestPause
		}
		select {
		case <-time.After(pause):
		case <-l.ctx.Done():
		}
	}
}

// visit runs one connection to the host, and returns why it ended.
func (l *Link) visit(name string) error {
	inv := l.Invitation()
	c, err := dial(l.ctx, inv)
	if err != nil {
		return err
	}
	defer c.cut()
	stopCutting := context.AfterFunc(l.ctx, c.cut)
	defer stopCutting()
	l.save() // the token, since the host will admit no other

	_ = c.SetDeadline(time.Now().Add(greetingLimit)) // only a closed connection refuses, and so does the write
	greeting := hello{Version: version, Secret: inv.Secret, Token: l.ticket.Token, Name: fmt.Sprintf("%.*s", game.MaxPlayerName, name), At: l.Status().At}
	if err := send(c, greeting); err != nil {
		return err
	}
	w, err := receive[welcome](c.in, welcomeLimit)
	switch {
	case w.Version != version && (err == nil || w.Version != 0):
		return ErrVersion
	case err != nil:
		return err
	case w.Refused == refusedBusy:
		return ErrBusy
	case w.Refused != "":
		return ErrTaken
	}
	if err := l.sitDown(w.Setup); err != nil {
		return broken(err)
	}
	if l.save(); !stopCutting() {
		return l.ctx.Err()
	}
	return l.talk(c, w.At)
}

// sitDown takes the open seat in the host's set-up. A guest who comes back keeps the set-up that it has.
func (l *Link) sitDown(sent []byte) error {
	if l.Status().Position != nil {
		return nil
	}
	setup, err := game.ReadRecord("the match", bytes.NewReader(sent))
	if err != nil {
		return err
	}
	if _, ok := match.FriendSeat(setup); !ok {
		return usererr.New("the match has no open seat")
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.begin(match.Accept(setup, ""))
}

// dial tries all of an invitation's addresses at once, and keeps the first at which the host proves itself.
func dial(ctx context.Context, inv Invitation) (connection, error) {
	ctx, cancel := context.WithTimeout(ctx, dialLimit)
	defer cancel()
	dialer, answers := tls.Dialer{Config: guestConfig(inv.HostKey)}, make(chan *tls.Conn)
	for _, address := range inv.Addresses {
		go func() {
			conn, _ := dialer.DialContext(ctx, "tcp", address) // most addresses are on other networks, so one's failure tells little
			secure, _ := conn.(*tls.Conn)
			answers <- secure
		}()
	}
	var first *tls.Conn
	for range inv.Addresses {
		switch conn := <-answers; {
		case conn == nil:
		case first == nil:
			first = conn
			cancel()
		default:
			_ = conn.NetConn().Close() // it was never used
		}
	}
	if first == nil {
		return connection{}, usererr.New("%w at %s", ErrUnreachable, strings.Join(inv.Addresses, ", "))
	}
	return newConnection(first), nil
}

// guestConfig trusts the holder of one key, and no authority.
func guestConfig(hostKey ed25519.PublicKey) *tls.Config {
	return &tls.Config{
		MinVersion:         tls.VersionTLS13,
		InsecureSkipVerify: true, // VerifyConnection takes the place of the usual checks
		VerifyConnection: func(state tls.ConnectionState) error {
			if !hostKey.Equal(state.PeerCertificates[0].PublicKey) {
				return usererr.New("it is not the host of the invitation")
			}
			return nil
		},
	}
}
