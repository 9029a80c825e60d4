package store

import (
	"fmt"
	"os"
	"regexp"
	"sync"
	"time"

	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/lattice/textfile"
)

var validGameName = regexp.MustCompile(`^[a-z0-9]{1,32}$`)

// Save makes a record the current game of its kind. The game that it replaces,
// if that has another ID and any moves, goes to the history.
func (s *Store) Save(record game.Record, summary Summary) {
	if files := s.filesOf(record.Game); files != nil {
		files.save(played{record, summary, time.Now()})
	}
}

// Load opens the current game of a kind, or returns nil if there is none. The
// session's record has an ID.
func (s *Store) Load(gameName string, rules game.Rules) *game.Session {
	if files := s.filesOf(gameName); files != nil {
		return files.load(rules)
	}
	return nil
}

// Current returns the current game of a kind without replaying it. The summary is empty if its file was lost.
func (s *Store) Current(gameName string) (game.Record, Summary, bool) {
	if files := s.filesOf(gameName); files != nil {
		if p := files.peek(); p != nil {
			return p.record, p.summary, true
		}
	}
	return game.Record{}, Summary{}, false
}

// LastPlayed returns when the current game of a kind was saved, or the zero time if there is none.
func (s *Store) LastPlayed(gameName string) time.Time {
	if files := s.filesOf(gameName); files != nil {
		if p := files.peek(); p != nil {
			return p.when
		}
	}
	return time.Time{}
}

// savedSummary lies apart from the save, which stays a plain record.
type savedSummary struct {
	ID string `json:"id"`
	Summary
}

// gameFiles are the files of one kind of game.
type gameFiles struct {
	disk    *disk
	history *history
	name    string
	path    string // of the save
	setup   *file[game.Record]
	summary *file[savedSummary]

	mu      sync.Mutex
	current *played
	// unwritten is true while current waits for its turn on disk.
	unwritten bool
	// ours is the digest of the save as this store last read or wrote it, with its game's ID and its path.
	ours, oursID, oursPath string
}

// filesOf returns nil for a name that is not fit to be part of a path.
func (s *Store) filesOf(gameName string) *gameFiles {
	s.mu.Lock()
	defer s.mu.Unlock()
	if files := s.games[gameName]; files != nil {
		return files
	}
	if !validGameName.MatchString(gameName) || isDeviceName(gameName) {
		s.disk.tell(i18n.Msg("Nothing can be kept for a game called {name}.", i18n.Text("name", fmt.Sprintf("%.40q", gameName))))
		return nil
	}
	d, base := s.disk, gameName+".json"
	s.games[gameName] = &gameFiles{
		disk:    d,
		history: s.history,
		name:    gameName,
		path:    d.path("saves", base),
		setup:   newFile(d, d.path("setups", base), recordDecoder(gameName), game.Record.JSON),
		summary: newFile(d, d.path("summaries", base), decodeJSON[savedSummary], marshal[savedSummary]),
	}
	return s.games[gameName]
}

func (g *gameFiles) save(next played) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if last := g.current; last != nil && displaces(next.record, last.record) {
		if id := g.history.add(*last); g.oursID == last.record.ID {
			g.oursID = id
		}
	}
	g.current, g.unwritten = &next, true
	g.disk.queue.add(g.path, func() error { return g.write(&next) })
}

func (g *gameFiles) load(rules game.Rules) *game.Session {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.isFresh() {
		session, err := game.Open(rules, g.current.record)
		if err != nil {
			g.disk.tell(i18n.Msg("The game saved in {file} cannot be opened ({cause}).", fileArg(g.path), causeArg(err)))
		}
		return session
	}
	var session *game.Session
	stored, _ := find(g.disk, g.path, func(name string, data []byte) (saveFile, error) { // find tells the player
		save, err := g.decode(name, data)
		if err != nil {
			return save, err
		}
		if session, err = game.Open(rules, save.record); err != nil {
			return save, textfile.WithFileName(name, err)
		}
		return save, nil
	})
	if !stored.exists {
		return nil
	}
	g.adopt(stored)
	g.current.summary = Summarise(g.current.summary.Board, session)
	return session
}

// peek keeps nothing, so that load still checks the file's moves.
func (g *gameFiles) peek() *played {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.isFresh() {
		return g.current
	}
	stored, _ := find(g.disk, g.path, g.decode) // find tells the player
	if !stored.exists {
		return nil
	}
	return new(g.describe(stored))
}

func (g *gameFiles) adopt(stored found[saveFile]) {
	g.current = new(g.describe(stored))
	g.ours, g.oursID, g.oursPath = stored.value.digest, g.current.record.ID, stored.path
}

// isFresh reports whether there is a current game in memory, and no other copy of the program has saved since.
func (g *gameFiles) isFresh() bool {
	if g.current == nil || g.unwritten {
		return g.unwritten
	}
	data, err := readLimited(g.oursPath)
	return err != nil || digest(data) == g.ours
}

// write runs in the queue.
func (g *gameFiles) write(next *played) error {
	data, err := encodeRecord(next.record)
	if err != nil {
		g.disk.tellTooLong()
		return nil //nolint:nilerr // The last save that could be read stays, and trying again would not help.
	}
	g.mu.Lock()
	ours, oursID := g.ours, g.oursID
	g.mu.Unlock()
	stored, err := find(g.disk, g.path, func(name string, data []byte) (saveFile, error) {
		if digest(data) == ours {
			return saveFile{digest: ours}, nil
		}
		return g.decode(name, data)
	})
	if err != nil {
		return err
	}
	if stored.exists && stored.value.digest != ours {
		ours, oursID = stored.value.digest, g.rescue(g.describe(stored), next.record)
		g.mu.Lock()
		g.ours, g.oursID = ours, oursID
		g.mu.Unlock()
	}
	// The save may be the only copy of a replaced game until the history has it.
	if oursID != next.record.ID {
		if err := g.history.writeNow(oursID); err != nil {
			return err
		}
	}
	if err := g.disk.sweepAndReplace(stored.path, data); err != nil {
		return err
	}
	g.mu.Lock()
	g.ours, g.oursID, g.oursPath, g.unwritten = digest(data), next.record.ID, stored.path, g.current != next
	g.mu.Unlock()
	return g.summary.writeNow(savedSummary{next.record.ID, next.summary})
}

// rescue sends to the history a save that this store has not seen before, unless
// the next record holds all its moves. It returns the ID under which it is kept.
func (g *gameFiles) rescue(other played, next game.Record) string {
	if other.record.ID == next.ID {
		if continues(next, other.record) {
			return next.ID
		}
		// Another copy of the program has taken the same game a different way.
		other.record.ID = IDOf(other.record)
	}
	if !hasMoves(other.record) {
		return other.record.ID
	}
	defer g.disk.wake()
	return g.history.add(other)
}

// saveFile is a save as read from disk.
type saveFile struct {
	record game.Record
	digest string
}

func (g *gameFiles) decode(name string, data []byte) (saveFile, error) {
	record, err := recordDecoder(g.name)(name, data)
	save := saveFile{record, digest(data)}
	if record.ID == "" {
		save.record.ID = save.digest
	}
	return save, err
}

// describe adds to a save what is known of its summary and time.
func (g *gameFiles) describe(stored found[saveFile]) played {
	p := played{record: stored.value.record, when: time.Now()}
	if info, err := os.Stat(stored.path); err == nil && info.ModTime().Unix() > 0 && info.ModTime().Before(p.when) {
		p.when = info.ModTime()
	}
	if summary, _ := find(g.disk, g.summary.path, g.summary.decode); summary.value.ID == p.record.ID {
		p.summary = summary.value.Summary
	}
	p.summary.Seating = seatingOf(p.record.Players) // the first release did not store it
	return p
}

// displaces reports whether saving next would lose another game's moves.
func displaces(next, last game.Record) bool {
	return hasMoves(last) && (next.ID != last.ID || next.ID == "" && !continues(next, last))
}

func hasMoves(r game.Record) bool { return len(r.Moves)+len(r.Redo) > 0 }
