package match

import (
	"context"
	"io"
	"sync"
)

// pipeRoom is how many messages may be on their way in each direction.
const pipeRoom = 16

// Pipe returns the two ends of a connection within this program.
func Pipe() (Conn, Conn) {
	up, down, closed := make(chan []byte, pipeRoom), make(chan []byte, pipeRoom), make(chan struct{})
	hangUp := sync.OnceFunc(func() { close(closed) })
	return pipe{down, up, closed, hangUp}, pipe{up, down, closed, hangUp}
}

type pipe struct {
	in, out chan []byte
	closed  chan struct{}
	hangUp  func()
}

func (p pipe) Close() { p.hangUp() }

func (p pipe) Send(message []byte) error {
	select {
	case <-p.closed:
		return io.ErrClosedPipe
	default:
	}
	select {
	case p.out <- message:
		return nil
	case <-p.closed:
		return io.ErrClosedPipe
	}
}

func (p pipe) Receive(ctx context.Context, limit int) (message []byte, err error) {
	select {
	case message = <-p.in:
	case <-ctx.Done():
		err = ctx.Err()
	case <-p.closed:
		select {
		case message = <-p.in:
		default:
			err = io.EOF
		}
	}
	if len(message) > limit {
		message, err = nil, ErrTooLong
	}
	if err != nil {
		p.Close()
	}
	return message, err
}
