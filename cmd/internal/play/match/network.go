package match

import (
	"context"
	"crypto/ed25519"
	"net/netip"

	"tetrad/lattice/usererr"
)

// Dialer connects to the server at a site. The connection outlasts ctx.
type Dialer func(ctx context.Context, site string) (Conn, error)

// Network is how the platform reaches another copy of the program.
type Network interface {
	// Dial connects to HOST:PORT, if the holder of a key answers there.
	Dial(ctx context.Context, address string, host ed25519.PublicKey) (Conn, error)
	// Listen takes connections at HOST:PORT, as the holder of a key. Port 0 is any.
	Listen(address string, key ed25519.PrivateKey) (Listener, error)
	// Addresses returns this computer's private address on the home network, or the loopback address if it has
	// none, and then its addresses on other networks.
	Addresses() (home netip.Addr, others []netip.Addr)
}

// Listener takes connections.
type Listener interface {
	// Accept waits for a connection. It fails only once the listener is closed.
	Accept() (Conn, error)
	Address() netip.AddrPort
	Close()
}

// Conn carries whole messages in order, each a line of text, and nobody else can read or change them.
// One goroutine may send while another receives.
type Conn interface {
	Send(message []byte) error
	// Receive waits for a message of up to limit bytes. After any error, the end of ctx included, it receives no more.
	Receive(ctx context.Context, limit int) ([]byte, error)
	// Close hangs up without waiting. What has been sent still arrives.
	Close()
}

// ErrTooLong is the error for a message beyond its limit.
var ErrTooLong = usererr.New("a message is too long")
