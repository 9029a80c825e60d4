package store

import (
	"maps"
	"slices"
	"time"

	"tetrad/cmd/internal/store/storage"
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
	unwritten := s.unwrittenGames() // first, so that one that is written meanwhile is not missed
	return withChanges(s.history.index.list(keptGames), unwritten)
}

func (s *Store) unwrittenGames() (unwritten []archived) {
	s.mu.Lock()
	kinds := slices.Collect(maps.Values(s.games))
	s.mu.Unlock()
	for _, files := range kinds {
		unwritten = append(unwritten, files.unwritten()...)
	}
	return unwritten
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
	home  *home
	index *journal[Entry]
}

// write stores games, or forgets them. No record is ever missing for a line of the index.
func (h *history) write(tx storage.Tx, games []archived) error {
	var entries []Entry
	forgotten := map[string]bool{}
	for _, a := range games {
		if !a.Forgotten {
			data, ok := h.home.encode(a.record)
			if !ok {
				continue
			}
			if err := replace(h.home, tx, recordName(a.ID), recordDecoder(a.Game), data); err != nil {
				return err
			}
		}
		entries, forgotten[a.ID] = append(entries, a.Entry), a.Forgotten
	}
	err := h.index.append(tx, entries)
	for id, isForgotten := range forgotten {
		if isForgotten && err == nil {
			err = tx.Remove(recordName(id))
		}
	}
	return err
}

// recordOf reads a game's record, unless that is in hand.
func (h *history) recordOf(a archived) (game.Record, error) {
	if a.record.Game != "" {
		return a.record, nil
	}
	name := recordName(a.ID)
	data, err := readLimited(h.home.Files, name)
	if err != nil {
		return game.Record{}, h.home.failure(name, err)
	}
	return recordDecoder(a.Game)(h.home.Path(name), data)
}

// recordName is a digest, since an ID may be any text from any record.
func recordName(id string) string { return "history/" + digest([]byte(id)) + ".json" }
