package live

import (
	"bufio"
	"crypto/tls"
	"time"

	"tetrad/lattice/usererr"
)

const (
	// heartbeat is the longest that a side says nothing, and silenceLimit the longest that the other waits for it.
	heartbeat    = 2 * time.Second
	silenceLimit = 10 * time.Second
	// greetingLimit bounds the time from connecting to the welcome, which may hold a large board.
	greetingLimit = 20 * time.Second
	// partingLimit bounds the wait for the last messages when a link is closed.
	partingLimit = 500 * time.Millisecond
)

// connection is one unbroken stretch of a link.
type connection struct {
	*tls.Conn
	in *bufio.Reader
}

func newConnection(conn *tls.Conn) connection { return connection{conn, bufio.NewReader(conn)} }

// cut closes a connection without the farewell of TLS, which could wait on a peer that does not read.
func (c connection) cut() { _ = c.NetConn().Close() }

// talk exchanges updates until the connection ends, and returns why it did. The other side's log is peerAt long.
func (l *Link) talk(c connection, peerAt int) error {
	if peerAt < 0 {
		return broken(usererr.New("the moves are not those of this match"))
	}
	l.mu.Lock()
	l.peerAt = peerAt
	l.mu.Unlock()
	l.setState(Linked, nil)

	heard, spoken := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(spoken)
		l.speak(c, heard)
	}()
	go func() {
		select {
		case <-l.ctx.Done():
			time.AfterFunc(partingLimit, c.cut)
		case <-heard:
		}
	}()
	err := l.hear(c)
	close(heard)
	c.cut()
	<-spoken
	return err
}

// speak sends whatever the other side lacks, whenever there is news and at every heartbeat.
func (l *Link) speak(c connection, heard <-chan struct{}) {
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	_ = c.SetWriteDeadline(time.Time{}) // a link that is stuck is cut when its reading times out
	sent := 0
	for closing := false; ; {
		l.mu.Lock()
		log, offer := l.keptLog, l.kept.mine
		sent = max(sent, l.peerAt)
		l.mu.Unlock()
		for ; sent < len(log); sent++ {
			_ = send(c, update{At: sent + 1, Act: log[sent]}) // after a failure the next send fails too
		}
		if send(c, update{At: len(log), Offer: offer}) != nil {
			return
		}
		if closing {
			_ = c.CloseWrite() // the other side hangs up in answer, or else the time runs out
			return
		}
		select {
		case <-l.outbox:
		case <-beat.C:
		case <-l.ctx.Done():
			closing = true
			l.save() // a move of the last moment still goes out
		case <-heard:
			return
		}
	}
}

// hear takes in the other side's updates until there is an error.
func (l *Link) hear(c connection) error {
	var idle meter
	for {
		_ = c.SetReadDeadline(time.Now().Add(silenceLimit)) // only a closed connection refuses, and so does the read
		u, err := receive[update](c.in, lineLimit)
		if err != nil {
			return err
		}
		l.mu.Lock()
		m := l.match
		at, theirs, further := len(m.log), m.theirs, u.At > l.peerAt
		if err = m.receive(u); err == nil {
			l.peerAt = max(l.peerAt, u.At)
		}
		changed := at != len(m.log) || theirs != m.theirs
		l.mu.Unlock()

		switch {
		case err != nil:
			return broken(err)
		case changed:
			idle = meter{}
			l.save()
		case further:
			l.options.Wake()
		case !idle.allows(time.Now()):
			return broken(usererr.New("messages come too fast"))
		}
	}
}
