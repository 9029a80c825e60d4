package store

import (
	"io/fs"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tetrad/cmd/internal/store/storage"
	"tetrad/game"
	"tetrad/lattice/textfile"
)

var validGameName = regexp.MustCompile(`^[a-z0-9]{1,32}$`)

func isGameName(name string) bool { return validGameName.MatchString(name) && !isDeviceName(name) }

// Load opens the current game of a kind, or returns nil if there is none. The
// session's record has an ID.
func (s *Store) Load(gameName string, rules game.Rules) *game.Session {
	p, ok := s.current(gameName)
	if !ok {
		return nil
	}
	files := s.filesOf(gameName)
	session, err := game.Open(rules, p.record)
	if err != nil {
		files.refuse(rules, err)
	} else if known := files.known.Load(); known != nil && known.record.ID == p.record.ID && sameState(known.record, p.record) {
		files.known.CompareAndSwap(known, &saveFile{known.record, known.digest, new(Summarise(p.summary.Board, session))})
	}
	return session
}

// Current returns the current game of a kind without replaying it. The summary is empty if its file was lost.
func (s *Store) Current(gameName string) (game.Record, Summary, bool) {
	p, ok := s.current(gameName)
	return p.record, p.summary, ok
}

// LastPlayed returns when the current game of a kind was saved, or the zero time if there is none.
func (s *Store) LastPlayed(gameName string) time.Time {
	p, _ := s.current(gameName)
	return p.when
}

func (s *Store) current(gameName string) (played, bool) {
	if files := s.filesOf(gameName); files != nil {
		if p := files.view().current; p != nil {
			return *p, true
		}
	}
	return played{}, false
}

// savedSummary lies apart from the save, which stays a plain record.
type savedSummary struct {
	ID string `json:"id"`
	Summary
}

// saveFile is a save as it was read or written. Its summary is nil unless this copy of the program has made it.
type saveFile struct {
	record  game.Record
	digest  string
	summary *Summary
}

// gameFiles are the files of one kind of game.
type gameFiles struct {
	home                  *home
	history               *history
	name                  string
	saveName, summaryName string
	setup                 *file[game.Record]
	// known spares decoding a save that has not changed.
	known atomic.Pointer[saveFile]

	mu sync.Mutex
	// pending holds the changes that are still to be written, and writing says that the first is on its way.
	pending []change
	writing bool
}

// filesOf returns nil for a name that is not fit to be part of a path.
func (s *Store) filesOf(gameName string) *gameFiles {
	s.mu.Lock()
	defer s.mu.Unlock()
	if files := s.games[gameName]; files != nil {
		return files
	}
	if !isGameName(gameName) {
		s.home.tell(Notice{Kind: BadGameName, Other: gameName})
		return nil
	}
	base := gameName + ".json"
	s.games[gameName] = &gameFiles{
		home: s.home, history: s.history, name: gameName, saveName: "saves/" + base, summaryName: "summaries/" + base,
		setup: newFile(s.home, "setups/"+base, recordDecoder(gameName), game.Record.JSON),
	}
	return s.games[gameName]
}

func (g *gameFiles) add(c change) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if last := len(g.pending) - 1; last >= 0 && (last > 0 || !g.writing) && c.supersedes(g.pending[last]) {
		g.pending[last].mine = c.mine
	} else {
		g.pending = append(g.pending, c)
	}
	g.home.queue.add(g.saveName, g.writePending)
}

// view returns the games as they will be once the pending changes are written.
func (g *gameFiles) view() *shelf {
	g.mu.Lock() // so that no change but the first can reach the files meanwhile
	defer g.mu.Unlock()
	sh, _, _ := g.read(g.home.Files) // find has told the player
	if len(g.pending) > 0 {
		g.history.index.refresh()
	}
	for _, c := range g.pending {
		c.applyTo(sh)
	}
	return sh
}

// unwritten returns the history's games that wait to be written.
func (g *gameFiles) unwritten() []archived {
	if !g.hasPending() {
		return nil
	}
	return g.view().archived
}

func (g *gameFiles) hasPending() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	return len(g.pending) > 0
}

// read returns the games as they are stored, and the name under which the save may be written. To change them,
// refresh the history's index afterwards, since a game goes to the history before its save is replaced.
func (g *gameFiles) read(files fs.FS) (*shelf, string, error) {
	sh := &shelf{history: g.history, latest: map[string]archived{}}
	stored, err := find(g.home, files, g.saveName, g.decode)
	if stored.exists {
		sh.current = new(g.describe(files, stored))
	}
	return sh, stored.name, err
}

func (g *gameFiles) writePending() (err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for len(g.pending) > 0 && err == nil {
		next := g.pending[0]
		g.writing = true
		g.mu.Unlock()
		err = g.home.Update(func(tx storage.Tx) error { return g.write(tx, next.applyTo) })
		g.mu.Lock()
		if g.writing = false; err == nil {
			g.pending = slices.Delete(g.pending, 0, 1)
		}
	}
	return err
}

// write merges a change with what is stored.
func (g *gameFiles) write(tx storage.Tx, change func(*shelf)) error {
	sh, name, err := g.read(tx)
	if err != nil {
		return err
	}
	g.history.index.refresh()
	before := sh.current
	change(sh)
	// The history comes first, since until then the save may be the only copy of a replaced game.
	if err := g.history.write(tx, sh.archived); err != nil {
		return err
	}
	if sh.current == before {
		return nil
	}
	data, ok := g.home.encode(sh.current.record)
	if !ok {
		return nil
	}
	g.known.Store(&saveFile{sh.current.record, digest(data), &sh.current.summary})
	if err := tx.Write(name, data); err != nil {
		return err
	}
	summary := marshal(savedSummary{sh.current.record.ID, sh.current.summary})
	_ = replace(g.home, tx, g.summaryName, decodeJSON[savedSummary], summary) // the game is safe without it
	return nil
}

// refuse reports a current game that breaks the rules, and sets its file aside.
func (g *gameFiles) refuse(rules game.Rules, cause error) {
	if g.hasPending() {
		g.home.tell(Notice{Kind: CannotOpenGame, File: g.home.Path(g.saveName), Cause: cause})
		return
	}
	_, _ = find(g.home, g.home.Files, g.saveName, func(name string, data []byte) (saveFile, error) { // find tells the player
		save, err := g.decode(name, data)
		if err == nil {
			_, err = game.Open(rules, save.record)
			err = textfile.WithFileName(name, err)
		}
		return save, err
	})
}

func (g *gameFiles) decode(name string, data []byte) (save saveFile, err error) {
	save.digest = digest(data)
	known := g.known.Load()
	if known != nil && known.digest == save.digest {
		return *known, nil
	}
	if save.record, err = recordDecoder(g.name)(name, data); err != nil {
		return save, err
	}
	if save.record.ID == "" {
		save.record.ID = save.digest
	}
	g.known.CompareAndSwap(known, &save)
	return save, nil
}

// describe adds to a save what is known of its summary and time.
func (g *gameFiles) describe(files fs.FS, stored found[saveFile]) played {
	p := played{record: stored.value.record, when: time.Now()}
	if info, err := fs.Stat(files, stored.name); err == nil && info.ModTime().Unix() > 0 && info.ModTime().Before(p.when) {
		p.when = info.ModTime()
	}
	if stored.value.summary != nil {
		p.summary = *stored.value.summary
	} else if summary, _ := find(g.home, files, g.summaryName, decodeJSON[savedSummary]); summary.value.ID == p.record.ID {
		p.summary = summary.value.Summary
	}
	p.summary.Seating = seatingOf(p.record.Players) // older summaries lack it
	return p
}
