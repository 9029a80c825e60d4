package screentest

import (
	"context"
	"crypto/ed25519"
	"io"
	"net/netip"
	"sync"
	"syscall"

	"tetrad/cmd/internal/play/match"
)

// network joins all drivers.
var network = &memoryNetwork{listeners: map[string]*listener{}}

// memoryNetwork is a match.Network with no sockets, on which every computer has the same addresses.
type memoryNetwork struct {
	mu        sync.Mutex
	listeners map[string]*listener
	lastPort  uint16
}

func (*memoryNetwork) Addresses() (home netip.Addr, others []netip.Addr) {
	return netip.MustParseAddr("192.168.1.20"), []netip.Addr{netip.MustParseAddr("100.64.0.9")}
}

func (n *memoryNetwork) Listen(address string, key ed25519.PrivateKey) (match.Listener, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	at, err := netip.ParseAddrPort(address)
	if at.Port() == 0 {
		n.lastPort++
		at = netip.AddrPortFrom(at.Addr(), n.lastPort)
	}
	if old := n.listeners[at.String()]; err != nil || old != nil && old.open.Err() == nil {
		return nil, syscall.EADDRINUSE
	}
	l := &listener{address: at, key: key, calls: make(chan match.Conn)}
	l.open, l.end = context.WithCancel(context.Background())
	n.listeners[at.String()] = l
	return l, nil
}

func (n *memoryNetwork) Dial(_ context.Context, address string, host ed25519.PublicKey) (match.Conn, error) {
	n.mu.Lock()
	l := n.listeners[address]
	n.mu.Unlock()
	if l == nil || !host.Equal(l.key.Public()) {
		return nil, syscall.ECONNREFUSED
	}
	near, far := match.Pipe()
	select {
	case l.calls <- far:
		return near, nil
	case <-l.open.Done():
		return nil, syscall.ECONNREFUSED
	}
}

type listener struct {
	address netip.AddrPort
	key     ed25519.PrivateKey
	calls   chan match.Conn
	open    context.Context
	end     context.CancelFunc
}

func (l *listener) Address() netip.AddrPort { return l.address }
func (l *listener) Close()                  { l.end() }

func (l *listener) Accept() (match.Conn, error) {
	select {
	case c := <-l.calls:
		return c, nil
	case <-l.open.Done():
		return nil, io.EOF
	}
}
