package history

import (
	"slices"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
)

// entry is a game in the list.
type entry struct {
	store.Entry
	game *catalog.Game
	// saved is its record if it is the current game of its kind. The history's copy of that may be older.
	saved *game.Record
	// pack and number place a puzzle that has no name of its own.
	pack   string
	number int
}

// label names the board or the challenge.
func (e *entry) label(c *widget.Context) string {
	if e.pack == "" {
		return wording.Board(c.Printer, e.Board)
	}
	return c.T("{facts} · {fact}", i18n.Data("facts", e.pack), i18n.Text("fact", parts.LevelTitle(c, *e.game, e.number)))
}

// inProgress reports whether it is a game that Home offers to continue.
func (e *entry) inProgress() bool { return e.saved != nil && !e.Over }

// open checks the game's moves, and returns it at the last one.
func (e entry) open(files *store.Store) (*game.Session, error) {
	if e.saved != nil {
		record, found := files.Find(e.game.Name, e.ID) // another window may have played on
		if !found {
			record = *e.saved
		}
		return game.Open(e.game.Rules, record)
	}
	record, err := files.Recall(e.Entry)
	if err != nil {
		return nil, err
	}
	record.ID = e.ID
	return game.Open(e.game.Rules, record)
}

// readEntries returns the games in progress, and then the history, newest first.
func readEntries(files *store.Store, games []catalog.Game) (entries []entry) {
	history := files.History()
	saved := map[string]*game.Record{}
	unfinished := map[string]bool{}
	for i, g := range games {
		session := files.Load(g.Name, g.Rules)
		if session == nil {
			continue
		}
		record := session.Record()
		if slices.ContainsFunc(history, func(e store.Entry) bool { return e.ID == record.ID && e.Over }) {
			continue // it is a finished game, however far the player has since stepped back in it
		}
		saved[record.ID] = &record
		if session.Len() > 0 && !session.Over() {
			unfinished[record.ID] = true
			summary := store.Summarise(store.BoardOf(session.Setup(), g.Rules), session)
			entries = append(entries, entry{Entry: store.Entry{ID: record.ID, Moves: session.Played(), Summary: summary}, game: &games[i], saved: &record})
		}
	}
	for _, e := range history {
		// A later version may have left games that this one does not know.
		if i := slices.IndexFunc(games, func(g catalog.Game) bool { return g.Name == e.Game }); i >= 0 && !unfinished[e.ID] {
			entries = append(entries, entry{Entry: e, game: &games[i], saved: saved[e.ID]})
		}
	}
	return entries
}
