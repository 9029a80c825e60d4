package room

import (
	"context"
	"errors"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
)

// A connection may send requestBurst requests that add nothing to the match at once, and then one each requestPause.
const (
	requestBurst = 50
	requestPause = 200 * time.Millisecond
)

// visitor is one connection to a room. It is sent the latest state whenever it is ready for one,
// so nothing queues up for it, and nobody waits for it.
type visitor struct {
	room *room
	conn match.Conn
	// secret is that of the seat that it has, or has last asked for. It changes only under the room's mu.
	secret string
	// news holds a signal when there may be a state to send, and refusals one that waits to be sent.
	news     chan struct{}
	refusals chan *protocol.Error
	// busyUntil is when the requests that have added nothing will have been paid for.
	busyUntil time.Time
}

func (h *Hall) visit(ctx context.Context, conn match.Conn, first protocol.Request) error {
	r := h.hold(ID(first.Key), true)
	defer h.release(r)
	if err := r.change(ctx, true, h.admit(first)); err != nil {
		return err
	}
	v := &visitor{room: r, conn: conn, news: make(chan struct{}, 1), refusals: make(chan *protocol.Error), secret: first.Secret}
	defer r.seat(v, nil)
	if err := v.identify(ctx); err != nil {
		return err
	}

	done, told := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(told)
		v.tell(first.At, done)
	}()
	err := v.listen(ctx, told)
	close(done)
	<-told
	return err
}

// admit creates the match if a first request asks for that.
func (h *Hall) admit(first protocol.Request) decision {
	return func(s *state, _ time.Time) (*entry, error) {
		switch {
		case s.exists():
			return nil, nil
		case first.Type != protocol.Create || s.cancelled:
			return nil, errNotFound
		}
		m, setup, err := h.boards.open(first.Setup)
		if err != nil {
			return nil, err
		}
		if cells, most := m.Setup().Lattice.Len(), h.options.MaxCells; most > 0 && cells > most {
			return nil, protocol.Errorf(protocol.TooLarge, "the board has %d spheres; this server's limit is %d", cells, most)
		}
		return &entry{Kind: created, Player: first.Seat - 1, Setup: setup, Marks: first.Marks, Hash: hash(first.Secret), Name: first.Name}, nil
	}
}

// identify counts the visitor as the player who has its secret, or else as a watcher.
func (v *visitor) identify(ctx context.Context) error {
	s, _ := v.room.snapshot()
	v.room.seat(v, new(s.holder(v.secret)))
	return v.room.change(ctx, false, nil) // the clock may have been waiting for this player
}

func (v *visitor) nudge() {
	select {
	case v.news <- struct{}{}:
	default:
	}
}

// refusalIn returns what to tell a visitor whose message could not be received, or nil if it has simply gone.
func refusalIn(err error) error {
	if errors.Is(err, match.ErrTooLong) {
		return protocol.Errorf(protocol.BadRequest, "the limit of a message is %d bytes", protocol.MaxRequest)
	}
	if refusal, ok := errors.AsType[*protocol.Error](err); ok { // as a server's own limit on a connection
		return refusal
	}
	return nil
}

// listen carries out requests until the connection ends, or one is refused for good.
func (v *visitor) listen(ctx context.Context, mute <-chan struct{}) error {
	for {
		message, err := protocol.Receive(ctx, v.conn, protocol.MaxRequest)
		if err != nil {
			return refusalIn(err)
		}
		request, err := protocol.ParseRequest(message)
		if err != nil {
			return err
		}
		before, _ := v.room.snapshot()
		err = v.handle(ctx, request)
		if after, _ := v.room.snapshot(); after == before && !v.mayWaste() {
			return protocol.Errorf(protocol.TooMany, "messages come too fast")
		}
		refusal, refused := errors.AsType[*protocol.Error](err)
		switch {
		case err == nil:
		case !refused || refusal.Fatal():
			return err
		default:
			select {
			case v.refusals <- &protocol.Error{Code: refusal.Code, Message: refusal.Message, Of: request.Type}:
			case <-mute:
			}
		}
	}
}

func (v *visitor) handle(ctx context.Context, request protocol.Request) error {
	switch request.Type {
	case protocol.Pong:
		return nil
	case protocol.Ping:
		v.nudge()
		return nil
	case protocol.Create, protocol.Open, protocol.Look:
		return protocol.Errorf(protocol.BadRequest, "a connection is for one match")
	case protocol.Sit:
		if s, _ := v.room.snapshot(); s.holder(v.secret) != watcher && v.secret != request.Secret {
			return protocol.Errorf(protocol.Illegal, "this connection has a seat")
		}
		v.room.mu.Lock()
		v.secret = request.Secret // now, so that no state shows its own seat as somebody else's
		v.room.mu.Unlock()
	}
	added := false
	err := v.room.change(ctx, false, func(s *state, now time.Time) (e *entry, err error) {
		e, err = s.decide(request, v.secret, now)
		added = e != nil
		return e, err
	})
	switch {
	case err == nil && request.Type == protocol.Sit:
		return v.identify(ctx)
	case err == nil && !added:
		v.nudge() // so that every request has an answer
	}
	return err
}

// mayWaste counts a request that has added nothing, and reports whether it is within the limit.
func (v *visitor) mayWaste() bool {
	now := time.Now()
	v.busyUntil = now.Add(max(v.busyUntil.Sub(now), 0) + requestPause)
	return v.busyUntil.Sub(now) <= requestBurst*requestPause
}

// tell sends to a visitor that has some of the acts, until it is done or cannot be reached.
func (v *visitor) tell(acts int, done <-chan struct{}) {
	ping := time.NewTicker(protocol.PingEvery)
	defer ping.Stop()
	<-v.news // it has just come in
	acts, err := v.sendState(acts, true)
	for err == nil {
		select {
		case <-v.news:
			acts, err = v.sendState(acts, false)
		case refusal := <-v.refusals:
			if acts, err = v.sendState(acts, false); err == nil { // first, since it may be the reason
				err = protocol.Refuse(v.conn, refusal)
			}
		case <-ping.C:
			err = protocol.Send(v.conn, protocol.Reply{Type: protocol.Ping})
		case <-done:
			return
		}
	}
	v.conn.Close()
}

// sendState returns how many acts the visitor then has.
func (v *visitor) sendState(acts int, withSetup bool) (int, error) {
	s, present := v.room.snapshot()
	v.room.mu.Lock()
	player := s.holder(v.secret)
	v.room.mu.Unlock()
	if s.cancelled {
		_ = protocol.Refuse(v.conn, errNotFound) // it is hanging up in any case
		return acts, errNotFound
	}
	view := s.view(player, acts, present, time.Now())
	if withSetup {
		view.Setup = s.setup
	}
	return view.From + len(view.Acts), protocol.Send(v.conn, protocol.Reply{Type: protocol.StateReply, State: view})
}
