// Package store keeps the player's files: settings, saves, history, scores and
// lattices. Files are read on first use and written in the background, and what
// was written is answered from memory, so play goes on whatever the storage does.
// Trouble is reported through Notices.
package store

import (
	"sync"
	"sync/atomic"

	"tetrad/cmd/internal/store/storage"
)

// Store is the player's files. Its methods may be called from any goroutine.
// It keeps the slices that it is given and shares those that it returns:
// callers must change neither.
type Store struct {
	home     *home
	settings *settingsFile
	draft    *file[Draft]
	seen     *journal[prompt]
	fairness *journal[fairnessRow]
	scores   *journal[Result]
	attempts *journal[Attempt]
	bests    *journal[BestResult]
	deals    *journal[dealNote]
	circles  *journal[Membership]
	history  *history
	// kept is the overview that was last read from its file, or written there.
	kept atomic.Pointer[overview]
	// dir and settingsPath are kept so that a frame that shows them allocates nothing.
	dir, settingsPath string

	mu    sync.Mutex
	games map[string]*gameFiles
	// tickets holds, by name, a *[]byte for each ticket that waits to be written.
	tickets sync.Map
}

// Open returns the store over a home. It writes nothing until there is something to keep. The store calls wake,
// which may be nil, from any goroutine when there is something new to show; wake must not block or call the store.
func Open(files storage.Files, wake func()) *Store {
	h := &home{Files: files, notices: notices{told: map[string]bool{}, onNews: wake}}
	h.queue.trouble = func(err error) { h.announce(Notice{Kind: CannotSave, Cause: err}) }
	s := &Store{
		home:     h,
		settings: &settingsFile{home: h},
		draft:    newFile(h, "draft.json", decodeDraft, encodeDraft),
		seen:     &journal[prompt]{home: h, name: "seen.jsonl"},
		fairness: &journal[fairnessRow]{home: h, name: "fairness.jsonl"},
		games:    map[string]*gameFiles{},
	}
	s.dir, s.settingsPath = files.Path("."), files.Path(settingsName)
	s.draft.rescue = s.rescueDraft
	s.history = &history{home: h}
	s.history.index = &journal[Entry]{home: h, name: "history.jsonl", damaged: s.tellDamaged, migrate: s.history.migrateEntry}
	s.scores = &journal[Result]{home: h, name: "scores.jsonl", damaged: s.tellDamaged, migrate: s.history.migrateResult}
	s.attempts = &journal[Attempt]{home: h, name: "progress.jsonl", damaged: s.tellDamaged}
	s.bests = &journal[BestResult]{home: h, name: "standings.jsonl", damaged: s.tellDamaged}
	s.deals = &journal[dealNote]{home: h, name: "deals.jsonl", damaged: s.tellDamaged}
	s.circles = &journal[Membership]{home: h, name: circlesName, damaged: s.tellDamaged}
	return s
}

// Notices returns the trouble that has come up since the last call.
func (s *Store) Notices() []Notice { return s.home.drain() }

// Flush waits until every earlier change is stored, or has failed to be.
func (s *Store) Flush() { s.home.queue.flush() }

// Close stops the calls to wake, and flushes. Notices can still be read.
func (s *Store) Close() {
	s.home.stopWaking()
	s.Flush()
	s.renewOverview()
}
