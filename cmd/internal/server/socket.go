package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/coder/websocket"

	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/websock"
	"tetrad/game"
)

// firstMessageLimit is how long a connection has to say what it wants.
const firstMessageLimit = 10 * time.Second

// serveSocket takes a WebSocket from a program, or from a page of this server's own.
func (s *server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.working.Add(1) // while the HTTP server still waits for this request
	defer s.working.Done()
	c := clientIn(r.Context())
	refusal := c.connect()
	if refusal == nil {
		defer c.disconnect()
	} else if r.Header.Get("Origin") == "" { // a page cannot read a status, so it is told in a message
		s.logEnd(c, refusal)
		http.Error(w, refusal.Error(), http.StatusTooManyRequests)
		return
	}
	public, _ := url.Parse(s.options.URL) // Validate has checked it
	origin := strings.NewReplacer("[", `\[`, "]", `\]`).Replace(public.Scheme + "://" + public.Host)
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: []string{origin}})
	if err != nil {
		return // Accept has answered
	}
	conn := metered{websock.Wrap(socket), c}
	if refusal != nil {
		s.logEnd(c, hangUp(conn, refusal))
		return
	}
	if err := s.converse(r.Context(), conn); r.Context().Err() == nil {
		s.logEnd(c, err)
	}
}

// converse hands a connection to a room or to the circles, as its first message asks.
func (s *server) converse(ctx context.Context, conn match.Conn) error {
	message, err := receive(ctx, conn, firstMessageLimit)
	if message == nil {
		return hangUp(conn, err)
	}
	var head struct{ Type string }
	if json.Unmarshal(message, &head) == nil && strings.HasPrefix(head.Type, circle.Prefix) {
		return hangUp(conn, s.serveCircles(ctx, conn, message))
	}
	if len(message) > protocol.MaxFirst {
		return hangUp(conn, tooLong(protocol.MaxFirst))
	}
	first, err := protocol.ParseRequest(message)
	if err == nil && first.Type == protocol.Create {
		err = s.checkBoard(ctx, first.Setup)
	}
	if err != nil {
		return hangUp(conn, err)
	}
	return s.hall.Serve(ctx, conn, first)
}

// checkBoard refuses a large board as slow work, since a short text can describe one that takes long to build.
func (s *server) checkBoard(ctx context.Context, setup []byte) error {
	c := clientIn(ctx)
	if err := c.spend(slowRequest); err != nil {
		return err
	}
	return c.slowly(ctx, func() error {
		record, _, _ := game.ReadRecord("setup", bytes.NewReader(setup)) // the room tells of any other fault
		if most := s.options.Limits.Cells; record.Lattice != nil && record.Lattice.Len() > most {
			return protocol.Errorf(protocol.TooLarge, "the board has %d spheres; this server's limit is %d", record.Lattice.Len(), most)
		}
		return nil
	})
}

// receive returns a message, or a refusal, or neither if the connection has ended.
func receive(ctx context.Context, conn match.Conn, patience time.Duration) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	message, err := conn.Receive(ctx, circle.MaxRequest)
	if errors.Is(err, match.ErrTooLong) {
		return nil, tooLong(circle.MaxRequest)
	}
	if refusal, refused := errors.AsType[*protocol.Error](err); refused {
		return nil, refusal
	}
	return message, nil
}

func tooLong(limit int) error {
	return protocol.Errorf(protocol.BadRequest, "the limit of a message is %d bytes", limit)
}

// hangUp closes a connection, after telling it of any error, which it returns.
func hangUp(conn match.Conn, err error) error {
	if err != nil {
		_ = protocol.Refuse(conn, err) // it is hanging up in any case
	}
	conn.Close()
	return err
}

// logEnd logs why a client was turned away. A refusal's message may quote the client, so only its code is logged.
func (s *server) logEnd(c *client, err error) {
	if refusal, refused := errors.AsType[*protocol.Error](err); refused {
		s.log.Info("refused", "client", c.network.Addr(), "code", refusal.Code)
	} else if err != nil && !errors.Is(err, context.Canceled) {
		s.log.Error("a request has failed", "client", c.network.Addr(), "error", err)
	}
}

// metered is a connection whose messages count against its client's rate.
type metered struct {
	match.Conn
	client *client
}

func (m metered) Receive(ctx context.Context, limit int) ([]byte, error) {
	message, err := m.Conn.Receive(ctx, limit)
	if err == nil {
		err = m.client.spend(1)
	}
	if err != nil {
		return nil, err
	}
	return message, nil
}
