package store

import (
	"slices"

	"tetrad/cmd/internal/store/storage"
)

const (
	overviewName = "overview.json"
	// longHistory is the bytes of history and scores from which an overview is worth its file.
	longHistory = 256 << 10
)

// overview is the part of the history and the scores that Home needs, each newest first.
// It is kept in a file, so that a launch need not read every game that was ever played.
type overview struct {
	// Sizes are those of the two journals, which only grow, when it was made.
	Sizes [2]int64 `json:"sizes"`
	// Entries are the dailies, the matches with people elsewhere, and the newest free game and challenge of each kind.
	Entries []Entry `json:"entries"`
	// Results are those of dailies and of the ladder, and the newest of each kind of game.
	Results []Result `json:"results"`
}

// overview returns the kept one if nothing has changed since, and otherwise reads the journals.
func (s *Store) overview() *overview {
	sizes, settled := s.journalSizes()
	if !settled || !isLong(sizes) {
		return s.makeOverview()
	}
	if kept := s.kept.Load(); kept != nil && kept.Sizes == sizes {
		return kept
	}
	// A file that is missing, damaged or newer is simply made again.
	data, _ := readLimited(s.home.Files, overviewName)
	if stored, err := unmarshal[overview](data); err == nil && stored.Sizes == sizes {
		s.kept.Store(&stored)
		return &stored
	}
	made := s.makeOverview()
	// One that is empty may stand for a journal that could not be read just now.
	if now, settled := s.journalSizes(); settled && now == sizes && len(made.Entries) > 0 && len(made.Results) > 0 {
		made.Sizes = sizes
		s.kept.Store(made)
		s.home.update(overviewName, func(tx storage.Tx) error { return tx.Write(overviewName, marshal(made)) }, nil)
	}
	return made
}

// renewOverview spares the next launch the reading of a long history that this copy has added to.
func (s *Store) renewOverview() {
	if sizes, _ := s.journalSizes(); isLong(sizes) && s.history.index.appended.Load()+s.scores.appended.Load() > 0 {
		s.overview()
		s.Flush()
	}
}

func isLong(sizes [2]int64) bool { return sizes[0]+sizes[1] >= longHistory }

// journalSizes returns the sizes of the history's and the scores' files, and whether no change to them waits to be written.
func (s *Store) journalSizes() (sizes [2]int64, settled bool) {
	settled = len(s.unwrittenGames()) == 0 && s.scores.isWritten()
	return [2]int64{sizeOf(s.home.Files, s.history.index.name), sizeOf(s.home.Files, s.scores.name)}, settled
}

func (s *Store) makeOverview() *overview {
	var o overview
	dailies := map[string]bool{}
	for _, results := range s.scores.allLists() {
		for i, r := range results {
			if r.Daily != "" {
				dailies[r.ID] = true
			}
			if i == 0 || r.Daily != "" || r.Rung > 0 {
				o.Results = append(o.Results, r)
			}
		}
	}
	slices.SortFunc(o.Results, newestFirst)

	type kind struct {
		game string
		free bool
	}
	seen := map[kind]bool{}
	for _, e := range s.History() {
		if k := (kind{e.Game, e.isFree()}); !seen[k] || e.Distant() || dailies[e.ID] {
			seen[k], o.Entries = true, append(o.Entries, e)
		}
	}
	return &o
}

func (e Entry) isFree() bool { return e.Board.Challenge == "" }

// HasPlayed reports whether there is any game in the history, or any result.
func (s *Store) HasPlayed() bool {
	o := s.overview()
	return len(o.Entries)+len(o.Results) > 0
}

// LastFree returns the newest game of a kind in the history that is no challenge.
func (s *Store) LastFree(gameName string) (Entry, bool) {
	for _, e := range s.overview().Entries {
		if e.Game == gameName && e.isFree() {
			return e, true
		}
	}
	return Entry{}, false
}

// Dailies returns the results of a game's dailies, newest first, less those of a game that is still to be finished.
func (s *Store) Dailies(gameName string) []Result {
	o, open := s.overview(), map[string]bool{}
	for _, e := range s.unfinished(gameName, o) {
		open[e.ID] = true
	}
	return slices.DeleteFunc(slices.Clone(o.Results), func(r Result) bool { return r.Game != gameName || r.Daily == "" || open[r.ID] })
}
