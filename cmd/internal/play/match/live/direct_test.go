package live

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net"
	"strings"
	"testing"

	"tetrad/cmd/internal/play/match/protocol"
)

func TestStrangersDoNotKeepTheGuestOut(t *testing.T) {
	p := place{t: t}
	h := p.host(firstLine())
	inv := h.Invitation()
	for i := range maxGreetings + 8 {
		conn, err := net.Dial("tcp", inv.Addresses[0])
		must(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		if i%8 == 0 {
			_, _ = io.WriteString(conn, "GET / HTTP/1.0\r\n\r\n")
		}
	}
	wrong := protocol.Request{Type: protocol.Create, Version: protocol.Version, Key: protocol.NewSecret(), Secret: protocol.NewSecret(), Seat: 1}
	wrong.Setup = []byte(`{"format":1,"game":"align"}`)
	create, _ := json.Marshal(wrong)
	for text, want := range map[string]protocol.Code{
		string(create): protocol.NotFound, "{}": protocol.BadRequest, `{"version":1,"at":0}`: protocol.BadVersion, strings.Repeat("x", 8*protocol.MaxRequest): "",
	} {
		c := rawGuest(t, inv)
		_ = c.Send([]byte(text))
		answer, err := c.Receive(t.Context(), protocol.MaxReply)
		if reply, _ := protocol.ParseReply(answer); (err != nil) != (want == "") || err == nil && reply.Code != want {
			t.Errorf("a stranger was told %q", answer)
		}
	}
	playOn(t, h, p.join(inv, ""), shortWin[:2]...)
}

func TestAGuestTrustsOnlyTheInvitationsKey(t *testing.T) {
	p := place{t: t}
	h, other := p.host(firstLine()), p.host(firstLine())
	inv, elsewhere := h.Invitation(), []string{closedPort(t), other.Invitation().Addresses[0]}
	misled := at(other.Invitation(), elsewhere...)
	misled.HostKey = inv.HostKey // with the right match's key, so that only the host's can keep it out
	if s := awaitState(t, p.join(misled, ""), Lost); !errors.Is(s.Err, ErrUnreachable) || !other.Status().Open {
		t.Errorf("with the wrong key: %v", s.Err)
	}
	await(t, p.join(at(inv, append(elsewhere, inv.Addresses[0])...), ""), "the seat", Status.Playing)
}

func TestAClosedLinkNoLongerListens(t *testing.T) {
	h, g := place{t: t}.pair(firstLine())
	h.Discard()
	await(t, g, "the host to be gone", func(s Status) bool { return errors.Is(s.Err, ErrUnreachable) })
	if len(List(h.options.Files)) != 0 || len(List(g.options.Files)) != 1 {
		t.Error("only the guest should still have its ticket")
	}
}

func TestAGuestChecksItsHost(t *testing.T) {
	var setup bytes.Buffer
	must(t, json.Compact(&setup, firstLine().JSON()))
	state := func(more string) string { return `{"type":"state","setup":` + setup.String() + more + "}" }
	for want, answer := range map[string]string{
		"another version": `{"version":1,"refused":"version","at":0}`, // as the first release answers
		"drain":           strings.Replace(state(""), `"game":"align"`, `"game":"drain"`, 1),
		"9,9,9":           state(`,"acts":["9,9,9"]`),
		`"\x1b[2J"`:       state(`,"acts":["\u001b[2J"]`),
		"cannot be read":  state(`,"from":3`),
		"too long":        strings.Repeat(" ", protocol.MaxReply+8<<10),
	} {
		if s := awaitState(t, place{t: t}.join(rawHost(t, answer), ""), Failed); !strings.Contains(s.Err.Error(), want) {
			t.Errorf("got %q, want %q", s.Err, want)
		}
	}
}
