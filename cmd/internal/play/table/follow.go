package table

import (
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// Follow makes the moves in effect those of a record, whoever is seated. It serves a match with
// a friend, which has settled what was played and what was taken back.
func (t *Table) Follow(record game.Record) error {
	shared := 0
	for shared < min(len(record.Moves), len(t.moves)) && record.Moves[shared] == t.moves[shared] {
		shared++
	}
	if shared < len(t.moves) {
		if record.UsedUndo {
			t.session.Undo() // which marks the record
		}
		t.session.Seek(shared)
		t.jumped()
	}
	for _, move := range record.Moves[shared:] {
		if err := t.move(move); err != nil {
			return err
		}
	}
	return nil
}

// Reopen leaves this table, and enters one for a record that keeps its ID.
func (t *Table) Reopen(record game.Record) (*Table, error) {
	session, err := game.Open(t.kind.Rules, record)
	if err != nil {
		return nil, err
	}
	t.Leave()
	next := New(t.kind, session, t.options)
	next.Enter()
	return next, nil
}

// Archive puts a game of this kind in the history.
func (t *Table) Archive(record game.Record) error {
	session, err := game.Open(t.kind.Rules, record)
	if err == nil {
		t.options.Files.Archive(session.Record(), store.Summarise(store.BoardOf(session.Setup(), t.kind.Rules), session))
	}
	return err
}
