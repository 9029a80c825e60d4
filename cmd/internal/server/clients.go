package server

import (
	"context"
	"maps"
	"net"
	"net/http"
	"net/netip"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"tetrad/cmd/internal/play/match/protocol"
)

const (
	// burstSeconds is how many seconds' worth of requests may come at once.
	burstSeconds = 20
	// Slow work counts as more than one request: so much for a board, a view or a replay, and one for so many entries of a match.
	slowRequest, entriesPerRequest = 10, 20
	// maxClients is the number of addresses at which the idle ones are forgotten early.
	maxClients = 100_000
)

// proxies are those whose word is taken for a client's address.
type proxies []netip.Prefix

func (p proxies) has(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(prefix netip.Prefix) bool { return prefix.Contains(address) })
}

// sender follows X-Forwarded-For back from the peer, for as long as it was written by a trusted proxy.
func (p proxies) sender(peer string, forwarded []string) netip.Addr {
	address := hostOf(peer)
	for _, hop := range slices.Backward(strings.Split(strings.Join(forwarded, ","), ",")) {
		earlier := hostOf(strings.TrimSpace(hop))
		if !p.has(address) || !earlier.IsValid() {
			break
		}
		address = earlier
	}
	return address
}

// hostOf reads an IP address, with or without a port.
func hostOf(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text) // or else it is no address
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// networkOf returns what counts as one address. With IPv6 every home has a /64 to choose from.
func networkOf(address netip.Addr) netip.Prefix {
	network, _ := address.Prefix(min(address.BitLen(), 64)) // the length suits the address
	return network
}

// clients keeps each address within its limits. It is all in memory: no address is stored.
type clients struct {
	limits  Limits
	proxies proxies
	// cores has a place for each piece of slow work that may run at once. The other half of the machine is left to moves.
	cores chan struct{}

	mu          sync.Mutex
	known       map[netip.Prefix]*client
	connections int
	// sockets counts the connections that are not WebSockets, or not yet.
	sockets map[netip.Prefix]int
}

// client is one address.
type client struct {
	*clients
	network           netip.Prefix
	requests, creates *rate.Limiter
	// turn is held by its one piece of slow work.
	turn chan struct{}
	// open counts its WebSockets, under the lock of all the clients.
	open int
}

func newClients(limits Limits, trusted proxies) *clients {
	return &clients{
		limits: limits, proxies: trusted, cores: make(chan struct{}, max(runtime.GOMAXPROCS(0)/2, 1)),
		known: map[netip.Prefix]*client{}, sockets: map[netip.Prefix]int{},
	}
}

// of returns who has sent a request.
func (all *clients) of(r *http.Request) *client {
	network := networkOf(all.proxies.sender(r.RemoteAddr, r.Header.Values("X-Forwarded-For")))
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.known[network] == nil {
		if len(all.known) >= maxClients+all.limits.Total {
			maps.DeleteFunc(all.known, func(_ netip.Prefix, c *client) bool { return c.open == 0 })
		}
		all.known[network] = &client{
			clients: all, network: network, turn: make(chan struct{}, 1),
			requests: rate.NewLimiter(rate.Limit(all.limits.Rate), burstSeconds*all.limits.Rate),
			creates:  rate.NewLimiter(rate.Every(24*time.Hour/time.Duration(all.limits.Matches)), all.limits.Matches),
		}
	}
	return all.known[network]
}

// forgetIdle drops the addresses that a newcomer's limits would suit as well.
func (all *clients) forgetIdle() {
	rested := func(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }
	all.mu.Lock()
	defer all.mu.Unlock()
	maps.DeleteFunc(all.known, func(_ netip.Prefix, c *client) bool { return c.open == 0 && rested(c.requests) && rested(c.creates) })
}

// countSocket hangs up on an address that holds too many plain connections. A browser opens up to six.
func (all *clients) countSocket(conn net.Conn, state http.ConnState) {
	const perBrowser = 6
	address := hostOf(conn.RemoteAddr().String())
	network := networkOf(address)
	all.mu.Lock()
	defer all.mu.Unlock()
	switch {
	case all.proxies.has(address):
	case state == http.StateNew:
		if all.sockets[network]++; all.sockets[network] > perBrowser*all.limits.Connections {
			_ = conn.Close() // which is all the answer that it gets
		}
	case state == http.StateClosed || state == http.StateHijacked:
		if all.sockets[network]--; all.sockets[network] == 0 {
			delete(all.sockets, network)
		}
	}
}

// connect counts a WebSocket until disconnect.
func (c *client) connect() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.open >= c.limits.Connections:
		return protocol.Errorf(protocol.TooMany, "the limit is %d connections from one address", c.limits.Connections)
	case c.connections >= c.limits.Total:
		return protocol.Errorf(protocol.TooMany, "the server is full; its limit is %d connections", c.limits.Total)
	}
	c.open++
	c.connections++
	return nil
}

func (c *client) disconnect() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.open--
	c.connections--
}

// spend counts requests. No single thing costs more than half a burst, so that each can be done.
func (c *client) spend(requests int) error {
	if !c.requests.AllowN(time.Now(), min(requests, c.requests.Burst()/2)) {
		return protocol.Errorf(protocol.TooMany, "the limit is %d requests a second from one address", c.limits.Rate)
	}
	return nil
}

// create counts a new match or circle.
func (c *client) create() error {
	if !c.creates.Allow() {
		return protocol.Errorf(protocol.TooMany, "the limit is %d new matches and circles a day from one address", c.limits.Matches)
	}
	return nil
}

// slowly does work whose cost the client decides. An address has only one place in the queue, so it delays others by one piece at most.
func (c *client) slowly(ctx context.Context, work func() error) error {
	for _, queue := range []chan struct{}{c.turn, c.cores} {
		select {
		case queue <- struct{}{}:
			defer func() { <-queue }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return work()
}

type clientKey struct{}

func withClient(ctx context.Context, c *client) context.Context {
	return context.WithValue(ctx, clientKey{}, c)
}

// clientIn returns whom some work is for, or nil if it is the server's own.
func clientIn(ctx context.Context) *client {
	c, _ := ctx.Value(clientKey{}).(*client)
	return c
}
