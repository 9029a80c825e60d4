package store

import (
	"fmt"
	"time"

	"tetrad/game"
)

// Setup returns the options last chosen for a game, if any were.
func (s *Store) Setup(gameName string) (game.Record, bool) {
	if files := s.filesOf(gameName); files != nil {
		return files.setup.get()
	}
	return game.Record{}, false
}

// SetSetup remembers a record's options, without its moves, for its game.
func (s *Store) SetSetup(record game.Record) {
	if files := s.filesOf(record.Game); files != nil {
		record.Format = game.Format
		files.setup.set(new(record.Restarted()))
	}
}

// Seen reports whether MarkSeen has ever been called with this key.
func (s *Store) Seen(key string) bool {
	_, seen := s.seen.get(key)
	return seen
}

// MarkSeen notes that the player has had a first-time prompt. The key must not be empty.
func (s *Store) MarkSeen(key string) {
	if !s.Seen(key) {
		s.seen.add(prompt{key})
	}
}

// tellDamaged reports a journal's damaged lines once, not at every start.
func (s *Store) tellDamaged(name string, count, first int) {
	if key := fmt.Sprintf("damaged-%s-%d-%d", name, count, first); !s.Seen(key) {
		s.MarkSeen(key)
		s.home.tell(Notice{Kind: DamagedLines, File: s.home.Path(name), Count: count, Line: first})
	}
}

type prompt struct {
	Key string `json:"key"`
}

func (p prompt) key() string                { return p.Key }
func (p prompt) after(prompt) prompt        { return p }
func (prompt) listing() (string, time.Time) { return "", time.Time{} }
