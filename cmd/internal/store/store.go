// Package store keeps the player's files: settings, saves, history, scores and
// lattices. Files are read on first use and written in the background, and what
// was written is answered from memory, so play goes on whatever the disk does.
// Trouble is reported through Notices.
package store

import (
	"os"
	"path/filepath"
	"sync"

	"github.com/adrg/xdg"

	"tetrad/cmd/internal/i18n"
)

// Store is the player's files. Its methods may be called from any goroutine.
// It keeps the slices that it is given and shares those that it returns:
// callers must change neither.
type Store struct {
	disk      *disk
	settings  *settingsFile
	draft     *file[Draft]
	seen      *journal[prompt]
	fairness  *journal[fairnessRow]
	scores    *journal[Result]
	attempts  *journal[Attempt]
	standings *journal[Standing]
	deals     *journal[dealNote]
	history   *history

	mu    sync.Mutex
	games map[string]*gameFiles
	// tickets holds, by name, a *[]byte for each ticket that waits to be written.
	tickets sync.Map
}

// Open returns the store in $TETRAD_HOME, or else in the platform's usual
// folders. It creates nothing until there is something to write. The store calls
// wake, which may be nil, from any goroutine when there is something new to show;
// wake must not block or call the store.
func Open(wake func()) *Store {
	if home := os.Getenv("TETRAD_HOME"); home != "" {
		return OpenAt(home, wake)
	}
	return open(filepath.Join(xdg.ConfigHome, "tetrad"), filepath.Join(xdg.DataHome, "tetrad"), wake)
}

// OpenAt is Open with every file under one folder.
func OpenAt(dir string, wake func()) *Store {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return open(dir, dir, wake)
}

func open(configDir, dataDir string, wake func()) *Store {
	d := newDisk(dataDir, wake)
	s := &Store{
		disk:     d,
		settings: &settingsFile{disk: d, path: filepath.Join(configDir, "settings.toml")},
		draft:    newFile(d, d.path("draft.json"), decodeDraft, encodeDraft),
		seen:     &journal[prompt]{disk: d, path: d.path("seen.jsonl")},
		fairness: &journal[fairnessRow]{disk: d, path: d.path("fairness.jsonl")},
		games:    map[string]*gameFiles{},
	}
	s.draft.rescue = s.rescueDraft
	s.history = &history{disk: d}
	s.history.index = &journal[Entry]{disk: d, path: d.path("history.jsonl"), damaged: s.tellDamaged, migrate: s.history.migrateEntry}
	s.scores = &journal[Result]{disk: d, path: d.path("scores.jsonl"), damaged: s.tellDamaged, migrate: s.history.migrateResult}
	s.attempts = &journal[Attempt]{disk: d, path: d.path("progress.jsonl"), damaged: s.tellDamaged}
	s.standings = &journal[Standing]{disk: d, path: d.path("standings.jsonl"), damaged: s.tellDamaged}
	s.deals = &journal[dealNote]{disk: d, path: d.path("deals.jsonl"), damaged: s.tellDamaged}
	return s
}

// Dir returns the folder that holds everything but, on some platforms, the settings.
func (s *Store) Dir() string { return s.disk.dir }

// SettingsPath returns the settings file's path.
func (s *Store) SettingsPath() string { return s.settings.path }

// LatticeDir returns the folder of the player's own lattices.
func (s *Store) LatticeDir() string { return s.disk.path("lattices") }

// ChallengeDir returns the folder of the player's own challenges.
func (s *Store) ChallengeDir() string { return s.disk.path("challenges") }

// LanguageDir returns the folder of the player's own translations.
func (s *Store) LanguageDir() string { return s.disk.path("languages") }

// Notices returns the one-line messages for the player that came since the last call.
func (s *Store) Notices() []i18n.Message { return s.disk.drain() }

// Flush waits until every earlier change is on disk or has failed to get there.
func (s *Store) Flush() { s.disk.queue.flush() }

// Close stops the calls to wake, and flushes. Notices can still be read.
func (s *Store) Close() {
	s.disk.stopWaking()
	s.Flush()
}
