package live

import (
	"crypto/ed25519"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"tetrad/cmd/internal/platform/desktop/socket"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
	"tetrad/game/align"
)

// loopback is the only address on which these tests listen, and so the only one that they dial.
const loopback = "127.0.0.1:0"

const testPatience = time.Minute

// shortWin is a whole match to one line.
var shortWin = []game.Move{"0,0,0", "0,1,0", "1,0,0", "1,1,0", "2,0,0", "2,1,0", "3,0,0"}

func firstLine() game.Record {
	setup := align.Defaults()
	setup.Target, setup.Players = 1, []game.Player{{Name: "Kim"}, {Elsewhere: true}}
	return setup
}

func newOptions(t *testing.T) Options {
	files := store.Open(storage.NewMemory(), nil)
	t.Cleanup(files.Close)
	return Options{Files: files, Network: socket.Network{}, Listen: loopback, Wake: func() {}}
}

func host(t *testing.T, setup game.Record) *Link {
	t.Helper()
	l, err := Host(setup, newOptions(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(l.Close)
	return l
}

func join(t *testing.T, inv Invitation, name string) *Link {
	l := Join(inv, name, newOptions(t))
	t.Cleanup(l.Close)
	return l
}

func pair(t *testing.T) (h, g *Link) {
	t.Helper()
	h = host(t, firstLine())
	g = join(t, h.Invitation(), "Sam")
	awaitState(t, h, Linked)
	awaitState(t, g, Linked)
	return h, g
}

// restart ends a side and opens it again from its files.
func restart(t *testing.T, l *Link) *Link {
	t.Helper()
	l.Close()
	next, ok := Resume(l.Status().Match.Record(), l.options)
	if !ok {
		t.Fatal("the match cannot be resumed")
	}
	t.Cleanup(next.Close)
	return next
}

func await(t *testing.T, l *Link, what string, done func(Status) bool) Status {
	t.Helper()
	for began := time.Now(); ; time.Sleep(time.Millisecond) {
		if s := l.Status(); done(s) {
			return s
		} else if time.Since(began) > testPatience {
			t.Fatalf("waited in vain for %s: state %d, %v, moves %v", what, s.State, s.Err, s.Match)
		}
	}
}

func awaitState(t *testing.T, l *Link, state State) Status {
	t.Helper()
	return await(t, l, "a state of the link", func(s Status) bool { return s.State == state })
}

func awaitMoves(t *testing.T, l *Link, moves ...game.Move) Status {
	t.Helper()
	return await(t, l, "the moves", func(s Status) bool { return s.Match != nil && slices.Equal(s.Match.Record().Moves, moves) })
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// playOn makes the rest of some moves, each by its own side, and waits until both have them.
func playOn(t *testing.T, first, second *Link, moves ...game.Move) {
	t.Helper()
	for i := len(await(t, first, "the guest", func(s Status) bool { return s.Match != nil }).Match.Record().Moves); i < len(moves); i++ {
		side := []*Link{first, second}[i%2]
		must(t, side.Play(awaitMoves(t, side, moves[:i]...).Match, moves[i]))
	}
	awaitMoves(t, first, moves...)
	awaitMoves(t, second, moves...)
}

// rawGuest connects as a guest whose messages the test writes.
func rawGuest(t *testing.T, inv Invitation) match.Conn {
	t.Helper()
	c, err := dial(t.Context(), socket.Network{}, inv)
	must(t, err)
	t.Cleanup(c.Close)
	return c
}

// rawHost answers one guest with some lines, and returns its invitation.
func rawHost(t *testing.T, answer string) Invitation {
	t.Helper()
	genuine := host(t, firstLine())
	listener, err := socket.Network{}.Listen(loopback, ed25519.NewKeyFromSeed(genuine.ticket.Seed))
	must(t, err)
	t.Cleanup(listener.Close)
	go func() {
		if conn, err := listener.Accept(); err == nil {
			_ = conn.Send([]byte(answer))
			<-t.Context().Done()
			conn.Close()
		}
	}()
	return at(genuine.Invitation(), listener.Address().String())
}

func at(inv Invitation, addresses ...string) Invitation {
	inv.Addresses = addresses
	return inv
}

// closedPort returns an address on which the test has stopped listening.
func closedPort(t *testing.T) string {
	listener, err := net.Listen("tcp", loopback)
	must(t, err)
	must(t, listener.Close())
	return listener.Addr().String()
}

// proxy passes a stream on late and in small pieces, and cuts every connection after a number of bytes.
type proxy struct {
	address string
	cuts    atomic.Int32
}

func newProxy(t *testing.T, target string, seed uint64) *proxy {
	listener, err := net.Listen("tcp", loopback)
	must(t, err)
	p := &proxy{address: listener.Addr().String()}
	var work sync.WaitGroup
	t.Cleanup(func() {
		_ = listener.Close()
		work.Wait()
	})
	work.Go(func() {
		for n := uint64(0); ; n += 2 {
			guest, err := listener.Accept()
			if err != nil {
				return
			}
			host, err := net.Dial("tcp", target)
			if err != nil {
				_ = guest.Close()
				continue
			}
			work.Go(func() { p.pass(guest, host, rand.New(rand.NewPCG(seed, n))) })
			work.Go(func() { p.pass(host, guest, rand.New(rand.NewPCG(seed, n+1))) })
		}
	})
	return p
}

func (p *proxy) pass(from, to net.Conn, r *rand.Rand) {
	defer func() { _, _ = from.Close(), to.Close() }()
	piece := make([]byte, 90)
	for left := 1500 + r.IntN(3000); left > 0; { // a greeting takes about 2,000
		n, err := from.Read(piece[:1+r.IntN(len(piece))])
		time.Sleep(time.Duration(r.IntN(300)) * time.Microsecond)
		if _, failed := to.Write(piece[:n]); err != nil || failed != nil {
			return
		}
		left -= n
	}
	p.cuts.Add(1)
}
