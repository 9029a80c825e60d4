package table

import (
	"slices"
	"strconv"
	"time"

	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// openDeal takes up the help that the game's deal has had. A level or a daily that comes with moves from outside is help itself.
func (t *Table) openDeal() {
	l, files, setup := &t.ledger, t.options.Files, t.session.Setup()
	l.deal, l.retries = store.DealOf(setup), files.Retries(setup)
	_, err := time.Parse("20060102", strconv.FormatUint(setup.Seed, 10)) // a daily's seed is its date, whatever its record claims
	contested := setup.Challenge != nil || setup.Daily != "" || err == nil
	if contested {
		Adopt(files, t.session.Record())
	}
	if setup.UsedHint && setup.Daily != "" {
		files.NoteHelp(l.deal, time.Now())
	}
	if !l.finished && (contested || t.session.Len() == 0) {
		t.takeUpHelp()
	}
}

// Adopt notes that the moves of a game are not the player's, unless their files show that they are.
func Adopt(files *store.Store, record game.Record) {
	line := slices.Concat(record.Moves, record.Redo)
	if _, stored := files.Find(record.Game, record.ID); stored || len(line) == 0 {
		return
	}
	begins := func(id string) bool {
		own, ok := files.Find(record.Game, id)
		ownLine := slices.Concat(own.Moves, own.Redo)
		return ok && store.DealKey(own) == store.DealKey(record) && slices.Equal(ownLine[:min(len(line), len(ownLine))], line)
	}
	current, _, _ := files.Current(record.Game)
	if best, _ := files.OwnBest(store.DealKey(record)); !begins(current.ID) && !begins(best.ID) {
		files.NoteNotOwn(record, time.Now())
	}
}

// takeUpHelp marks the game if its deal has had help, be that in another game, a review or another window.
func (t *Table) takeUpHelp() {
	if !t.session.Setup().UsedHint && t.options.Files.Helped(t.ledger.deal, time.Now()) {
		t.session.MarkHinted()
	}
}

// noteMove follows every move, before it is saved.
func (t *Table) noteMove() {
	l, files, setup := &t.ledger, t.options.Files, t.session.Setup()
	if files == nil {
		return
	}
	t.takeUpHelp()
	if l.tried != setup.ID {
		files.NoteTry(setup, time.Now())
		l.tried, l.retries = setup.ID, files.Retries(setup)
	}
}

// markHinted notes that the computer has helped, in the game and on its deal.
func (t *Table) markHinted() {
	if files := t.options.Files; files != nil {
		files.NoteHelp(t.ledger.deal, time.Now())
	}
	if !t.session.Setup().UsedHint {
		t.recordSoFar() // the last moment at which the score is the player's own
		t.session.MarkHinted()
		t.save()
	}
}

// Retries counts the player's tries at this daily before this game.
func (t *Table) Retries() int { return t.ledger.retries }
