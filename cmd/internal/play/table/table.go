// Package table runs a game in play. It knows who sits in each seat and whose turn it is,
// what undo means there, the clock, when the game is saved and when its result is recorded.
// It draws nothing: a screen passes it input and the time, and shows its events.
package table

import (
	"math"
	"time"

	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice/usererr"
)

// Kind is what a table needs to know about one kind of game.
type Kind struct {
	Name  string // in records and commands
	Rules game.Rules
	// Endless reports whether moves alone can never end the game of a normalised record.
	Endless func(game.Record) bool
	// ScoreOnlyRises says that a score in the middle of a game can already be a best.
	ScoreOnlyRises bool
	// NewRefills says that each attempt at a challenge has its own seed.
	NewRefills bool

	// PlansAhead says that one search yields a line to the end, so a time is for the whole game, not a move.
	PlansAhead bool
	// HintTime and SolveTime are how long the computer thinks unless told otherwise.
	HintTime, SolveTime time.Duration
}

// Options say how a table is run. With none it seats the record's players and stores nothing.
type Options struct {
	// Files is where the game and its result are kept. With nil, nothing is.
	Files *store.Store
	// Trial leaves the current game of this kind in its place until a move is made.
	Trial bool
	// Seats take the place of those that the record gives.
	Seats []Seat
	// Wake asks for a call of Update. It is called from any goroutine, and may be nil.
	Wake func()
	// Search finds hints, pars and the computer's moves. A table that needs none of them may do without.
	Search search.Searcher
}

// Table is one game in play. Its methods belong to one goroutine.
type Table struct {
	kind    Kind
	options Options
	session *game.Session
	seats   []Seat
	// firstTurn counts the moves that were made before a person's first turn.
	firstTurn int
	events    []Event
	// moves and score describe the present position, so that a frame need not allocate them.
	moves []game.Move
	score int

	ledger    ledger
	computer  computer
	clock     clock
	par       par
	displaced *displaced
}

// EventKind says what happened at a table.
type EventKind uint8

// The kinds of event.
const (
	// Moved: a move led from Before to State by Steps.
	Moved EventKind = iota
	// Jumped: undo, redo or Seek led to State.
	Jumped
	// Hinted: Hint has something new to show.
	Hinted
	// Nudged: Move is pointed out to an idle player. It is merely a legal move, and so no hint.
	Nudged
	// SearchFailed: the host could not run a search. One for a move or a par is asked for again, and a hint is dropped.
	SearchFailed
)

// Event is something for a screen to show.
type Event struct {
	Kind          EventKind
	Before, State game.State
	Steps         []game.Step
	Move          game.Move
}

// Moment is what a screen tells its table in each frame.
type Moment struct {
	Now time.Time
	// Animating holds the computer's next move back until the last has been shown.
	Animating bool
	// Away says that the player cannot see or reach the board, which stops the clock.
	Away bool
	// Held keeps the computer from starting or making a move, as under a dialog.
	Held bool
	// Nudge asks for a suggestion once the player has been idle for a while.
	Nudge bool
}

// Never is the wait of a table that only input or Options.Wake can change.
const Never = time.Duration(math.MaxInt64)

// ErrNotYourTurn is the error for a move on behalf of a seat that is not to move.
var ErrNotYourTurn = usererr.New("it is not that player's turn")

// New seats the players at a session's game, which belongs to the table from then on.
func New(kind Kind, session *game.Session, options Options) *Table {
	t := &Table{kind: kind, options: options, session: session, seats: options.Seats}
	played := session.Played()
	session.Seek(session.Len())
	t.ledger.finished = session.Over()
	session.Seek(0)
	if t.seats == nil {
		t.seats = seatsOf(session.Setup(), session.State())
	}
	if t.toMove().Kind != Person && t.hasPerson() {
		t.firstTurn = 1
	}
	session.Seek(played)
	t.moves, t.score = session.Record().Moves, session.State().Scores()[0]
	t.openLedger()
	return t
}

// Session returns the game, to be read and not changed.
func (t *Table) Session() *game.Session { return t.session }

// Moves returns the moves in effect.
func (t *Table) Moves() []game.Move { return t.moves }

// Score returns the points of the first seat.
func (t *Table) Score() int { return t.score }

// Enter makes this the current game of its kind. If the computer has every seat, it plays on.
func (t *Table) Enter() {
	t.computer.watching = !t.hasPerson() && !t.Distant()
	t.save()
}

// Leave stops the computer and the clock, and saves. The table can be entered again.
func (t *Table) Leave() {
	t.computer.stop()
	t.par.search.Stop()
	if !t.clock.last.IsZero() { // all else is saved as it happens, and another window may have gone on since
		t.save()
	}
	t.computer.watching, t.clock.last = false, time.Time{}
	t.recordSoFar()
}

// Update runs the clock and the computer. It returns how long it can wait for the next call.
// Call it after the view has advanced, so that the end of an animation is seen in its own frame.
func (t *Table) Update(m Moment) time.Duration {
	return min(t.runClock(m), t.runComputer(m))
}

// Events returns what has happened since the last call, in order.
func (t *Table) Events() []Event {
	events := t.events
	t.events = nil
	return events
}

// Playable reports whether a person at this screen may move now.
func (t *Table) Playable() bool {
	return !t.Over() && !t.computer.watching && !t.computer.refuting && !t.clock.paused && t.toMove().Kind == Person
}

// Play makes the move of a person at this screen.
func (t *Table) Play(move game.Move) error {
	if !t.Playable() {
		return ErrNotYourTurn
	}
	t.computer.watched = false
	return t.move(move)
}

// CanResign reports whether the person to move may give the match up.
func (t *Table) CanResign() bool {
	return len(t.seats) > 1 && t.Playable() && t.session.Setup().Challenge == nil
}

// Over reports whether the game has ended, or its challenge is proved lost.
func (t *Table) Over() bool { return t.session.Over() || t.Refuted() }

// Outcome returns how the game stands for the people at this screen: Won says that one of them has.
func (t *Table) Outcome() game.Outcome {
	outcome := t.session.Outcome()
	switch {
	case t.Refuted():
		return game.Outcome{Ending: game.GoalFailed}
	case outcome.Winner > 0 && t.session.Setup().Challenge == nil:
		outcome.Won = t.seats[outcome.Winner-1].Kind == Person || !t.hasPerson()
	}
	return outcome
}

func (t *Table) move(move game.Move) error {
	before := t.session.State()
	steps, err := t.session.Play(move)
	if err != nil {
		return err
	}
	if t.ledger.finished {
		t.branch()
	}
	t.noteMove()
	t.changed(Event{Kind: Moved, Before: before, State: t.session.State(), Steps: steps, Move: move})
	t.computer.justMoved = true
	return nil
}

// changed follows every move, undo and redo.
func (t *Table) changed(event Event) {
	t.events = append(t.events, event)
	t.computer.forgetPosition()
	t.ledger.touched = true
	t.save()
	t.recordEnd()
}
