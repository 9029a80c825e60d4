package live

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// version is that of the protocol. Every version begins with a line each way that has this key.
const version = 1

const (
	// lineLimit is the size of any message but the welcome, which holds a board and so may be as large as a record.
	lineLimit    = 1 << 10
	welcomeLimit = textfile.MaxMiB << 20
	// mostIdle is how many messages a second may come that bring the match no further.
	mostIdle = 50
)

// hello is the guest's first message.
type hello struct {
	Version int    `json:"version"`
	Secret  []byte `json:"secret"`
	// Token is the guest's own secret, by which the host knows it again.
	Token []byte `json:"token"`
	Name  string `json:"name"`
	// At is the length of the sender's log.
	At int `json:"at"`
}

// welcome is the host's answer.
type welcome struct {
	Version int `json:"version"`
	// Refused, if not empty, says why the guest is not let in.
	Refused string          `json:"refused,omitzero"`
	Setup   json.RawMessage `json:"setup,omitzero"`
	At      int             `json:"at"`
}

// The reasons for which a host refuses a guest.
const (
	refusedVersion = "version"
	refusedTaken   = "taken"
	refusedBusy    = "busy"
)

// update is every later message. One that repeats the last shows that the link is alive.
type update struct {
	// At is the length of the sender's log, which ends with Act if that is given.
	At    int       `json:"at"`
	Act   match.Act `json:"act,omitzero"`
	Offer match.Act `json:"offer,omitzero"`
	// Refused tells a guest that it has come in again on another connection.
	Refused string `json:"refused,omitzero"`
}

type message interface{ hello | welcome | update }

// broken marks an error as the other side's breach of the rules or the protocol.
func broken(cause error) error { return usererr.New("%w: %w", ErrBroken, cause) }

func send[M message](conn match.Conn, m M) error {
	line, _ := json.Marshal(m) // it holds only text, numbers and our own JSON
	return conn.Send(line)
}

// receive waits a while for a message of up to limit bytes.
func receive[M message](ctx context.Context, conn match.Conn, limit int, patience time.Duration) (m M, err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	line, err := conn.Receive(ctx, limit)
	if errors.Is(err, match.ErrTooLong) {
		return m, broken(err)
	}
	if err != nil {
		return m, err
	}
	if json.Unmarshal(line, &m) != nil { // its error might quote the other side's text
		return m, broken(usererr.New("a message cannot be read"))
	}
	return m, nil
}

// meter counts messages by the second.
type meter struct {
	since time.Time
	count int
}

// allows counts a message, and reports whether it is within the limit.
func (m *meter) allows(now time.Time) bool {
	if now.Sub(m.since) >= time.Second {
		m.since, m.count = now, 0
	}
	m.count++
	return m.count <= mostIdle
}
