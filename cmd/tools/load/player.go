//go:build linux

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/websock"
)

// duel is one match, whose moves are settled beforehand.
type duel struct {
	*crowd
	key    string
	setup  []byte
	script []match.Act
	// start sets its place in the beat, so that the matches do not all move at once.
	start time.Time

	lock sync.Mutex
	// answered counts the moves that a server has told of, and sent says when each was first sent.
	answered int
	sent     map[int]time.Time
}

// check fails unless a state has at least the moves that were answered before it, and only those that were sent.
func (d *duel) check(answered int, s *protocol.State) error {
	switch end := s.From + len(s.Acts); {
	case end < answered:
		return fmt.Errorf("a move is lost: %d were answered, and the match has %d", answered, end)
	case end > len(d.sent) || !slices.Equal(s.Acts, d.script[s.From:end]):
		return fmt.Errorf("a move is doubled or changed: %d were sent, and from %d on the match has %q", len(d.sent), s.From, s.Acts)
	}
	return nil
}

// player is a bot in one seat.
type player struct {
	*duel
	seat            int
	secret, address string
	server          *process
	// seen counts the moves that it has been told of.
	seen int
	// created says that the match is known to be there.
	created bool
}

func dial(ctx context.Context, server *process, address string) (match.Conn, error) {
	site := server.site.Load()
	if site == nil {
		return nil, errors.New("the server is down")
	}
	socket, _, err := websocket.Dial(ctx, *site+"/"+protocol.Path, &websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": {address}}})
	if err != nil {
		return nil, err
	}
	return websock.Wrap(socket), nil
}

func receive(ctx context.Context, conn match.Conn) (protocol.Reply, error) {
	message, err := conn.Receive(ctx, protocol.MaxReply)
	if err != nil {
		return protocol.Reply{}, err
	}
	reply, err := protocol.ParseReply(message)
	if err == nil && reply.Error != nil {
		err = reply.Error
	}
	return reply, err
}

func look(ctx context.Context, server *process, address, key string) (*protocol.State, error) {
	conn, err := dial(ctx, server, address)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	if err := protocol.Send(conn, protocol.Request{Type: protocol.Look, Version: protocol.Version, Key: key}); err != nil {
		return nil, err
	}
	reply, err := receive(ctx, conn)
	return reply.State, err
}

// play comes back after every break, as the game does.
func (p *player) play(ctx context.Context) {
	for ctx.Err() == nil {
		refusal, refused := errors.AsType[*protocol.Error](p.visit(ctx))
		if early := refused && refusal.Code == protocol.NotFound && !p.created; refused && !early && refusal.Code != protocol.Unavailable {
			p.fail(refusal)
		}
		select {
		case <-ctx.Done():
		case <-time.After(p.pace/10 + rand.N(p.pace/4)):
		}
	}
}

func (p *player) visit(ctx context.Context) error {
	p.arriving <- struct{}{}
	arrived := sync.OnceFunc(func() { <-p.arriving })
	defer arrived()
	conn, err := dial(ctx, p.server, p.address)
	if err != nil {
		return err
	}
	defer conn.Close()
	first := protocol.Request{Type: protocol.Open, Version: protocol.Version, Key: p.key, Secret: p.secret, At: p.seen}
	if p.seat == 0 && !p.created {
		first.Type, first.Setup, first.Seat = protocol.Create, p.setup, 1
	}
	if err := protocol.Send(conn, first); err != nil {
		return err
	}
	reply, err := receive(ctx, conn)
	if arrived(); err != nil {
		return err
	}
	p.created = true
	p.seated.Add(1)
	defer p.seated.Add(-1)
	planned, timer := -1, time.NewTimer(0)
	defer func() { timer.Stop() }()
	for ; err == nil; reply, err = receive(ctx, conn) {
		switch s := reply.State; {
		case s == nil:
			_ = protocol.Send(conn, protocol.Request{Type: protocol.Pong}) // if it fails, so does the next receive
		case s.You == 0:
			_ = protocol.Send(conn, protocol.Request{Type: protocol.Sit, Secret: p.secret})
		default:
			if p.note(s); s.Turn == s.You && planned != p.seen {
				planned, timer = p.seen, p.move(conn, p.seen)
			}
		}
	}
	return err
}

// note checks a state, and times the opponent's move in it.
func (p *player) note(s *protocol.State) {
	p.lock.Lock()
	defer p.lock.Unlock()
	if err := p.check(p.seen, s); err != nil {
		p.fail(err)
		return
	}
	for ; p.seen < s.From+len(s.Acts); p.seen++ {
		if p.seen%2 != p.seat {
			p.mu.Lock()
			p.delays = append(p.delays, time.Since(p.sent[p.seen]))
			p.mu.Unlock()
		}
	}
	if p.seen > p.answered {
		p.moves.Add(int64(p.seen - p.answered))
		p.answered = p.seen
	}
}

// move sends a move on the match's next beat. One that was sent before a break goes again at once.
func (p *player) move(conn match.Conn, n int) *time.Timer {
	p.lock.Lock()
	defer p.lock.Unlock()
	wait := p.pace - (time.Since(p.start)+p.pace)%p.pace
	if len(p.sent) > n {
		wait = 0
	}
	return time.AfterFunc(wait, func() {
		p.lock.Lock()
		if len(p.sent) == n {
			p.sent[n] = time.Now()
		}
		p.lock.Unlock()
		_ = protocol.Send(conn, protocol.Request{Type: protocol.Act, At: n, Act: p.script[n]}) // if it fails, so does the next receive
	})
}
