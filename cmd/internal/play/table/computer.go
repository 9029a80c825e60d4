package table

import (
	"cmp"
	"time"

	"tetrad/cmd/internal/play/search"
	"tetrad/game"
)

const (
	// planTime is how long the computer looks for a whole line.
	planTime = 4 * time.Second
	// replyPause is the least that an opponent seems to think, so that its move can be followed.
	replyPause = 550 * time.Millisecond
	// watchPause is the least time between moves while the computer plays a puzzle.
	watchPause = 110 * time.Millisecond
	nudgePause = 8 * time.Second
)

// computer is the adviser's part in a game.
type computer struct {
	search search.Job
	// forHint says that the search is for a hint, and not for a move to play.
	forHint bool
	// began and budget time the running search.
	began  time.Time
	budget time.Duration

	// line holds moves that are found but not yet played.
	line []game.Move
	// since is when the present position was reached.
	since time.Time
	// justMoved says that a move, and not undo or redo, led to the present position.
	justMoved bool
	// refuting says that line shows why the solver's move fails, and refuted that it has been played.
	// That move followed wrongAt others.
	refuting, refuted bool
	wrongAt           int

	hint   Hint
	nudged bool
	// failing says that the last search failed, and that this has been told.
	failing bool
	// watching is whether the computer plays every seat; watched, whether it has since move watchedFrom.
	watching, watched bool
	watchedFrom       int
}

func (c *computer) stop() {
	c.search.Stop()
	c.line, c.refuting = nil, false
}

func (c *computer) forgetPosition() {
	c.stop()
	c.since, c.justMoved, c.refuted, c.hint, c.nudged = time.Time{}, false, false, Hint{}, false
}

// Thinking returns how long the search for a move or a hint has run, and how long it may.
func (t *Table) Thinking(now time.Time) (spent, budget time.Duration, ok bool) {
	c := &t.computer
	return now.Sub(c.began), c.budget, c.search.Running()
}

// Watching reports whether the computer is playing every seat.
func (t *Table) Watching() bool { return t.computer.watching }

// Watched reports whether the computer, and not the player, made the last moves.
func (t *Table) Watched() bool { return t.computer.watched }

// CanWatch reports whether the computer may take over.
func (t *Table) CanWatch() bool { return !t.Over() && !t.Distant() && !t.clock.paused }

// SetWatching lets the computer play every seat, which counts as a hint, or stops it.
func (t *Table) SetWatching(watching bool) {
	c := &t.computer
	c.stop()
	if c.watching = watching && t.CanWatch(); c.watching && t.hasPerson() {
		c.watchedFrom = t.session.Played()
		t.markHinted()
	}
}

func (t *Table) runComputer(m Moment) time.Duration {
	c := &t.computer
	if t.Over() {
		c.stop()
		c.watching = false
		return Never
	}
	if c.since.IsZero() {
		c.since = m.Now
	}
	if found, ok := c.search.Poll(); ok && t.succeeded(found) {
		t.apply(found)
	}
	switch seat := t.toMove(); {
	case m.Held || t.clock.paused:
	case c.watching || c.refuting || t.hasPerson() && (seat.Kind == Computer || seat.Kind == Scripted):
		return t.takeTurn(m, seat)
	case m.Nudge && !m.Away && !c.nudged && !c.search.Running() && t.Playable():
		if wait := nudgePause - m.Now.Sub(c.since); wait > 0 {
			return wait
		}
		c.nudged = true
		legal := t.session.State().Moves()
		t.events = append(t.events, Event{Kind: Nudged, Move: legal[len(legal)/2]})
	}
	return Never
}

func (t *Table) takeTurn(m Moment, seat Seat) time.Duration {
	c := &t.computer
	pause, budget := watchPause, game.Budget{Level: cmp.Or(seat.Level, game.Max), Rung: seat.Rung, Time: t.kind.SolveTime}
	switch {
	case len(t.seats) > 1:
		pause, budget.Time = replyPause, t.kind.HintTime
	case t.kind.PlansAhead:
		budget.Time = planTime
	}
	if len(c.line) == 0 && seat.Kind == Scripted {
		if move := seat.Script(t.session.State(), t.session.Played()); move != "" {
			c.line = []game.Move{move}
		}
	}
	switch wait := pause - m.Now.Sub(c.since); {
	case len(c.line) == 0:
		if seat.Kind != Scripted && !c.search.Running() {
			t.startSearch(m.Now, false, budget)
		}
	case wait > 0:
		return wait
	case !m.Animating:
		return t.playLine()
	}
	return Never
}

// playLine makes the next of the moves that the computer has found.
func (t *Table) playLine() time.Duration {
	c := &t.computer
	line, refuting := c.line, c.refuting
	c.watched = c.watching && t.hasPerson()
	if t.move(line[0]) != nil { // only a script can be wrong
		c.stop()
		return Never
	}
	c.line, c.refuting, c.refuted = line[1:], refuting && len(line) > 1, refuting && len(line) == 1
	if t.Refuted() {
		t.recordAttempt("")
	}
	return 0
}

func (t *Table) startSearch(now time.Time, forHint bool, budget game.Budget) {
	c := &t.computer
	c.forHint, c.began, c.budget = forHint, now, budget.Time
	request := search.Request{Kind: search.Advise, Record: search.Record(t.session.Setup()), Position: t.session.State(), Budget: budget}
	request.Record.Moves = t.moves
	if !forHint && !c.watching && c.justMoved && request.Record.Challenge != nil {
		request.Kind = search.Defend
	}
	c.search.Ask(t.options.Search, t.options.Wake, request)
}

// succeeded reports whether a search has an answer. It tells of the first failure in a row.
func (t *Table) succeeded(result search.Result) bool {
	c, failed := &t.computer, result.Failure != ""
	if failed && !c.failing {
		t.events = append(t.events, Event{Kind: SearchFailed})
	}
	c.failing = failed
	return !failed
}

func (t *Table) apply(found search.Result) {
	c := &t.computer
	if c.forHint {
		t.giveHint(found.Advice)
		return
	}
	if c.line = found.Advice.Line; len(c.line) == 0 || !t.kind.PlansAhead && !found.Refutes {
		c.line = []game.Move{found.Advice.Move}
	}
	c.refuting, c.wrongAt = found.Refutes, t.session.Played()-1
}

// Refuted reports whether the computer has just shown that the solver's move misses the goal,
// in a challenge that the rules have not yet ended.
func (t *Table) Refuted() bool { return t.computer.refuted && !t.session.Over() }
