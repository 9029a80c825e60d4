package room

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"slices"
	"sync"
)

// Store keeps each room as a list of entries that only grows. Several halls may share one.
type Store interface {
	// Append stores a room's entry number n, counted from 0, before it returns. The first makes the room. It fails
	// with ErrConflict unless the room has exactly n entries. After any other error the entry may or may not be stored.
	// A *protocol.Error is passed on to the player. The context has the values of the one given to Hall.Serve.
	Append(ctx context.Context, id string, n int, entry []byte) error
	// Read returns a room's entries from number n on. A room that does not exist has none.
	Read(ctx context.Context, id string, n int) ([][]byte, error)
}

// ErrConflict says that somebody else has stored an entry first.
var ErrConflict = errors.New("the room has gone on")

// ID returns the name under which the match with a key is stored. It does not give the key away, so it may be logged.
func ID(key string) string { return hash("room " + key)[:32] }

func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

// Memory is a Store that lasts as long as the program. Its zero value is empty.
type Memory struct {
	mu    sync.Mutex
	rooms map[string][][]byte
}

// Append is Store.Append.
func (m *Memory) Append(_ context.Context, id string, n int, entry []byte) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if len(m.rooms[id]) != n {
		return ErrConflict
	}
	if m.rooms == nil {
		m.rooms = map[string][][]byte{}
	}
	m.rooms[id] = append(m.rooms[id], entry)
	return nil
}

// Read is Store.Read.
func (m *Memory) Read(_ context.Context, id string, n int) ([][]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	entries := m.rooms[id]
	return slices.Clone(entries[min(n, len(entries)):]), nil
}
