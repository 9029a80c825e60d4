package store

import (
	"cmp"
	"time"

	"tetrad/game"
)

// Tracker stores the successive states of a game in play. It knows which state each one came from, so the store
// can tell the player's own undo from a window that has fallen behind another. It belongs to one goroutine.
type Tracker struct {
	store *Store
	last  game.Record
}

// Track returns the tracker of a game, as it stands when it is opened.
func (s *Store) Track(opened game.Record) *Tracker { return &Tracker{s, opened} }

// Save makes a record the current game of its kind. The game that it replaces, if that
// has any moves, goes to the history. What other copies of the program have played is never lost.
func (t *Tracker) Save(record game.Record, summary Summary) { t.send(saving, record, summary) }

// Archive puts a game in the history.
func (t *Tracker) Archive(record game.Record, summary Summary) { t.send(archiving, record, summary) }

func (t *Tracker) send(action action, record game.Record, summary Summary) {
	if record.ID = cmp.Or(record.ID, t.last.ID, NewID()); record.ID != t.last.ID {
		t.last = game.Record{}
	}
	if files := t.store.filesOf(record.Game); files != nil {
		files.add(change{action: action, mine: played{record, summary, time.Now()}, base: t.last, by: t})
	}
	t.last = record
}

// Save is Tracker.Save for a record that may be out of date: it never takes a stored move back.
func (s *Store) Save(record game.Record, summary Summary) {
	s.Track(game.Record{}).Save(record, summary)
}

// Archive is Tracker.Archive for a record that may be out of date.
func (s *Store) Archive(record game.Record, summary Summary) {
	s.Track(game.Record{}).Archive(record, summary)
}

type action uint8

const (
	saving action = iota
	archiving
	forgetting
)

// change is something that was done to a stored game. Applying it twice is the same as once.
type change struct {
	action action
	mine   played
	base   game.Record
	by     *Tracker
	// listed is the game to forget.
	listed Entry
}

func (c change) applyTo(sh *shelf) {
	switch c.action {
	case saving:
		sh.save(c.mine, c.base)
	case archiving:
		sh.archive(c.mine, c.base)
	case forgetting:
		sh.forget(c.listed, c.mine.when)
	}
}

// supersedes reports whether writing c makes it needless to write the change before it.
func (c change) supersedes(earlier change) bool {
	return c.action == saving && earlier.action == saving && c.by == earlier.by && c.mine.record.ID == earlier.mine.record.ID
}
