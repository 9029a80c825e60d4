package live

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/json"
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
)

// ticketVersion is that of the file. The first was for a protocol that is gone, so its match goes on by message.
const ticketVersion = 2

// ticket is what the holder of a seat keeps in the store, so that the match outlasts the program.
type ticket struct {
	Version int `json:"version"`
	// Slot is its name in the store.
	Slot       string     `json:"slot"`
	Invitation Invitation `json:"invitation"`
	// Secret is the seat's. A watcher has none, and keeps no ticket.
	Secret []byte `json:"secret"`
	Name   string `json:"name,omitzero"`
	// Creating says that the room is not yet known to exist.
	Creating bool `json:"creating,omitzero"`

	// Setup is as this side keeps it. Log is what the room has confirmed, and Unsent what it has yet to.
	Setup  json.RawMessage `json:"setup,omitzero"`
	Marks  bool            `json:"marks,omitzero"`
	Log    []match.Act     `json:"log,omitzero"`
	Unsent []match.Act     `json:"unsent,omitzero"`

	// Listed is what a list shows, without a replay.
	Listed Listed `json:"listed,omitzero"`
	// SeenAt is the length of the log when the player last saw the end of a round.
	SeenAt int `json:"seen_at,omitzero"`
	// Robot says that a command plays the seat, so that the window leaves it alone.
	Robot bool `json:"robot,omitzero"`

	Hosting *hosting `json:"hosting,omitzero"`
}

// hosting is what the host of a direct match keeps besides its seat.
type hosting struct {
	// Seed makes its private key, and Listen is its address.
	Seed   []byte `json:"seed"`
	Listen string `json:"listen"`
	// Added are the addresses that the player has added to the invitation.
	Added []string `json:"added,omitzero"`
	// Entries are the room's.
	Entries []json.RawMessage `json:"entries,omitzero"`
}

const hostSlot, guestSlot = "host ", "guest "

// slots returns the two names that a match's ticket may have, since both seats may be played with one person's files.
func slots(id string) (host, guest string) {
	return hostSlot + match.FirstID(id), guestSlot + match.FirstID(id)
}

// parseTicket takes one that is damaged for none: its match can still go on by message.
func parseTicket(data []byte) (t ticket, ok bool) {
	ok = json.Unmarshal(data, &t) == nil && t.Version == ticketVersion && t.Invitation.valid() && len(t.Secret) == secretSize &&
		(t.Hosting == nil || len(t.Hosting.Seed) == ed25519.SeedSize) && (t.Setup != nil || !t.Creating)
	return t, ok
}

// readTicket returns the link of a stored ticket, which has yet to be started, or nil.
func readTicket(slot string, options Options) *Link {
	data, _ := options.Files.Ticket(slot)
	t, ok := parseTicket(data)
	if !ok || t.Slot != slot {
		return nil
	}
	l := newLink(t, options)
	if l.stored = data; t.Setup == nil {
		return l
	}
	setup, _, err := game.ReadRecord(slot, bytes.NewReader(t.Setup))
	if err == nil {
		l.confirmed, err = match.New(setup, t.Log)
	}
	if err != nil {
		return nil
	}
	l.status.Marks, l.status.Seated, l.status.Open = t.Marks, true, t.Listed.Standing == Invited || t.Listed.Standing == Withdrawn
	l.status.Creating = t.Creating
	l.showUnsent()
	l.status.OpenSeat = l.status.friend()
	return l
}

// keepTicket stores the link as it stands, if that is news. The caller holds the lock.
func (l *Link) keepTicket() {
	t := &l.ticket
	if t.Secret == nil || l.ctx.Err() != nil {
		return
	}
	if l.status.Seated {
		t.Log, t.Listed, t.Creating, t.Marks = l.confirmed.Log(), l.listed(), l.status.Creating, l.status.Marks
	}
	data, _ := json.Marshal(t) // it holds only text, numbers and our own JSON
	if bytes.Equal(data, l.stored) {
		return
	}
	if now, _ := l.options.Files.Ticket(t.Slot); l.errand && !bytes.Equal(now, l.stored) {
		return // the player has opened the match, or forgotten it
	}
	t.Listed.When = time.Now().UTC().Truncate(time.Second)
	l.stored, _ = json.Marshal(t)
	l.options.Files.KeepTicket(t.Slot, l.stored)
}

func randomBytes(n int) []byte {
	b := make([]byte, n)
	_, _ = rand.Read(b) // it never fails
	return b
}
