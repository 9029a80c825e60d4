package table

import (
	"cmp"
	"context"
	"sync"
	"time"

	"tetrad/cmd/internal/task"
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

// purpose is what a search is for.
type purpose uint8

const (
	forMove purpose = iota
	forHint
)

// computer is the adviser's part in a game.
type computer struct {
	// adviser is made on first use, off the drawing thread, since that can be slow.
	adviser func() game.Adviser
	search  task.Task[finding]
	purpose purpose
	// began and budget time the running search.
	began  time.Time
	budget time.Duration

	// line holds moves that are found but not yet played.
	line []game.Move
	// since is when the present position was reached.
	since time.Time
	// lastMove led from lastState to the present position. They are unset after undo.
	lastState game.State
	lastMove  game.Move
	// refuting says that line shows why the solver's move fails, and refuted that it has been played.
	// That move followed wrongAt others.
	refuting, refuted bool
	wrongAt           int

	hint   Hint
	nudged bool
	// watching is whether the computer plays every seat; watched, whether it has since move watchedFrom.
	watching, watched bool
	watchedFrom       int
}

// finding is what a search comes back with.
type finding struct {
	advice game.Advice
	// refutes says that the advice answers a move that is proved to miss a challenge's goal.
	refutes bool
	err     error
}

func (c *computer) prepare(kind Kind, record game.Record) {
	c.adviser = sync.OnceValue(func() game.Adviser { return kind.NewAdviser(record) })
}

func (c *computer) stop() {
	c.search.Stop()
	c.line, c.refuting = nil, false
}

func (c *computer) forgetPosition() {
	c.stop()
	c.since, c.lastState, c.refuted, c.hint, c.nudged = time.Time{}, nil, false, Hint{}, false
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
	if found, ok := c.search.Poll(); ok && found.err == nil {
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
			t.startSearch(m.Now, forMove, budget)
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

func (t *Table) startSearch(now time.Time, why purpose, budget game.Budget) {
	c := &t.computer
	c.purpose, c.began, c.budget = why, now, budget.Time
	adviser, state, lastState, lastMove := c.adviser, t.session.State(), c.lastState, c.lastMove
	defending := why == forMove && !c.watching && lastState != nil && t.session.Setup().Challenge != nil
	c.search.Start(t.options.Wake, func(ctx context.Context) (found finding) {
		if defending {
			if found.refutes, found.advice.Line = judge(ctx, adviser(), lastState, lastMove, budget); len(found.advice.Line) > 0 {
				return found
			}
		}
		found.advice, found.err = adviser().Advise(ctx, state, budget)
		return found
	})
}

func (t *Table) apply(found finding) {
	switch c := &t.computer; c.purpose {
	case forHint:
		t.giveHint(found.advice)
	case forMove:
		if c.line = found.advice.Line; len(c.line) == 0 || !t.kind.PlansAhead && !found.refutes {
			c.line = []game.Move{found.advice.Move}
		}
		c.refuting, c.wrongAt = found.refutes, t.session.Played()-1
	}
}
