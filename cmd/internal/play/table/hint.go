package table

import (
	"time"

	"tetrad/game"
)

// Hint is the advice on show for the present position.
type Hint struct {
	game.Advice
	// Asked counts the player's requests, so that a screen can give the move away in steps. It is 0 for no hint.
	Asked int
	// Lost says that the computer finds no way to a challenge's goal any more. There is then no advice, and it counts as no help.
	Lost bool
}

// Hint returns the hint on show.
func (t *Table) Hint() Hint { return t.computer.hint }

// CanHint reports whether the player may ask for a hint.
func (t *Table) CanHint() bool { return t.Playable() && !t.Distant() }

// AskHint searches for a hint, or asks for more of the one on show. A Hinted event follows.
func (t *Table) AskHint(now time.Time) {
	switch c := &t.computer; {
	case !t.CanHint() || c.search.Running() && c.forHint:
	case c.hint.Lost:
	case c.hint.Asked > 0:
		t.giveHint(c.hint.Advice)
	default:
		c.failing = false // the player is owed an answer
		t.startSearch(now, true, game.Budget{Level: game.Max, Time: t.kind.HintTime})
	}
}

func (t *Table) giveHint(advice game.Advice) {
	c := &t.computer
	if c.nudged = true; t.missesGoal(advice.Line) {
		c.hint = Hint{Asked: 1, Lost: true}
		t.events = append(t.events, Event{Kind: Hinted})
		return
	}
	c.hint = Hint{Advice: advice, Asked: c.hint.Asked + 1}
	t.markHinted()
	t.events = append(t.events, Event{Kind: Hinted, Move: advice.Move})
}

// missesGoal reports whether the best line from a position that undo can leave fails a challenge.
func (t *Table) missesGoal(line []game.Move) bool {
	if !t.kind.PlansAhead || t.session.Setup().Challenge == nil || t.AtStart() || len(line) == 0 {
		return false
	}
	state := t.session.State()
	for _, move := range line {
		if next, _, err := state.Play(move); err == nil {
			state = next
		}
	}
	return !state.Outcome().Won
}
