package circle

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/lattice/usererr"
)

const (
	// LongestWait is how long a server holds a request for a view that waits for a change.
	LongestWait = 25 * time.Second
	// patience is how long a server has to answer, beyond any such wait.
	patience = 15 * time.Second
	maxReply = 2 << 20
)

// ErrUnreachable is the error for a server that does not answer.
var ErrUnreachable = usererr.New("the circle's server cannot be reached")

// connection asks a server one thing at a time.
type connection struct{ match.Conn }

func (c *Client) open(ctx context.Context, site string) (connection, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	conn, err := c.dial(ctx, site)
	if refusal, refused := errors.AsType[*protocol.Error](err); refused {
		return connection{}, Refusal(refusal.Code)
	}
	if err != nil {
		return connection{}, ErrUnreachable
	}
	return connection{conn}, nil
}

// call makes one request on a connection of its own.
func (c *Client) call(ctx context.Context, site string, request Request) (Reply, error) {
	conn, err := c.open(ctx, site)
	if err != nil {
		return Reply{}, err
	}
	defer conn.Close()
	return conn.ask(ctx, request)
}

func (c connection) ask(ctx context.Context, request Request) (reply Reply, err error) {
	limit := patience
	if request.After != 0 {
		limit += LongestWait
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	request.Version = protocol.Version
	message, _ := json.Marshal(request) // it holds only our own JSON
	if err = c.Send(message); err == nil {
		message, err = c.Receive(ctx, maxReply)
	}
	switch {
	case err != nil:
		return reply, ErrUnreachable
	case json.Unmarshal(message, &reply) != nil:
		return reply, BadRequest
	case reply.Refusal != "":
		return reply, reply.Refusal
	}
	return reply, nil
}
