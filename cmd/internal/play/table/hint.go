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
}

// Hint returns the hint on show.
func (t *Table) Hint() Hint { return t.computer.hint }

// CanHint reports whether the player may ask for a hint.
func (t *Table) CanHint() bool { return t.Playable() && !t.Distant() }

// AskHint searches for a hint, or asks for more of the one on show. A Hinted event follows.
func (t *Table) AskHint(now time.Time) {
	switch c := &t.computer; {
	case !t.CanHint() || c.search.Running() && c.forHint:
	case c.hint.Asked > 0:
		t.giveHint(c.hint.Advice)
	default:
		c.failing = false // the player is owed an answer
		t.startSearch(now, true, game.Budget{Level: game.Max, Time: t.kind.HintTime})
	}
}

func (t *Table) giveHint(advice game.Advice) {
	c := &t.computer
	c.hint, c.nudged = Hint{advice, c.hint.Asked + 1}, true
	t.markHinted()
	t.events = append(t.events, Event{Kind: Hinted, Move: advice.Move})
}
