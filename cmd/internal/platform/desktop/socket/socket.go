// Package socket is the desktop's network: lines of text over TLS 1.3, to a host that is known by its key.
// It needs no window and no cgo.
package socket

import (
	"bufio"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/netip"
	"time"

	"tetrad/cmd/internal/play/match"
)

const (
	// sendLimit bounds the wait for a peer that does not read.
	sendLimit = 20 * time.Second
	// closeLimit bounds the wait for a peer to hang up in turn.
	closeLimit = 500 * time.Millisecond
	// acceptPause paces a listener, so that a flood of connections cannot take the processor.
	acceptPause = 5 * time.Millisecond
)

// Network is the match.Network of this computer.
type Network struct{}

// Dial trusts the holder of one key, and no authority.
func (Network) Dial(ctx context.Context, address string, host ed25519.PublicKey) (match.Conn, error) {
	dialer := tls.Dialer{Config: &tls.Config{
		MinVersion:         tls.VersionTLS13,
		InsecureSkipVerify: true, // VerifyConnection takes the place of the usual checks
		VerifyConnection: func(state tls.ConnectionState) error {
			if !host.Equal(state.PeerCertificates[0].PublicKey) {
				return errors.New("it is not the host of the invitation")
			}
			return nil
		},
	}}
	dialled, err := dialer.DialContext(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	return newConn(dialled), nil
}

// Listen wraps the key in a certificate, of which a guest looks at nothing else.
func (Network) Listen(address string, key ed25519.PrivateKey) (match.Listener, error) {
	blank := &x509.Certificate{}
	certificate, err := x509.CreateCertificate(rand.Reader, blank, blank, key.Public(), key)
	if err != nil {
		return nil, err
	}
	l, err := tls.Listen("tcp", address, &tls.Config{
		MinVersion:             tls.VersionTLS13,
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}},
		SessionTicketsDisabled: true,
	})
	if err != nil {
		return nil, err
	}
	return listener{l}, nil
}

type listener struct{ tls net.Listener }

func (l listener) Accept() (match.Conn, error) {
	for {
		time.Sleep(acceptPause)
		switch accepted, err := l.tls.Accept(); {
		case err == nil:
			return newConn(accepted), nil
		case errors.Is(err, net.ErrClosed):
			return nil, err
		}
	}
}

func (l listener) Address() netip.AddrPort {
	address, _ := netip.ParseAddrPort(l.tls.Addr().String()) // a TCP listener's address is one
	return address
}

func (l listener) Close() { _ = l.tls.Close() } // nothing is written to it

type conn struct {
	tls *tls.Conn
	in  *bufio.Reader
}

func newConn(secure net.Conn) conn { return conn{secure.(*tls.Conn), bufio.NewReader(secure)} }

func (c conn) Send(message []byte) error {
	_ = c.tls.SetWriteDeadline(time.Now().Add(sendLimit)) // only a closed connection refuses, and so does the write
	_, err := c.tls.Write(append(message[:len(message):len(message)], '\n'))
	return err
}

func (c conn) Receive(ctx context.Context, limit int) (line []byte, err error) {
	defer context.AfterFunc(ctx, c.abort)()
	for more := true; more; more = errors.Is(err, bufio.ErrBufferFull) {
		var part []byte
		part, err = c.in.ReadSlice('\n')
		if line = append(line, part...); len(line) > limit {
			err = match.ErrTooLong
		}
	}
	if err != nil {
		c.abort()
		return nil, err
	}
	return line[:len(line)-1], nil
}

// Close first ends only this direction: closing both at once could make the system drop the last messages.
func (c conn) Close() {
	go func() { _ = c.tls.CloseWrite() }() // if it fails, the time runs out
	time.AfterFunc(closeLimit, c.abort)
}

// abort closes the connection without the farewell of TLS, which could wait on a peer that does not read.
func (c conn) abort() { _ = c.tls.NetConn().Close() }
