//go:build js

package web

import (
	"context"
	"errors"
	"io"
	"sync"
	"syscall/js"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
)

// maxUnread is how many messages may wait for the game. A room that sends more is hung up on.
const maxUnread = 256

var errNoAnswer = errors.New("it does not answer")

// ownServer returns this site's address if a server has served the page, and otherwise "".
func ownServer() string {
	if document.Call("querySelector", `meta[name="tetrad-server"]`).IsNull() {
		return ""
	}
	return window.Get("URL").New(".", ownAddress()).Get("href").String()
}

// visit leaves the page for another site's.
func visit(link string) { location.Call("assign", link) }

// dial is the page's match.Dialer, on the browser's own WebSocket. It reaches only the server that has served the page.
func dial(ctx context.Context, site string) (match.Conn, error) {
	if !protocol.SameServer(site, ownServer()) {
		return nil, errors.New("a page reaches only its own server")
	}
	address, err := protocol.Endpoint(site)
	if err != nil {
		return nil, err
	}
	s, opened := &socket{ws: window.Get("WebSocket").New(address), unread: make(chan []byte, maxUnread)}, make(chan struct{})
	handlers := map[string]js.Func{}
	s.hangUp = sync.OnceFunc(func() {
		for name, handler := range handlers {
			s.ws.Set(name, nil)
			handler.Release()
		}
		s.ws.Call("close")
		close(s.unread)
	})
	handle := func(name string, do func(event js.Value)) {
		handlers[name] = js.FuncOf(func(_ js.Value, args []js.Value) any { do(args[0]); return nil })
		s.ws.Set(name, handlers[name])
	}
	settle := sync.OnceFunc(func() { close(opened) })
	handle("onopen", func(js.Value) { settle() })
	handle("onclose", func(js.Value) { settle(); s.hangUp() })
	handle("onmessage", func(event js.Value) {
		select {
		case s.unread <- []byte(event.Get("data").String()):
		default:
			s.hangUp()
		}
	})
	select {
	case <-opened:
	case <-ctx.Done():
	}
	if !s.isOpen() {
		s.hangUp()
		return nil, errNoAnswer
	}
	return s, nil
}

type socket struct {
	ws js.Value
	// unread is closed with the connection.
	unread chan []byte
	hangUp func()
}

func (s *socket) isOpen() bool { return s.ws.Get("readyState").Equal(s.ws.Get("OPEN")) }

func (s *socket) Close() { s.hangUp() }

func (s *socket) Send(message []byte) error {
	if !s.isOpen() {
		return io.ErrClosedPipe
	}
	s.ws.Call("send", string(message))
	return nil
}

func (s *socket) Receive(ctx context.Context, limit int) ([]byte, error) {
	select {
	case message, ok := <-s.unread:
		if ok && len(message) <= limit {
			return message, nil
		} else if ok {
			return nil, match.ErrTooLong
		}
	case <-ctx.Done():
		s.hangUp()
	}
	return nil, io.EOF
}
