package store

import (
	"slices"
	"sync"
	"time"

	"tetrad/game"
)

// Entry is a game in the history.
type Entry struct {
	ID    string    `json:"id"`
	Game  string    `json:"game,omitzero"`
	When  time.Time `json:"when"` // it was last played
	Moves int       `json:"moves,omitzero"`
	// Summary is empty, or a move behind, if its file was lost.
	Summary
	// Forgotten marks the line that takes a game out of the history. History returns none such.
	Forgotten bool `json:"forgotten,omitzero"`
}

// Archive puts a game in the history, in place of any entry with its ID. It never replaces a
// finished game, or moves made by another copy of the program: the record then gets an ID of its own.
func (s *Store) Archive(record game.Record, summary Summary) {
	s.history.add(played{record, summary, time.Now()})
}

// History returns the finished and replaced games, newest first.
func (s *Store) History() []Entry { return s.history.index.list(keptGames) }

// Recall returns the record of a game in the history.
func (s *Store) Recall(entry Entry) (game.Record, error) {
	record, err := s.history.recall(entry)
	if err == nil {
		s.history.markSeen(entry)
	}
	return record, err
}

// Forget takes a game out of the history and deletes its record. Its result stays in the scores.
func (s *Store) Forget(entry Entry) { s.history.forget(entry.ID) }

// Export writes a record to a new file in the exports folder, and returns its path.
func (s *Store) Export(record game.Record) (string, error) {
	stem := fileStem(record.Game) + time.Now().Format("-2006-01-02-150405")
	path := freePath(s.disk.path("exports", stem), ".tetrad.json") // which the desktop opens with Tetrad
	data, err := encodeRecord(record)
	if err != nil {
		return "", failure(path, err)
	}
	if err := s.disk.replace(path, data); err != nil {
		return "", err
	}
	return path, nil
}

const keptGames, forgottenGames = "kept", "forgotten"

func (e Entry) key() string { return e.ID }

// after keeps a game forgotten when its save is replaced, unless it was played since.
func (e Entry) after(earlier Entry) Entry {
	if earlier.Forgotten && e.When.Before(earlier.When) {
		return earlier
	}
	return e
}

func (e Entry) listing() (string, time.Time) {
	if e.Forgotten {
		return forgottenGames, e.When
	}
	return keptGames, e.When
}

// history is a file for each game, and an index that spares reading them.
type history struct {
	disk  *disk
	index *journal[Entry]
	// opened is when this store began. A later entry that it has not seen is another copy's.
	opened time.Time

	mu        sync.Mutex
	unwritten map[string]*played
	// seen holds the time of each entry that this store has written or recalled.
	seen map[string]time.Time
}

// add returns the ID under which the history has the game's moves.
func (h *history) add(p played) string {
	if p.record.ID == "" {
		p.record.ID = NewID()
	}
	h.index.refresh()
	if kept, ok := h.index.get(p.record.ID); ok && !kept.Forgotten && (kept.Over || h.isUnseen(kept)) {
		switch record, err := h.recall(kept); {
		case err != nil: // there is nothing to protect
		case continues(record, p.record) && (kept.Over || !p.summary.Over):
			return kept.ID
		case kept.Over || !continues(p.record, record):
			p.record.ID = IDOf(p.record)
		}
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.unwritten[p.record.ID], h.seen[p.record.ID] = &p, p.when
	h.index.addWith(p.entry(), h.write)
	return p.record.ID
}

func (h *history) markSeen(e Entry) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if e.When.After(h.seen[e.ID]) {
		h.seen[e.ID] = e.When
	}
}

func (h *history) isUnseen(e Entry) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return e.When.After(h.opened) && e.When.After(h.seen[e.ID])
}

// write brings the disk up to date for one game. It runs in the queue.
func (h *history) write(e Entry) error {
	if e, _ = h.index.get(e.ID); !e.Forgotten {
		return h.writeNow(e.ID)
	}
	if err := h.index.append(e); err != nil {
		return err
	}
	return remove(h.recordPath(e.ID))
}

// writeNow writes a game if it still waits to be written. It runs in the queue.
func (h *history) writeNow(id string) error {
	p := h.waiting(id)
	if p == nil {
		return nil
	}
	data, err := encodeRecord(p.record)
	if err != nil {
		h.disk.tellTooLong()
		return nil // it stays in memory, and trying again would not help
	}
	file := newFile(h.disk, h.recordPath(id), recordDecoder(p.record.Game), func(game.Record) []byte { return data })
	if err := file.writeNow(p.record); err != nil {
		return err
	}
	if err := h.index.append(p.entry()); err != nil {
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.unwritten[id] == p {
		delete(h.unwritten, id)
	}
	return nil
}

func (h *history) recall(entry Entry) (game.Record, error) {
	if p := h.waiting(entry.ID); p != nil {
		return p.record, nil
	}
	path := h.recordPath(entry.ID)
	data, err := readLimited(path)
	if err != nil {
		return game.Record{}, failure(path, err)
	}
	return recordDecoder(entry.Game)(path, data)
}

func (h *history) forget(id string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.unwritten, id)
	h.index.addWith(Entry{ID: id, When: time.Now(), Forgotten: true}, h.write)
}

func (h *history) waiting(id string) *played {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.unwritten[id]
}

// recordPath is named by a digest, since an ID may be any text from any record.
func (h *history) recordPath(id string) string {
	return h.disk.path("history", digest([]byte(id))+".json")
}

// played is a game as it stood at some time.
type played struct {
	record  game.Record
	summary Summary
	when    time.Time
}

func (p *played) entry() Entry {
	return Entry{ID: p.record.ID, Game: p.record.Game, When: p.when, Moves: len(p.record.Moves), Summary: p.summary}
}

// continues reports whether later holds all the moves of earlier, those taken back included.
func continues(later, earlier game.Record) bool {
	long, short := slices.Concat(later.Moves, later.Redo), slices.Concat(earlier.Moves, earlier.Redo)
	return len(long) >= len(short) && slices.Equal(long[:len(short)], short)
}
