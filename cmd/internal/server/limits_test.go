package server

import (
	"context"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/play/match/protocol"
)

func TestOnlyItsOwnPagesMayConnect(t *testing.T) {
	server := start(t, "--url=https://example.org/tetrad/")
	if server.site != "https://example.org/tetrad" {
		t.Errorf("its first line is %q", server.site)
	}
	for origin, taken := range map[string]bool{
		"https://example.org": true, "http://" + server.local(): true,
		"http://example.org": false, "https://example.org.example.net": false, "http://127.0.0.1:1": false, "null": false,
	} {
		if b, status := server.tryDial(http.Header{"Origin": {origin}}); (b.Conn != nil) != taken {
			t.Errorf("a page from %s gets %d", origin, status)
		}
	}
}

func TestConnectionsAreLimitedByAddressAndInAll(t *testing.T) {
	server := start(t, "--max-connections=2", "--max-total=3", "--trusted-proxy=127.0.0.0/8")
	from := func(address string) http.Header { return http.Header{"X-Forwarded-For": {address}} }
	first, _ := server.tryDial(from("2001:db8::1"))
	server.tryDial(from("2001:db8::2"))
	if _, status := server.tryDial(from("192.0.2.9, 2001:db8::3")); status != http.StatusTooManyRequests {
		t.Errorf("a third connection gets %d", status)
	}
	server.dial()
	page, _ := server.tryDial(http.Header{"Origin": {server.site}})
	page.expectRefusal(protocol.TooMany, "the server is full")
	first.Close()
	eventually(t, "a free place", func() bool {
		b, _ := server.tryDial(from("2001:db8::3"))
		return b.Conn != nil
	})
}

func TestPastALimitTheRefusalNamesIt(t *testing.T) {
	server := start(t, "--max-matches=1")
	create := creation()
	server.dial(create).await(anyState)
	server.dial(create).await(anyState) // the same one again
	server.dial(creation()).expectRefusal(protocol.TooMany, "1 new matches")
	start(t, "--max-cells=100").dial(creation()).expectRefusal(protocol.TooLarge, "limit is 100")
	for size, limit := range map[int]string{protocol.MaxFirst + 1: "65536", circle.MaxRequest + 1: "262144"} {
		b := server.dial()
		must(t, b.Send([]byte(strings.Repeat(" ", size))))
		b.expectRefusal(protocol.BadRequest, limit)
	}

	server = start(t, "--max-rate=1")
	b := server.dial(create)
	b.await(anyState)
	for range 2 * burstSeconds {
		_ = protocol.Send(b, protocol.Request{Type: protocol.Pong}) // the server may have hung up
	}
	b.expectRefusal(protocol.TooMany, "1 requests a second")
	eventually(t, "a refusal of files", func() bool { return server.get("/").StatusCode == http.StatusTooManyRequests })
}

func TestOnlyATrustedProxyIsBelieved(t *testing.T) {
	trusted, err := parseProxies([]string{"127.0.0.1", "10.0.0.0/8"})
	must(t, err)
	for _, c := range [][3]string{
		{"192.0.2.1:5", "198.51.100.1", "192.0.2.1"},
		{"127.0.0.1:5", "", "127.0.0.1"},
		{"[::ffff:127.0.0.1]:5", "198.51.100.1:80", "198.51.100.1"},
		{"127.0.0.1:5", "203.0.113.1, 198.51.100.1, 10.1.1.1", "198.51.100.1"},
		{"127.0.0.1:5", "203.0.113.1, nonsense", "127.0.0.1"},
	} {
		if got := trusted.sender(c[0], []string{c[1]}); got.String() != c[2] {
			t.Errorf("from %s for %q: %v, want %s", c[0], c[1], got, c[2])
		}
	}
}

func FuzzAClientCannotChooseItsAddress(f *testing.F) {
	f.Add("10.0.0.1")
	f.Add("::1%zone,, [")
	trusted := proxies{netip.MustParsePrefix("10.0.0.0/8")}
	f.Fuzz(func(t *testing.T, claimed string) {
		if got := trusted.sender("10.0.0.2:5", []string{claimed + ", 192.0.2.1"}); got.String() != "192.0.2.1" {
			t.Errorf("%q makes it %v", claimed, got)
		}
	})
}

func TestOneAddressCannotTakeEveryCore(t *testing.T) {
	all := newClients(Limits{Rate: 1, Matches: 1}, nil)
	all.cores = make(chan struct{}, 2)
	busy, other := all.of(&http.Request{RemoteAddr: "192.0.2.1:5"}), all.of(&http.Request{RemoteAddr: "192.0.2.2:5"})
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	must(t, busy.slowly(t.Context(), func() error {
		if busy.slowly(ended, func() error { return nil }) == nil {
			t.Error("one address runs two pieces of work at once")
		}
		return other.slowly(t.Context(), func() error { return nil })
	}))
}
