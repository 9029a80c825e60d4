package store

import (
	"time"

	"tetrad/cmd/internal/format/challengefile"
)

// Attempt is one end of a challenge or a lesson. With no stars it is a failure, unless it was Skipped.
type Attempt struct {
	// ID tells attempts apart, so that two copies of the program never undo each other's counts.
	ID        string `json:"id"`
	Challenge string `json:"challenge"`
	Stars     int    `json:"stars,omitzero"`
	Score     int    `json:"score,omitzero"`
	Skipped   bool   `json:"skipped,omitzero"`
	// Aided says that a hint or an undo was used.
	Aided bool `json:"aided,omitzero"`
	// NoUndo says that no move was taken back. Older attempts do not say.
	NoUndo bool      `json:"no_undo,omitzero"`
	When   time.Time `json:"when"`
}

// Progress sums up the attempts at one challenge.
type Progress struct {
	// Stars and Score are the best of the attempts that met the goal. Stars is 0 if none did.
	Stars, Score int
	Failures     int
	// NoUndo says that an attempt is known to have met the goal with no undo.
	NoUndo  bool
	Skipped bool
	// When is the time of the last attempt.
	When time.Time
}

// AddAttempt records an attempt, now if When is not set. It counts once under one ID, with its best end; without an ID it gets a new one.
func (s *Store) AddAttempt(attempt Attempt) {
	if attempt.ID == "" {
		attempt.ID = NewID()
	}
	if attempt.When.IsZero() {
		attempt.When = time.Now()
	}
	s.attempts.add(attempt)
}

// Attempts returns every attempt, newest first.
func (s *Store) Attempts() []Attempt { return s.attempts.list("") }

// Progress returns the progress of every challenge that has been tried, by the challengefile.ProgressKey of its ID.
func (s *Store) Progress() map[string]Progress {
	all := map[string]Progress{}
	for _, a := range s.Attempts() {
		key := challengefile.ProgressKey(a.Challenge)
		p := all[key]
		switch {
		case a.Stars > 0 && p.Stars == 0:
			p.Stars, p.Score = a.Stars, a.Score
		case a.Stars > 0:
			p.Stars, p.Score = max(p.Stars, a.Stars), max(p.Score, a.Score)
		case a.Skipped:
			p.Skipped = true
		default:
			p.Failures++
		}
		p.NoUndo = p.NoUndo || a.NoUndo && a.Stars > 0
		if a.When.After(p.When) {
			p.When = a.When
		}
		all[key] = p
	}
	return all
}

func (a Attempt) key() string                  { return a.ID }
func (a Attempt) listing() (string, time.Time) { return "", a.When }

func (a Attempt) after(earlier Attempt) Attempt {
	if a.Stars < earlier.Stars || a.Stars == earlier.Stars && a.Score < earlier.Score {
		return earlier
	}
	return a
}
