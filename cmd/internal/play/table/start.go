package table

import (
	"slices"

	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// displaced is the game whose place a table's game took.
type displaced struct {
	record game.Record
	over   bool
}

// Start deals a record's game if need be, checks its moves, and lays a table for it.
// The record may come from anywhere: it never sets a stored game back.
func Start(kind Kind, record game.Record, options Options) (*Table, error) {
	given := record.ID
	record.Game, record.ID = kind.Name, store.NewID()
	session, err := game.Open(kind.Rules, record)
	if err != nil {
		return nil, err
	}
	if options.Files != nil && session.Len() > 0 {
		session.SetID(idFor(options.Files, session.Record(), given))
	}
	return New(kind, session, options), nil
}

// idFor returns the ID of a stored game that is the same as a record, so that opening
// that twice lists it once. Failing that, it returns one that no stored game has.
func idFor(files *store.Store, record game.Record, given string) string {
	digest := store.IDOf(record)
	if stored, ok := find(files, record.Game, given); ok && store.IDOf(stored) == digest {
		return given
	}
	for id := digest; ; id += "+" {
		if stored, ok := find(files, record.Game, id); !ok || slices.Equal(stored.Moves, record.Moves) {
			return id
		}
	}
}

// find returns the stored game with an ID.
func find(files *store.Store, gameName, id string) (game.Record, bool) {
	if current, _, ok := files.Current(gameName); ok && current.ID == id {
		return current, true
	}
	history := files.History()
	if i := slices.IndexFunc(history, func(e store.Entry) bool { return e.ID == id }); i >= 0 {
		record, _ := files.Recall(history[i]) // a game whose file is lost still holds its ID
		return record, true
	}
	return game.Record{}, false
}

// Rematch returns the next game of this kind: a new deal, or a match that the other player starts.
func (t *Table) Rematch(seed uint64) game.Record {
	record := t.session.Setup().Redealt(seed)
	record.Players = slices.Clone(record.Players)
	if winner := t.session.Outcome().Winner; winner > 0 {
		record.Players[winner-1].Wins++
	}
	if t.session.Over() {
		slices.Reverse(record.Players)
	}
	return record
}

// Retry returns this game from its start. A challenge that draws new refills takes them from
// seed; any other game is the same again, and a hint on a free deal still counts.
func (t *Table) Retry(seed uint64) game.Record {
	setup := t.session.Setup()
	record := setup.Restarted()
	if setup.Challenge != nil && t.kind.NewRefills {
		record.Seed = seed
	}
	record.UsedHint = setup.UsedHint && setup.Challenge == nil // on a challenge, the deal tells
	return record
}

// Replace leaves this table, and returns one for another game of its kind, still to be entered.
func (t *Table) Replace(record game.Record) (*Table, error) {
	t.recordSoFar() // first, so that the next game has this score to beat
	options := t.options
	options.Seats = nil
	next, err := Start(t.kind, record, options)
	if err != nil {
		return nil, err
	}
	t.Leave()
	if t.AtStart() && !t.CanRedo() {
		next.displaced = t.displaced
	}
	return next, nil
}

// Displaced reports whether this game has taken the place of another, and whether that was still in progress.
func (t *Table) Displaced() (exists, inProgress bool) {
	return t.displaced != nil, t.displaced != nil && !t.displaced.over
}

// Restore leaves this table, and returns one for the game that it displaced, still to be entered.
func (t *Table) Restore() (*Table, error) {
	session, err := game.Open(t.kind.Rules, t.displaced.record)
	if err != nil {
		return nil, err
	}
	t.Leave()
	last := New(t.kind, session, Options{Files: t.options.Files, Wake: t.options.Wake})
	last.displaced = nil
	return last, nil
}
