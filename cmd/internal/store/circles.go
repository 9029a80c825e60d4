package store

import (
	"time"

	"tetrad/cmd/internal/store/storage"
)

// circlesName is in the folder that is closed to other users, since a membership holds secrets.
const circlesName = storage.Private + "/circles.jsonl"

// Membership is the player's place in a circle of friends, which a server keeps.
type Membership struct {
	// Secret tells the server who the member is.
	Secret string `json:"secret"`
	Site   string `json:"site"`
	Circle string `json:"circle"` // its ID on that server
	Title  string `json:"title"`
	// Key is the secret of the circle's link, as last known here.
	Key  string    `json:"key,omitzero"`
	Left bool      `json:"left,omitzero"`
	When time.Time `json:"when"`
}

// KeepMembership stores a membership as it now stands.
func (s *Store) KeepMembership(m Membership) {
	m.When = time.Now()
	if earlier, ok := s.circles.get(m.Secret); ok && !m.When.After(earlier.When) {
		m.When = earlier.When.Add(time.Millisecond) // it came from a device whose clock is ahead
	}
	s.circles.add(m)
}

// Memberships returns the circles that the player has not left, the one changed last first.
func (s *Store) Memberships() []Membership { return s.circles.list(joinedCircles) }

// CircleNews returns a number that changes with the player's results or memberships. It reads no file.
func (s *Store) CircleNews() int64 {
	return s.circles.changes.Load() + s.scores.changes.Load() + s.attempts.changes.Load()
}

const joinedCircles, leftCircles = "joined", "left"

func (m Membership) key() string { return m.Secret }

func (m Membership) after(earlier Membership) Membership {
	if m.When.Before(earlier.When) {
		return earlier
	}
	return m
}

func (m Membership) listing() (string, time.Time) {
	if m.Left {
		return leftCircles, m.When
	}
	return joinedCircles, m.When
}
