package store

import (
	"maps"
	"slices"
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

// History returns the finished and replaced games, newest first.
func (s *Store) History() []Entry {
	s.mu.Lock()
	kinds := slices.Collect(maps.Values(s.games))
	s.mu.Unlock()
	var unwritten []archived
	for _, files := range kinds {
		unwritten = append(unwritten, files.unwritten()...)
	}
	return withChanges(s.history.index.list(keptGames), unwritten)
}

func withChanges(entries []Entry, changes []archived) []Entry {
	if len(changes) == 0 {
		return entries
	}
	entries = slices.Clone(entries)
	for _, a := range changes {
		if entries = slices.DeleteFunc(entries, func(e Entry) bool { return e.ID == a.ID }); !a.Forgotten {
			entries = append(entries, a.Entry)
		}
	}
	slices.SortFunc(entries, newestFirst)
	return entries
}

// Recall returns the record of a game in the history.
func (s *Store) Recall(entry Entry) (game.Record, error) {
	latest := archived{Entry: entry}
	if files := s.filesOf(entry.Game); files != nil {
		for _, a := range files.unwritten() {
			if a.ID == entry.ID && !a.Forgotten {
				latest = a
			}
		}
	}
	return s.history.recordOf(latest)
}

// Forget takes a game out of the history and deletes its record, unless another copy
// of the program has played it since it was listed. Its result stays in the scores.
func (s *Store) Forget(entry Entry) {
	if files := s.filesOf(entry.Game); files != nil {
		files.add(change{action: forgetting, listed: entry, mine: played{when: time.Now()}})
	}
}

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
}

// write stores one game, or forgets it. It runs in the queue.
func (h *history) write(a archived) error {
	path := h.recordPath(a.ID)
	if !a.Forgotten {
		data, ok := h.disk.encode(a.record)
		if !ok {
			return nil
		}
		file := newFile(h.disk, path, recordDecoder(a.Game), func(game.Record) []byte { return data })
		if err := file.write(&a.record); err != nil {
			return err
		}
	}
	if err := h.index.append(a.Entry); err != nil || !a.Forgotten {
		return err
	}
	return remove(path)
}

// recordOf reads a game's record, unless that is in hand.
func (h *history) recordOf(a archived) (game.Record, error) {
	if a.record.Game != "" {
		return a.record, nil
	}
	path := h.recordPath(a.ID)
	data, err := readLimited(path)
	if err != nil {
		return game.Record{}, failure(path, err)
	}
	return recordDecoder(a.Game)(path, data)
}

// recordPath is named by a digest, since an ID may be any text from any record.
func (h *history) recordPath(id string) string {
	return h.disk.path("history", digest([]byte(id))+".json")
}
