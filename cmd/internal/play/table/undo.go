package table

// AtStart reports whether no person has moved yet, though the computer may have opened.
func (t *Table) AtStart() bool { return t.session.Played() <= t.firstTurn }

// CanUndo reports whether there is a move that may be taken back.
func (t *Table) CanUndo() bool { return !t.AtStart() && t.mayRewind() }

// CanRedo reports whether there is a move that may be played again.
func (t *Table) CanRedo() bool { return t.session.Played() < t.session.Len() && t.mayRewind() }

// Undo goes back to a person's last decision: past the computer's replies, or a whole run of its play.
func (t *Table) Undo() {
	if !t.CanUndo() {
		return
	}
	t.session.Undo()
	switch c := &t.computer; {
	case c.refuting || c.refuted:
		t.session.Seek(c.wrongAt)
	case c.watched && t.session.Played() >= c.watchedFrom:
		t.session.Seek(c.watchedFrom)
	}
	for t.awaitsReply() && t.session.Undo() {
		continue
	}
	t.jumped()
}

// Redo plays a person's move again, and the replies to it.
func (t *Table) Redo() {
	if !t.CanRedo() {
		return
	}
	for t.session.Redo() && t.awaitsReply() {
		continue
	}
	t.jumped()
}

// Seek goes to the position after some moves, whoever is seated, as a replay does.
// The very next position comes as a move, to be animated.
func (t *Table) Seek(moves int) {
	from := t.session.Played()
	switch t.session.Seek(moves); t.session.Played() {
	case from:
	case from + 1:
		t.changed(Event{Kind: Moved, State: t.session.State(), Steps: t.session.LastSteps()})
	default:
		t.jumped()
	}
}

// mayRewind is false once the clock has ended the game, since undo gives no time back.
func (t *Table) mayRewind() bool {
	outOfTime := t.session.Over() && !t.session.State().Over()
	return !outOfTime && !t.Distant() && !t.clock.paused
}

func (t *Table) awaitsReply() bool { return t.hasPerson() && t.toMove().Kind != Person }

func (t *Table) jumped() {
	t.computer.watching, t.computer.watched = false, false
	t.changed(Event{Kind: Jumped, State: t.session.State()})
}
