package live

import (
	"bytes"
	"crypto/ed25519"
	"encoding/json"

	"tetrad/cmd/internal/play/match"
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
	// Added are the addresses that the player has added to the invitation.
	Added []string `json:"added,omitzero"`
	// Token is the guest's secret. A host has none until it has let a guest in.
	Token []byte `json:"token,omitzero"`

	Setup json.RawMessage `json:"setup,omitzero"`
	Log   []match.Act     `json:"log,omitzero"`
	Offer match.Act       `json:"offer,omitzero"`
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
func readTicket(files *store.Store, name string) (t ticket, m *match.Match, ok bool) {
	data, ok := files.Ticket(name)
	if !ok || json.Unmarshal(data, &t) != nil || t.Version != version || !t.Invitation.valid() || t.hosts() && len(t.Seed) != ed25519.SeedSize {
		return ticket{}, nil, false
	}
	if t.Setup == nil {
		return t, nil, !t.hosts()
	}
	setup, _, err := game.ReadRecord(name, bytes.NewReader(t.Setup))
	if err == nil {
		m, err = match.New(setup, t.Log)
	}
	if err != nil {
		return ticket{}, nil, false
	}
	return t, m, true
}

// keepTicket stores the link as it stands. The caller holds the lock.
func (l *Link) keepTicket() {
	if m := l.status.Match; m != nil {
		l.ticket.Log, l.ticket.Offer = m.Log(), l.status.Mine
	}
	data, _ := json.Marshal(l.ticket) // it holds only text, numbers and our own JSON
	l.options.Files.KeepTicket(l.options.Name, data)
}

// begin starts the match on which the two sides have agreed. The caller holds the lock.
func (l *Link) begin(setup game.Record) error {
	m, err := match.New(liveSetup(setup, l.ticket.Invitation.id()), nil)
	if err == nil {
		l.status.Match, l.ticket.Setup = m, m.Setup().JSON()
	}
	return err
}

// liveSetup returns what of a set-up belongs to a live match: the rules, and two people.
func liveSetup(setup game.Record, id string) game.Record {
	agreed := game.Record{Game: setup.Game, ID: id, Seed: setup.Seed, Lattice: setup.Lattice, Target: setup.Target, Opening: setup.Opening, Rule: setup.Rule}
	for _, p := range setup.Players {
		agreed.Players = append(agreed.Players, game.Player{Name: p.Name, Elsewhere: p.Elsewhere, Target: p.Target, Colour: p.Colour})
	}
	return agreed
}

// Kept reports whether a stored match is a live one.
func Kept(files *store.Store, id string) bool {
	_, hosted := files.Ticket(ticketName(match.FirstID(id), true))
	_, joined := files.Ticket(ticketName(match.FirstID(id), false))
	return hosted || joined
}
