package table

import "tetrad/game"

// Follow makes the moves in effect these, whoever is seated. It serves a live match, whose link has
// settled what was played and what both have agreed to take back.
func (t *Table) Follow(moves []game.Move) error {
	shared := 0
	for shared < min(len(moves), len(t.moves)) && moves[shared] == t.moves[shared] {
		shared++
	}
	if shared < len(t.moves) {
		t.session.Undo() // which marks the record
		t.session.Seek(shared)
		t.jumped()
	}
	for _, move := range moves[shared:] {
		if err := t.move(move); err != nil {
			return err
		}
	}
	return nil
}
