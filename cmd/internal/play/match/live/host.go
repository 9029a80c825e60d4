package live

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/subtle"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/lattice/textfile"
)

const (
	// mostStrangers is how many connections may be waiting to say who they are.
	mostStrangers = 32
	// acceptPause paces a listener, so that a flood of connections cannot take the processor.
	acceptPause = 5 * time.Millisecond
)

// Host listens for a guest to take the seat that a set-up marks Elsewhere. The address may
// lack its host, which means all of this computer's, or its port.
func Host(setup game.Record, address string, options Options) (*Link, error) {
	seed := randomBytes(ed25519.SeedSize)
	key := ed25519.NewKeyFromSeed(seed).Public().(ed25519.PublicKey)
	l := newLink(ticket{Version: version, Seed: seed, Invitation: Invitation{HostKey: key, Secret: randomBytes(secretSize)}}, nil, options)
	if err := l.begin(setup); err != nil {
		return nil, err
	}
	if err := l.listen(address); err != nil {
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
	return l, l.listen(t.Listen) == nil
}

// listen opens the door, until the link is closed.
func (l *Link) listen(address string) error {
	config, err := hostConfig(l.ticket.Seed)
	if err != nil {
		return err
	}
	listener, err := listen(address)
	if err != nil {
		return err
	}
	l.ticket.Listen = listener.Addr().String()
	bound, _ := netip.ParseAddrPort(l.ticket.Listen) // a TCP listener's address is one
	l.ticket.Invitation.Addresses = candidates(bound, ownAddresses)

	d := &door{link: l, config: config}
	l.work.Go(func() {
		<-l.ctx.Done()
		_ = listener.Close() // nothing is written to it
	})
	l.work.Go(func() {
		for ; l.ctx.Err() == nil; time.Sleep(acceptPause) {
			if conn, err := listener.Accept(); err == nil {
				d.queue(conn)
				l.work.Go(func() { d.answer(conn) })
			}
		}
	})
	return nil
}

// hostConfig wraps the host's key in a certificate, of which a guest looks at nothing else.
func hostConfig(seed []byte) (*tls.Config, error) {
	key, blank := ed25519.NewKeyFromSeed(seed), &x509.Certificate{}
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, key.Public(), key)
	return &tls.Config{
		MinVersion:             tls.VersionTLS13,
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}},
		SessionTicketsDisabled: true,
	}, err
}

// door greets every connection by itself, so that none can keep the guest waiting.
type door struct {
	link   *Link
	config *tls.Config
	// seat is held for as long as the guest is connected.
	seat sync.Mutex

	mu sync.Mutex
	// strangers have yet to say who they are. The oldest is first.
	strangers []net.Conn
}

// queue makes room for a stranger by dropping the one that has been silent longest.
func (d *door) queue(conn net.Conn) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.strangers = append(d.strangers, conn); len(d.strangers) > mostStrangers {
		_ = d.strangers[0].Close() // its greeting then fails
		d.strangers = d.strangers[1:]
	}
}

func (d *door) unqueue(conn net.Conn) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.strangers = slices.DeleteFunc(d.strangers, func(other net.Conn) bool { return other == conn })
}

// answer serves one connection. One that lacks the secret is dropped, and changes nothing.
func (d *door) answer(conn net.Conn) {
	l, c := d.link, newConnection(tls.Server(conn, d.config))
	defer c.cut()
	_ = c.SetDeadline(time.Now().Add(greetingLimit)) // only a closed connection refuses, and so does the read
	stopCutting := context.AfterFunc(l.ctx, c.cut)
	defer stopCutting()
	h, err := receive[hello](c.in, lineLimit)
	d.unqueue(conn)
	invited := subtle.ConstantTimeCompare(h.Secret, l.Invitation().Secret) == 1
	refuse := func(why string) { _ = send(c, welcome{Version: version, Refused: why}) } // it is dropped either way

	switch {
	case h.Version != version && h.Version != 0: // whatever else its hello holds
		if refuse(refusedVersion); invited && l.Status().State != Linked {
			l.setState(Lost, ErrVersion)
		}
	case err != nil || h.Version != version || !invited || len(h.Token) != secretSize:
	case !l.admit(h):
		refuse(refusedTaken)
	case !d.seat.TryLock():
		refuse(refusedBusy)
	default:
		defer d.seat.Unlock()
		l.save()
		if err = send(c, l.welcome()); err == nil && stopCutting() {
			err = l.talk(c, h.At)
		}
		l.dropped(err)
	}
}

// admit gives the open seat to the first guest, and reports whether this is that one.
func (l *Link) admit(h hello) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ticket.Token == nil {
		seat, _ := match.FriendSeat(l.match.first)
		name := fmt.Sprintf("%.*s", game.MaxPlayerName, textfile.Printable(h.Name))
		if l.begin(match.Named(l.match.first, seat, name)) != nil {
			return false
		}
		l.ticket.Token = h.Token
	}
	return subtle.ConstantTimeCompare(h.Token, l.ticket.Token) == 1
}

func (l *Link) welcome() welcome {
	l.mu.Lock()
	defer l.mu.Unlock()
	return welcome{Version: version, Setup: l.ticket.Setup, At: l.kept.At}
}
