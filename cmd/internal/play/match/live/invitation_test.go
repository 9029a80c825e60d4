package live

import (
	"bytes"
	"errors"
	"net/netip"
	"reflect"
	"slices"
	"strings"
	"testing"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/lattice/textfile"
)

// Nothing in this file opens a socket.

func sample(addresses ...string) Invitation {
	return Invitation{HostKey: bytes.Repeat([]byte{7}, 32), Key: bytes.Repeat([]byte{9}, secretSize), Addresses: addresses}
}

func TestAnInvitationSurvivesAChatAndADamagedOneIsRefused(t *testing.T) {
	inv := sample("192.0.2.5:27182", "[2001:db8::1]:27182")
	word := inv.String()
	if got, err := ReadInvitation("Join me!\n> T" + word[1:40] + "\n> " + word[40:] + " see you"); err != nil || !reflect.DeepEqual(got, inv) {
		t.Errorf("read %+v, %v", got, err)
	}
	for _, bad := range []string{
		word[:len(word)-1], word[:20] + "x" + word[21:], sharecode.SealInvitation([]byte("short")), sample().String(), sample("\x1b[2J:1").String(),
		sample("example.org:0").String(), sample(slices.Repeat([]string{"example.org:1"}, maxAddresses+1)...).String(),
	} {
		if _, err := ReadInvitation(bad); !errors.Is(err, sharecode.ErrDamaged) {
			t.Errorf("%s: %v", bad, err)
		}
	}
	if _, err := ReadInvitation("hello"); !errors.Is(err, sharecode.ErrNoInvitation) {
		t.Errorf("plain words: %v", err)
	}
}

func TestALinkHoldsItsServerAndASeatsLinkItsSecret(t *testing.T) {
	link := Invitation{Site: "https://example.org/tetrad/", Key: bytes.Repeat([]byte{9}, secretSize)}
	seat, elsewhere := link, link
	seat.Seat, seat.Creator, elsewhere.Site = bytes.Repeat([]byte{3}, secretSize), true, "https://example.net/tetrad/"
	for _, inv := range []Invitation{link, seat} {
		if got, err := ReadInvitation("Play? " + inv.String()); err != nil || !reflect.DeepEqual(got, inv) {
			t.Errorf("read %+v, %v", got, err)
		}
	}
	if link.ID() != seat.ID() || link.ID() == elsewhere.ID() {
		t.Errorf("the IDs are %s, %s and, with the same key on another server, %s", link.ID(), seat.ID(), elsewhere.ID())
	}
}

func TestAPublicAddressGoesFirstAndTakesTheHostsPort(t *testing.T) {
	for typed, want := range map[string]string{
		" example.org ": "example.org:5", "203.0.113.7:80": "203.0.113.7:80", "2001:db8::1": "[2001:db8::1]:5", "[2001:db8::1]": "[2001:db8::1]:5",
		"two words": "", "example.org:70000": "", "http://example.org": "", ":80": "",
		"192.168.1.300": "", "192.168.1.300:80": "", "192.168.1": "", "27182": "", "example..org": "", "0.0.0.0": "", "3com.example": "3com.example:5",
	} {
		inv, err := sample("192.0.2.5:5").Via(typed)
		if (err != nil) != (want == "") || err == nil && !slices.Equal(inv.Addresses, []string{want, "192.0.2.5:5"}) {
			t.Errorf("%q gives %v, %v", typed, inv.Addresses, err)
		}
	}
}

var home, vpn = netip.MustParseAddr("192.168.1.20"), netip.MustParseAddr("100.64.0.9")

func TestWhereAHostListens(t *testing.T) {
	for _, c := range []struct{ asked, former, want string }{
		{"", "", "192.168.1.20:27182 192.168.1.20:0"},
		{":9", "", "192.168.1.20:9"},
		{"127.0.0.1:0", "", "127.0.0.1:0"},
		{"::1", "", "[::1]:27182 [::1]:0"},
		{"", "[::]:5", "192.168.1.20:5"},
		{"", "192.168.7.7:5", "192.168.1.20:5"},
		{"", "100.64.0.9:5", "100.64.0.9:5"},
		{"", "127.0.0.1:5", "127.0.0.1:5"},
		{"127.0.0.1", "192.168.1.20:5", "127.0.0.1:5"},
		{"127.0.0.1:0", "[::]:5", "127.0.0.1:5"},
		{"127.0.0.1:9", "[::]:5", "127.0.0.1:9"},
	} {
		if got := strings.Join(listenChoices(c.asked, c.former, home, []netip.Addr{vpn}), " "); got != c.want {
			t.Errorf("%q after %q gives %q, want %q", c.asked, c.former, got, c.want)
		}
	}
}

func TestAnInvitationHoldsOnlyWhereTheHostListens(t *testing.T) {
	for bound, want := range map[string]string{"192.168.1.20:5": "192.168.1.20:5", "[::]:5": "192.168.1.20:5 100.64.0.9:5"} {
		if got := reachedAt(netip.MustParseAddrPort(bound), home, []netip.Addr{vpn}); strings.Join(got, " ") != want {
			t.Errorf("on %s: %v, want %s", bound, got, want)
		}
	}
}

func FuzzInvitation(f *testing.F) {
	f.Add(sample("192.0.2.5:1").String())
	f.Add(strings.Repeat("k", 48) + "example.org:1 [2001:db8::1]:2")
	f.Fuzz(func(t *testing.T, text string) {
		// Sealed, any text gets past the checksum.
		for _, message := range []string{text, sharecode.SealInvitation([]byte(text)), sharecode.Pass{Site: "http://a/", Kind: sharecode.SeatPass, Body: []byte(text)}.String()} {
			inv, err := ReadInvitation(message)
			if err != nil {
				continue
			}
			shown := strings.Join(inv.Addresses, ",")
			if again, err := ReadInvitation(inv.String()); err != nil || !reflect.DeepEqual(again, inv) || textfile.Printable(shown) != shown {
				t.Errorf("%+v is read again as %+v, %v", inv, again, err)
			}
		}
	})
}
