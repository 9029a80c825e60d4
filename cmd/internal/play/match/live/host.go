package live

import (
	"context"
	"crypto/ed25519"
	"crypto/subtle"
	"fmt"
	"net/netip"
	"slices"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// maxGreetings is how many connections may be waiting to say who they are.
const maxGreetings = 32

// Host listens for a guest to take the seat that a set-up marks Elsewhere.
func Host(setup game.Record, options Options) (*Link, error) {
	seed := randomBytes(ed25519.SeedSize)
	key := ed25519.NewKeyFromSeed(seed).Public().(ed25519.PublicKey)
	l := newLink(ticket{Version: version, Seed: seed, Invitation: Invitation{HostKey: key, Secret: randomBytes(secretSize)}}, nil, options)
	m, err := match.New(liveSetup(setup, ""), nil)
	if err != nil {
		return nil, err
	}
	l.offered = m.Setup()
	if err := l.listen(); err != nil {
		return nil, err
	}
	return l, nil
}

// HostAgain goes on with the match whose ticket has the options' Name. It reports false if
// there is none, or its address is in use.
func HostAgain(options Options) (*Link, bool) {
	t, m, ok := readTicket(options.Files, options.Name)
	if !ok || !t.hosts() {
		return nil, false
	}
	l := newLink(t, m, options)
	return l, l.listen() == nil
}

// listen takes guests until the link is closed, and puts in the invitation where.
func (l *Link) listen() (err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	home, others := l.options.Network.Addresses()
	var bound netip.AddrPort
	for _, address := range listenChoices(l.options.Listen, l.ticket.Listen, home, others) {
		if bound, err = l.listenAt(address); err == nil {
			break
		}
	}
	if err != nil {
		return err
	}
	l.ticket.Listen, l.ticket.Invitation.Addresses = bound.String(), reachedAt(bound, home, others)
	for _, typed := range l.ticket.Added {
		_ = l.add(typed) // the match goes on at its other addresses
	}
	return nil
}

// Add puts an address that the player has typed in the invitation, as Invitation.Via does. If it is one
// of this computer's, as on a VPN, the host listens there too, unless Options.Listen names a host.
func (l *Link) Add(typed string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.add(typed)
	if err == nil && typed != "" {
		l.ticket.Added = union([]string{typed}, l.ticket.Added)
	}
	return err
}

func (l *Link) add(typed string) error {
	inv, err := l.ticket.Invitation.Via(typed)
	if err != nil || slices.Contains(l.ticket.Invitation.Addresses, inv.Addresses[0]) {
		return err
	}
	address, _ := netip.ParseAddrPort(inv.Addresses[0]) // a name is none of this computer's addresses
	_, others := l.options.Network.Addresses()
	if asked, _ := split(l.options.Listen); asked == "" && slices.Contains(others, address.Addr()) {
		if _, err := l.listenAt(address.String()); err != nil {
			return err
		}
	}
	l.ticket.Invitation = inv
	return nil
}

// listenAt greets every connection by itself, so that none can keep the guest waiting. The caller holds the lock.
func (l *Link) listenAt(address string) (netip.AddrPort, error) {
	listener, err := l.options.Network.Listen(address, ed25519.NewKeyFromSeed(l.ticket.Seed))
	if err != nil {
		return netip.AddrPort{}, usererr.New("cannot host: %w", err)
	}
	l.listeners = append(l.listeners, listener)
	l.work.Go(func() {
		var greetings [maxGreetings]context.CancelFunc
		for n := 0; ; n = (n + 1) % maxGreetings {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			if oldest := greetings[n]; oldest != nil {
				oldest()
			}
			ctx, cancel := context.WithCancel(l.ctx)
			greetings[n] = cancel
			l.work.Go(func() { l.serve(ctx, conn) })
		}
	})
	return listener.Address(), nil
}

// serve runs one connection, which has until ctx ends to say who it is. One that lacks the secret changes nothing.
func (l *Link) serve(ctx context.Context, conn match.Conn) {
	h, err := receive[hello](ctx, conn, lineLimit, greetingLimit)
	answer := l.admit(h, err)
	if answer.Setup != nil {
		l.options.Files.Flush() // the guest's token
	}
	if answer.Version == 0 || send(conn, answer) != nil || answer.Refused != "" {
		conn.Close()
		return
	}
	l.exchange(conn, h.At)
}

// admit gives the open seat to the first guest, and lets only that one in again. A stranger's answer is zero.
func (l *Link) admit(h hello, unreadable error) welcome {
	l.mu.Lock()
	defer l.mu.Unlock()
	invited := subtle.ConstantTimeCompare(h.Secret, l.ticket.Invitation.Secret) == 1
	switch {
	case h.Version != version && h.Version != 0: // whatever else its hello holds
		if invited && l.status.State != Linked {
			l.setState(Lost, ErrVersion)
		}
		return welcome{Version: version, Refused: refusedVersion}
	case unreadable != nil || h.Version != version || !invited || len(h.Token) != secretSize || l.ctx.Err() != nil:
		return welcome{}
	case l.status.Match == nil:
		seat, _ := match.FriendSeat(l.offered)
		if l.begin(match.Named(l.offered, seat, fmt.Sprintf("%.*s", game.MaxPlayerName, textfile.Printable(h.Name)))) != nil {
			return welcome{}
		}
		l.ticket.Token = h.Token
		l.publish()
	case subtle.ConstantTimeCompare(h.Token, l.ticket.Token) != 1:
		return welcome{Version: version, Refused: refusedTaken}
	}
	return welcome{Version: version, Setup: l.ticket.Setup, At: len(l.status.Match.Log())}
}
