package room

import (
	"context"
	"encoding/json"
	"testing"
	"testing/synctest"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
)

const (
	key        = "the-key-of-the-test-match"
	annSecret  = "the-secret-of-anns-own-seat"
	benSecret  = "the-secret-of-bens-own-seat"
	plainSetup = `{"format":1,"game":"align","lattice":"cube-4"}`
)

// client is one connection, in a test that runs in a synctest bubble. It keeps what it has been told.
type client struct {
	t       *testing.T
	conn    match.Conn
	replies chan protocol.Reply

	state   protocol.State
	log     []match.Act
	refusal protocol.Code
}

func connect(t *testing.T, h *Hall, first protocol.Request) *client {
	t.Helper()
	near, far := match.Pipe()
	first.Version, first.Key = protocol.Version, key
	c := &client{t: t, conn: near, replies: make(chan protocol.Reply, 1000)}
	go func() { _ = h.Serve(t.Context(), far, first) }()
	go func() {
		for {
			message, err := near.Receive(context.Background(), protocol.MaxReply)
			if err != nil {
				return
			}
			if reply, _ := protocol.ParseReply(message); reply.Type == protocol.Ping {
				_ = protocol.Send(near, protocol.Request{Type: protocol.Pong})
			} else {
				c.replies <- reply
			}
		}
	}()
	return c.settle()
}

func create(t *testing.T, h *Hall, setup string) *client {
	t.Helper()
	return connect(t, h, protocol.Request{Type: protocol.Create, Secret: annSecret, Name: "Ann", Seat: 1, Setup: json.RawMessage(setup)})
}

func open(t *testing.T, h *Hall, secret string) *client {
	t.Helper()
	return connect(t, h, protocol.Request{Type: protocol.Open, Secret: secret})
}

// pair seats Ann and Ben in a new match.
func pair(t *testing.T, annHall, benHall *Hall, setup string) (ann, ben *client) {
	t.Helper()
	ann = create(t, annHall, setup)
	ben = open(t, benHall, "").send(protocol.Request{Type: protocol.Sit, Secret: benSecret, Name: "Ben"})
	return ann.settle(), ben
}

// settle waits until nothing more happens, and takes in the replies.
func (c *client) settle() *client {
	synctest.Wait()
	for len(c.replies) > 0 {
		if reply := <-c.replies; reply.Type == protocol.ErrorReply {
			c.refusal = reply.Code
		} else {
			c.state, c.log = *reply.State, append(c.log[:reply.From], reply.Acts...)
		}
	}
	return c
}

func (c *client) send(r protocol.Request) *client {
	c.settle().refusal = ""
	_ = protocol.Send(c.conn, r)
	return c.settle()
}

func (c *client) act(act match.Act) *client {
	return c.send(protocol.Request{Type: protocol.Act, At: len(c.settle().log), Act: act})
}

func (c *client) offer(act match.Act) *client {
	return c.send(protocol.Request{Type: protocol.Offer, At: len(c.settle().log), Act: act})
}

func (c *client) wantRefusal(want protocol.Code) {
	c.t.Helper()
	if c.settle().refusal != want {
		c.t.Errorf("the refusal is %q, want %q", c.refusal, want)
	}
}

func (c *client) wantLog(want ...match.Act) {
	c.t.Helper()
	if n := match.Shared(c.settle().log, want); n != len(want) || n != len(c.log) {
		c.t.Errorf("the log is %q, want %q", c.log, want)
	}
}
