// Package websock makes a WebSocket a match.Conn, for the server and for the desktop. The web app uses the browser's own.
package websock

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
)

// sendLimit bounds the wait for a peer that does not read.
const sendLimit = 20 * time.Second

// Dial connects to the server at a site. If it turns the connection away, the error is a *protocol.Error.
func Dial(ctx context.Context, site string) (match.Conn, error) {
	address, err := protocol.Endpoint(site)
	if err != nil {
		return nil, err
	}
	socket, response, err := websocket.Dial(ctx, address, nil) //nolint:bodyclose // the library closes it
	switch {
	case err == nil:
		return Wrap(socket), nil
	case response != nil && response.StatusCode == http.StatusTooManyRequests:
		return nil, protocol.Errorf(protocol.TooMany, "there are too many connections from this address")
	default:
		return nil, err
	}
}

// Wrap takes over an open WebSocket.
func Wrap(socket *websocket.Conn) match.Conn {
	socket.SetReadLimit(-1) // each Receive has its own
	return conn{socket}
}

type conn struct{ socket *websocket.Conn }

func (c conn) Send(message []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), sendLimit)
	defer cancel()
	return c.socket.Write(ctx, websocket.MessageText, message)
}

// Receive leaves the connection open after a message that is too long, so that the sender can be told.
func (c conn) Receive(ctx context.Context, limit int) (message []byte, err error) {
	_, reader, err := c.socket.Reader(ctx)
	if err == nil {
		message, err = io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	}
	switch {
	case err != nil:
		return nil, errors.Join(err, c.socket.CloseNow())
	case len(message) > limit:
		return nil, match.ErrTooLong
	default:
		return message, nil
	}
}

func (c conn) Close() {
	go func() { _ = c.socket.Close(websocket.StatusNormalClosure, "") }() // it gives up on the peer's answer by itself
}
