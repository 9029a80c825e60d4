package live

import (
	"context"
	"crypto/ed25519"
	"net"
	"slices"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"tetrad/cmd/internal/platform/desktop/socket"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/play/match/room"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
	"tetrad/game/align"
)

// loopback is the only address on which these tests listen, and so the only one that they dial.
const loopback = "127.0.0.1:0"

const testPatience = 2 * time.Minute

// shortWin is a whole match to one line.
var shortWin = []game.Move{"0,0,0", "0,1,0", "1,0,0", "1,1,0", "2,0,0", "2,1,0", "3,0,0"}

func firstLine() game.Record {
	setup := align.Defaults()
	setup.Target, setup.Players = 1, []game.Player{{Name: "Kim"}, {Elsewhere: true}}
	return setup
}

// server is a hall in memory, on a line that can be cut.
type server struct {
	t     *testing.T
	store room.Store
	mu    sync.Mutex
	hall  *room.Hall
	stop  context.CancelFunc
	ctx   context.Context
	// wrap, if not nil, stands between a link and the hall.
	wrap func(match.Conn) match.Conn
}

const site = "https://games.example/"

func newServer(t *testing.T) *server {
	s := &server{t: t, store: &room.Memory{}}
	s.start()
	return s
}

func (s *server) start() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hall = room.NewHall(room.Options{Store: s.store, MaxCells: 200})
	s.ctx, s.stop = context.WithCancel(s.t.Context())
}

func (s *server) dial(context.Context, string) (match.Conn, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	ctx, hall := s.ctx, s.hall
	if ctx.Err() != nil {
		return nil, syscall.ECONNREFUSED
	}
	near, far := match.Pipe()
	go func() {
		defer far.Close()
		message, _ := far.Receive(ctx, protocol.MaxFirst)
		if first, err := protocol.ParseRequest(message); err == nil {
			_ = hall.Serve(ctx, far, first)
		}
	}()
	if s.wrap != nil {
		return s.wrap(near), nil
	}
	return near, nil
}

// place is where a test's matches are kept: on a server, or with nil in the host's program.
type place struct {
	t      *testing.T
	server *server
}

// inBoth runs a test on a direct match, and on a server with time that passes only when everything waits.
func inBoth(t *testing.T, test func(*testing.T, place)) {
	t.Helper()
	t.Run("direct", func(t *testing.T) { test(t, place{t: t}) })
	t.Run("server", func(t *testing.T) { onServer(t, test) })
}

func onServer(t *testing.T, test func(*testing.T, place)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { time.Sleep(time.Second) }) // last of all, for messages that are on their way
		test(t, place{t, newServer(t)})
	})
}

func (p place) newOptions() Options {
	files := store.Open(storage.NewMemory(), nil)
	p.t.Cleanup(files.Close)
	return Options{Files: files, Dial: p.server.dial, Network: socket.Network{}, Listen: loopback, Wake: func() {}}
}

func (p place) terms(setup game.Record) Terms {
	if p.server == nil {
		return Terms{Setup: setup}
	}
	return Terms{Setup: setup, Server: site}
}

func (p place) host(setup game.Record) *Link {
	p.t.Helper()
	l, err := Host(p.terms(setup), p.newOptions())
	must(p.t, err)
	p.t.Cleanup(l.Close)
	must(p.t, l.AwaitRoom())
	return l
}

func (p place) visit(inv Invitation) *Link {
	l := Join(inv, p.newOptions())
	p.t.Cleanup(l.Close)
	return l
}

func (p place) join(inv Invitation, name string) *Link {
	l := p.visit(inv)
	l.Sit(name)
	return l
}

func (p place) pair(setup game.Record) (h, g *Link) {
	p.t.Helper()
	h = p.host(setup)
	g = p.join(h.Invitation(), "Sam")
	await(p.t, h, "the guest", Status.FriendHere)
	await(p.t, g, "the host", Status.FriendHere)
	return h, g
}

// restart ends a side and opens it again from its files.
func restart(t *testing.T, l *Link) *Link {
	t.Helper()
	l.Close()
	next, ok := Resume(l.confirmed.Record(), l.options)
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
	return await(t, l, "the moves", func(s Status) bool {
		return s.Match != nil && !s.Open && s.Unsent == 0 && slices.Equal(s.Match.Record().Moves, moves)
	})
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
	for i := len(await(t, first, "the guest", Status.Playing).Match.Record().Moves); i < len(moves); i++ {
		side := []*Link{first, second}[i%2]
		must(t, side.Play(awaitMoves(t, side, moves[:i]...).Match, moves[i]))
	}
	awaitMoves(t, first, moves...)
	awaitMoves(t, second, moves...)
}

// rawGuest connects as a guest whose messages the test writes.
func rawGuest(t *testing.T, inv Invitation) match.Conn {
	t.Helper()
	c, err := dialHost(t.Context(), socket.Network{}, inv)
	must(t, err)
	t.Cleanup(c.Close)
	return c
}

// rawHost answers one guest with some lines, and returns its invitation.
func rawHost(t *testing.T, answer string) Invitation {
	t.Helper()
	genuine := place{t: t}.host(firstLine())
	listener, err := socket.Network{}.Listen(loopback, ed25519.NewKeyFromSeed(genuine.ticket.Hosting.Seed))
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
