package table

import "time"

// saveEvery bounds the time that killing the program can win back.
const saveEvery = 2 * time.Second

type clock struct {
	paused bool
	// last is when the clock last ran, or zero while it is stopped.
	last  time.Time
	saved time.Time
}

// Timed reports whether the game has a clock that has not yet stopped for good.
func (t *Table) Timed() bool { return t.session.Setup().TimeLimit > 0 && !t.Over() }

// TimeLeft returns what is on the clock.
func (t *Table) TimeLeft() time.Duration {
	setup := t.session.Setup()
	return time.Duration((setup.TimeLimit - setup.Elapsed) * float64(time.Second))
}

// Paused reports whether the player has stopped the clock.
func (t *Table) Paused() bool { return t.clock.paused }

// SetPaused stops or restarts the clock of a timed game. Nobody moves while it is paused.
func (t *Table) SetPaused(paused bool) { t.clock.paused = paused && t.Timed() }

func (t *Table) runClock(m Moment) time.Duration {
	if !t.Timed() {
		return Never
	}
	c := &t.clock
	running := !c.last.IsZero()
	if running {
		t.session.Tick(m.Now.Sub(c.last))
	}
	stopped := m.Away || c.paused
	if running && (stopped || t.Over() || m.Now.Sub(c.saved) >= saveEvery) {
		t.save()
		c.saved = m.Now
	}
	switch {
	case t.Over():
		t.ledger.touched = true
		t.recordEnd()
	case !stopped:
		c.last = m.Now
		return t.TimeLeft()%time.Second + time.Millisecond
	}
	c.last = time.Time{}
	return Never
}
