package live

import (
	"context"
	"errors"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/lattice/usererr"
)

const (
	// heartbeat is the longest that a side says nothing, and silenceLimit the longest that the other waits for it.
	heartbeat    = 2 * time.Second
	silenceLimit = 10 * time.Second
	// greetingLimit bounds the time from connecting to the welcome, which may hold a large board.
	greetingLimit = 20 * time.Second
)

// connection is one unbroken stretch of a link.
type connection struct {
	match.Conn
	ctx context.Context
	end context.CancelCauseFunc
	// news holds a signal when there may be something to send.
	news chan struct{}
}

func (c *connection) nudge() {
	select {
	case c.news <- struct{}{}:
	default:
	}
}

// exchange sends and receives updates until a connection ends, or a later one takes its place.
// The other side's log is theirLength long.
func (l *Link) exchange(conn match.Conn, theirLength int) {
	c := &connection{Conn: conn, news: make(chan struct{}, 1)}
	c.ctx, c.end = context.WithCancelCause(l.ctx)
	l.mu.Lock()
	if l.current != nil {
		l.current.end(ErrBusy)
	}
	l.current = c
	l.setState(Linked, nil)
	shared := surelyShared(l.status.Match.Log(), theirLength)
	l.mu.Unlock()

	l.work.Go(func() { l.sendUpdates(c, shared) })
	err := l.receiveUpdates(c, shared)
	c.end(nil)
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.current == c {
		l.dropped(err)
	}
}

// surelyShared returns the start of a log that the other side has too. The last act of the shorter log
// is left out, since a resignation may have crossed a move.
func surelyShared(log []match.Act, theirLength int) []match.Act {
	return log[:max(min(theirLength, len(log)), 1)-1]
}

// sendUpdates tells the other side how this log goes on from what it was told, whenever there is news and
// at every heartbeat.
func (l *Link) sendUpdates(c *connection, told []match.Act) {
	defer c.Close()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for {
		ended, s := context.Cause(c.ctx), l.Status()
		l.options.Files.Flush() // so that a side which is killed has told of nothing that it no longer knows
		for _, u := range s.updates(told) {
			if errors.Is(ended, ErrBusy) {
				u.Refused = refusedBusy
			}
			if send(c, u) != nil {
				return
			}
		}
		if told = s.Match.Log(); ended != nil {
			return
		}
		select {
		case <-c.news:
		case <-beat.C:
		case <-c.ctx.Done():
		}
	}
}

// updates returns the messages that lead from a log that was told to this status.
func (s Status) updates(told []match.Act) (updates []update) {
	log := s.Match.Log()
	for i := match.Shared(told, log); i < len(log); i++ {
		updates = append(updates, update{At: i + 1, Act: log[i]})
	}
	return append(updates, update{At: len(log), Offer: s.Mine})
}

// receiveUpdates takes in the other side's updates until there is an error.
func (l *Link) receiveUpdates(c *connection, theirs []match.Act) error {
	var idle meter
	for {
		u, err := receive[update](context.Background(), c, lineLimit, silenceLimit) // it reads on while the last messages go out
		if err != nil {
			return err
		}
		if u.Refused == refusedBusy {
			return ErrBusy
		}
		l.mu.Lock()
		was, known := l.status, len(theirs)
		if c.ctx.Err() == nil {
			theirs, err = l.status.receive(theirs, u)
		}
		changed := l.status != was
		if l.status.Match != was.Match {
			l.publish()
		} else if changed {
			l.options.Wake()
		}
		l.mu.Unlock()

		switch {
		case err != nil:
			return broken(err)
		case changed:
			idle = meter{}
		case len(theirs) <= known && !idle.allows(time.Now()):
			return broken(usererr.New("messages come too fast"))
		}
	}
}
