package table

import (
	"time"

	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// ledger is what the table knows of the game's place in the player's files.
type ledger struct {
	board store.Board
	deal  store.Deal
	// tried is the ID under which this game's try was noted, and retries counts those before it.
	tried   string
	retries int
	// tracker saves the game. It is nil if nothing is kept.
	tracker *store.Tracker
	// retracing says that the game was opened as an earlier state of a stored one, and has not yet parted from it.
	retracing bool
	// best is the best unaided score on this kind of board when the game was opened.
	best    int
	hasBest bool
	// finished says that the game under this ID has ended once, and so never changes again.
	finished bool
	// touched is false until the first move or undo, so that looking at a game records nothing.
	touched bool
}

func (t *Table) openLedger() {
	l, files, setup := &t.ledger, t.options.Files, t.session.Setup()
	l.board = store.BoardOf(setup, t.kind.Rules)
	if files == nil {
		return
	}
	l.tracker = files.Track(t.session.Record())
	l.best, l.hasBest = files.BestUnaided(t.kind.Name, l.board)
	t.openDeal()
	if current, summary, ok := files.Current(t.kind.Name); ok && current.ID != setup.ID && len(current.Moves)+len(current.Redo) > 0 {
		t.displaced = &displaced{current, summary.Over}
	}
}

// Board returns the kind of board, within which scores are compared.
func (t *Table) Board() store.Board { return t.ledger.board }

// Best returns the score to beat: the best unaided one from before this game, or 0.
func (t *Table) Best() int { return t.ledger.best }

// NewBest reports whether this puzzle has beaten an earlier best without help.
func (t *Table) NewBest() bool {
	return t.ledger.hasBest && t.ledger.touched && len(t.seats) == 1 && t.beatsBest()
}

// Touched reports whether the game has changed since it was opened.
func (t *Table) Touched() bool { return t.ledger.touched }

func (t *Table) beatsBest() bool {
	setup := t.session.Setup()
	return !setup.UsedHint && setup.Challenge == nil && t.score > t.ledger.best
}

func (t *Table) save() {
	record := t.session.Record()
	t.moves, t.score = record.Moves, t.session.State().Scores()[0]
	if l := &t.ledger; l.tracker != nil && (!t.options.Trial || t.session.Len() > 0) && !t.retraces(record) {
		record.ID = t.session.Setup().ID
		l.tracker.Save(record, store.Summarise(l.board, t.session))
	}
}

// retraces reports whether the stored game still holds every move of a record that was
// opened as an earlier state of it. With its first different move, that becomes another game.
func (t *Table) retraces(record game.Record) bool {
	if !t.ledger.retracing {
		return false
	}
	stored, ok := t.options.Files.Find(record.Game, record.ID)
	if t.ledger.retracing = ok && store.Continues(stored, record); !t.ledger.retracing && !store.Continues(record, stored) {
		t.branch()
	}
	return t.ledger.retracing
}

// branch makes a new game of one that must stay as it is, once a move has been made in its middle.
func (t *Table) branch() {
	t.session.SetID(store.NewID())
	t.ledger.finished = false
	if files := t.options.Files; files != nil {
		t.ledger.best, t.ledger.hasBest = files.BestUnaided(t.kind.Name, t.ledger.board)
	}
}

// recordEnd is the one moment at which a game's end goes into the scores and the history.
func (t *Table) recordEnd() {
	if t.ledger.finished || !t.session.Over() {
		return
	}
	t.ledger.finished = true
	if t.options.Files == nil {
		return
	}
	if t.computer.watched {
		t.options.Files.NoteNotOwn(t.session.Setup(), time.Now())
	}
	t.ledger.tracker.Archive(t.session.Record(), store.Summarise(t.ledger.board, t.session))
	if t.session.Setup().Challenge != nil {
		t.recordAttempt(t.session.Setup().ID)
		t.recordStanding()
	} else {
		t.recordResult()
	}
}

// recordSoFar keeps the score of a game that has not ended, if it has no end, is won already, or holds a best.
func (t *Table) recordSoFar() {
	setup := t.session.Setup()
	if t.options.Files == nil || !t.ledger.touched || t.ledger.finished || t.session.Played() == 0 || setup.Challenge != nil {
		return
	}
	if t.kind.Endless(setup) || t.Outcome().Won || t.kind.ScoreOnlyRises && t.beatsBest() {
		t.recordResult()
	}
}

func (t *Table) recordResult() {
	result := store.NewResult(t.ledger.board, t.session)
	result.Watched = t.computer.watched || !t.hasPerson()
	result.Won = t.Outcome().Won && !result.Watched
	t.options.Files.AddResult(result)
	if len(t.seats) == 1 {
		t.recordStanding()
	}
}

// recordStanding keeps the result by its deal, where a friend's can be set beside it. The computer's is not the player's.
func (t *Table) recordStanding() {
	if files := t.options.Files; !t.computer.watched {
		files.AddBestResult(store.NewBestResult(t.ledger.board, t.session).With(files.FactsOf(t.session.Setup())))
	}
}

// recordAttempt counts the end of a challenge. One that the computer finished is neither a pass nor a failure.
func (t *Table) recordAttempt(id string) {
	setup := t.session.Setup()
	challenge := setup.Challenge.ID
	if t.options.Files == nil || challenge == "" || t.computer.watched {
		return
	}
	progress, _ := t.session.Progress()
	t.options.Files.AddAttempt(store.Attempt{ID: id, Challenge: challenge, Stars: progress.Stars, Score: t.score, Aided: setup.UsedHint || setup.UsedUndo, NoUndo: !setup.UsedUndo})
}
