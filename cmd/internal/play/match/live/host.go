package live

import (
	"context"
	"crypto/ed25519"
	"crypto/subtle"
	"encoding/hex"
	"net/netip"
	"runtime"
	"slices"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/play/match/room"
	"tetrad/lattice/usererr"
)

// canHost is a constant so that the web app, which cannot listen, is built without the room and its keys.
const canHost = runtime.GOOS != "js"

// maxGreetings is how many connections may be waiting to say what they want.
const maxGreetings = 32

func newHosting() (*hosting, ed25519.PublicKey) {
	seed := randomBytes(ed25519.SeedSize)
	return &hosting{Seed: seed}, ed25519.NewKeyFromSeed(seed).Public().(ed25519.PublicKey)
}

// listen opens the room to guests until the link is closed, and puts in the invitation where. The caller holds the lock.
func (l *Link) listen() (err error) {
	l.hall = room.NewHall(room.Options{Store: ticketStore{l}})
	h := l.ticket.Hosting
	home, others := l.options.Network.Addresses()
	var bound netip.AddrPort
	for _, address := range listenChoices(l.options.Listen, h.Listen, home, others) {
		if bound, err = l.listenAt(address); err == nil {
			break
		}
	}
	if err != nil {
		return err
	}
	h.Listen, l.ticket.Invitation.Addresses = bound.String(), reachedAt(bound, home, others)
	for _, typed := range h.Added {
		_ = l.add(typed) // the match goes on at its other addresses
	}
	return nil
}

// Add puts an address that the player has typed in a direct host's invitation, as Invitation.Via does. If it is one
// of this computer's, as on a VPN, the host listens there too, unless Options.Listen names a host.
func (l *Link) Add(typed string) error {
	if typed == "" || !canHost {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	err := l.add(typed)
	if h := l.ticket.Hosting; err == nil {
		h.Added = union([]string{typed}, h.Added)
		l.keepTicket()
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
	listener, err := l.options.Network.Listen(address, ed25519.NewKeyFromSeed(l.ticket.Hosting.Seed))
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
			l.work.Go(func() { l.serve(ctx, conn, protocol.MaxRequest) })
		}
	})
	return listener.Address(), nil
}

// enterOwnRoom returns the host's own connection, which is like any other but that it may bring a board.
func (l *Link) enterOwnRoom() match.Conn {
	near, far := match.Pipe()
	l.work.Go(func() { l.serve(l.ctx, far, protocol.MaxReply) })
	return near
}

// serve runs one connection, which has until greeting ends to say what it wants.
func (l *Link) serve(greeting context.Context, conn match.Conn, limit int) {
	defer conn.Close()
	message, err := protocol.Receive(greeting, conn, limit)
	if err != nil {
		return
	}
	first, err := protocol.ParseRequest(message)
	if key := hex.EncodeToString(l.Invitation().Key); err == nil && subtle.ConstantTimeCompare([]byte(first.Key), []byte(key)) != 1 {
		err = protocol.Errorf(protocol.NotFound, "this host has one match, and that is not its key")
	}
	if err != nil {
		_ = protocol.Refuse(conn, err) // it is hanging up in any case
		return
	}
	_ = l.hall.Serve(l.ctx, conn, first) // the visitor has been told
}

// ticketStore keeps a direct match's one room in the host's ticket.
type ticketStore struct{ link *Link }

func (s ticketStore) Append(_ context.Context, _ string, n int, entry []byte) error {
	l := s.link
	defer l.options.Files.Flush()
	l.mu.Lock()
	defer l.mu.Unlock()
	switch h := l.ticket.Hosting; {
	case l.ctx.Err() != nil:
		return l.ctx.Err()
	case n != len(h.Entries):
		return room.ErrConflict
	default:
		h.Entries = append(h.Entries, entry)
		l.keepTicket()
		return nil
	}
}

func (s ticketStore) Read(_ context.Context, _ string, n int) (entries [][]byte, _ error) {
	s.link.mu.Lock()
	defer s.link.mu.Unlock()
	all := s.link.ticket.Hosting.Entries
	for _, entry := range all[min(n, len(all)):] {
		entries = append(entries, entry)
	}
	return entries, nil
}
