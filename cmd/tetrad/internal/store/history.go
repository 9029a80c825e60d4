package store

import (
	"sync"
	"time"

	"tetrad/game"
)

// Summary is what a list shows of a game without replaying it.
type Summary struct {
	Board  string `json:"board,omitzero"` // a label, such as "cube-5" or "16×16, 5 colours"
	Scores []int  `json:"scores,omitempty"`
	Over   bool   `json:"over,omitzero"`
	// Names are the players of a match, in the order of Scores.
	Names []string `json:"names,omitempty"`
}

// Summarise returns the summary of a game as it stands, on the board with this label.
func Summarise(board string, session *game.Session) Summary {
	summary := Summary{Board: board, Scores: session.State().Scores(), Over: session.Over()}
	for _, player := range session.Setup().Players {
		summary.Names = append(summary.Names, player.Name)
	}
	return summary
}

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

// Archive puts a game in the history, in place of any entry with its ID.
func (s *Store) Archive(record game.Record, summary Summary) {
	s.history.add(played{record, summary, time.Now()})
}

// History returns the finished and replaced games, newest first.
func (s *Store) History() []Entry { return s.history.index.list(keptGames) }

// Recall returns the record of a game in the history.
func (s *Store) Recall(entry Entry) (game.Record, error) { return s.history.recall(entry) }

// Forget takes a game out of the history and deletes its record. Its result stays in the scores.
func (s *Store) Forget(entry Entry) { s.history.forget(entry.ID) }

// Export writes a record to a new file in the exports folder, and returns its path.
func (s *Store) Export(record game.Record) (string, error) {
	stem := fileStem(record.Game) + time.Now().Format("-2006-01-02-150405")
	path := freePath(s.disk.path("exports", stem), ".json")
	if err := s.disk.replace(path, record.JSON()); err != nil {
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

	mu        sync.Mutex
	unwritten map[string]*played
}

func (h *history) add(p played) {
	if p.record.ID == "" {
		p.record.ID = NewID()
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.unwritten[p.record.ID] = &p
	h.index.addWith(p.entry(), h.write)
}

// write brings the disk up to date for one game. It runs in the queue.
func (h *history) write(e Entry) error {
	if e, _ = h.index.get(e.ID); !e.Forgotten {
		return h.writeNow(e.ID)
	}
	if err := h.index.append(e); err != nil {
		return err
	}
	return remove(h.file(e).path)
}

// writeNow writes a game if it still waits to be written. It runs in the queue.
func (h *history) writeNow(id string) error {
	p := h.waiting(id)
	if p == nil {
		return nil
	}
	if err := h.file(p.entry()).writeNow(p.record); err != nil {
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
	f := h.file(entry)
	data, err := readLimited(f.path)
	if err != nil {
		return game.Record{}, failure(f.path, err)
	}
	return f.decode(f.path, data)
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

// file is named by a digest, since an ID may be any text from any record.
func (h *history) file(e Entry) *file[game.Record] {
	return newFile(h.disk, h.disk.path("history", digest([]byte(e.ID))+".json"), recordDecoder(e.Game), game.Record.JSON)
}

func (p *played) entry() Entry {
	return Entry{ID: p.record.ID, Game: p.record.Game, When: p.when, Moves: len(p.record.Moves), Summary: p.summary}
}
