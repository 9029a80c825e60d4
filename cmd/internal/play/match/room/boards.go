package room

import (
	"bytes"
	"encoding/json"
	"sync"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/game"
)

// maxShared bounds the set-ups that are kept for the next room.
const maxShared = 64

// boards lets rooms with the same set-up share its lattice, which is most of a room's memory and of the time to open it.
type boards struct {
	mu     sync.Mutex
	shared map[string]opening
}

type opening struct {
	match *match.Match
	setup json.RawMessage
}

// open returns the unplayed match of a set-up, and that set-up as it is stored: whole, and with nothing but its rules.
func (b *boards) open(setup []byte) (*match.Match, json.RawMessage, error) {
	if known, ok := b.find(setup); ok {
		return known.match, known.setup, nil
	}
	record, _, err := game.ReadRecord("setup", bytes.NewReader(setup))
	if err != nil {
		return nil, nil, protocol.Errorf(protocol.BadRequest, "%v", err)
	}
	m, err := match.New(match.Seated(match.Terms(record), 0), nil)
	if err != nil {
		return nil, nil, protocol.Errorf(protocol.BadRequest, "setup: %v", err)
	}
	var whole bytes.Buffer
	if err := json.Compact(&whole, match.Terms(m.Setup()).JSON()); err != nil {
		return nil, nil, err
	}
	return m, whole.Bytes(), nil
}

func (b *boards) find(setup []byte) (opening, bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	known, ok := b.shared[string(setup)]
	return known, ok
}

// share is open for a set-up that has been admitted, which it keeps for other rooms.
func (b *boards) share(setup []byte) (*match.Match, json.RawMessage, error) {
	m, whole, err := b.open(setup)
	if err != nil {
		return nil, nil, err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.shared == nil || len(b.shared) > maxShared {
		b.shared = map[string]opening{}
	}
	b.shared[string(setup)] = opening{m, whole}
	return m, whole, nil
}
