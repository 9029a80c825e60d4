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

// Start deals a record's game if need be, checks its moves, and returns a table for it. The record
// may come from anywhere: it never sets a stored game back, and opening it twice lists it once.
func Start(kind Kind, record game.Record, options Options) (*Table, error) {
	given := record.ID
	record.Game, record.ID = kind.Name, store.NewID()
	session, err := game.Open(kind.Rules, record)
	if err != nil {
		return nil, err
	}
	if options.Files == nil || session.Len() == 0 {
		return New(kind, session, options), nil
	}
	record = session.Record()
	stored, known := options.Files.Find(kind.Name, given)
	known = known && store.IDOf(stored.Restarted()) == store.IDOf(record.Restarted())
	switch {
	case known && store.IDOf(stored) == store.IDOf(record):
		session.SetID(given)
	case known && store.Continues(stored, record):
		session.SetID(given)
		t := New(kind, session, options)
		t.ledger.retracing, t.displaced = true, nil
		return t, nil
	case known && store.Continues(record, stored) && record.Daily == "": // everybody's game of a daily has the same ID
		session.SetID(given)
	default:
		session.SetID(freeID(options.Files, record))
	}
	return New(kind, session, options), nil
}

// freeID returns an ID made from a record, under which no game with other moves is stored.
func freeID(files *store.Store, record game.Record) string {
	for id := store.IDOf(record); ; id += "+" {
		if stored, ok := files.Find(record.Game, id); !ok || slices.Equal(stored.Moves, record.Moves) {
			return id
		}
	}
}

// Latest returns a stored game as it stands, which another window may have played since the session was read.
func Latest(files *store.Store, rules game.Rules, session *game.Session) *game.Session {
	read := session.Record()
	if stored, ok := files.Find(read.Game, read.ID); ok && !store.Continues(read, stored) {
		if latest, err := game.Open(rules, stored); err == nil {
			return latest
		}
	}
	return session
}

// Rematch returns the next game of this kind: a new deal, or a match that the other player starts.
func (t *Table) Rematch(seed uint64) game.Record {
	record := t.session.Setup().Redealt(seed)
	record.Players = slices.Clone(record.Players)
	if t.Distant() && !t.hasPerson() { // the player has only looked on
		record.Players[0].Elsewhere, record.Players[1].Elsewhere = false, false
	}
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
	last := New(t.kind, Latest(t.options.Files, t.kind.Rules, session), Options{Files: t.options.Files, Wake: t.options.Wake, Search: t.options.Search})
	last.displaced = nil
	return last, nil
}
