package live

import (
	"bytes"
	"crypto/ed25519"
	"encoding/json"

	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// ticket is what one side keeps on disk, so that it can go on after being killed.
type ticket struct {
	Version    int        `json:"version"`
	Invitation Invitation `json:"invitation"`
	// Seed makes the host's private key, and Listen is its address. A guest has neither.
	Seed   []byte `json:"seed,omitzero"`
	Listen string `json:"listen,omitzero"`
	// Token is the guest's secret. A host has none until it has let a guest in.
	Token []byte `json:"token,omitzero"`

	Setup json.RawMessage `json:"setup,omitzero"`
	Log   []string        `json:"log,omitzero"`
	Offer Offer           `json:"offer,omitzero"`
}

func (t ticket) hosts() bool { return t.Seed != nil }

// ticketName keeps the two sides apart, since both may be played with one person's files.
func ticketName(series string, host bool) string {
	if host {
		return "host " + series
	}
	return "guest " + series
}

// readTicket returns a ticket and its match, which is nil for a guest that has yet to be let in.
// One that is damaged counts as none: its match can still go on by message.
func readTicket(files *store.Store, name string) (t ticket, m *state, ok bool) {
	data, ok := files.Ticket(name)
	if !ok || json.Unmarshal(data, &t) != nil || t.Version != version || !t.Invitation.valid() || t.hosts() && len(t.Seed) != ed25519.SeedSize {
		return ticket{}, nil, false
	}
	if t.Setup == nil {
		return t, nil, !t.hosts()
	}
	setup, err := game.ReadRecord(name, bytes.NewReader(t.Setup))
	if err == nil {
		m, err = newMatch(setup, t.Log)
	}
	if err != nil {
		return ticket{}, nil, false
	}
	m.mine = t.Offer
	return t, m, true
}

// Kept reports whether a stored match is a live one.
func Kept(files *store.Store, id string) bool {
	_, hosted := files.Ticket(ticketName(seriesOf(id), true))
	_, joined := files.Ticket(ticketName(seriesOf(id), false))
	return hosted || joined
}
