package table

import (
	"context"

	"tetrad/game"
)

// Refuted reports whether the computer has just shown that the solver's move misses the goal,
// in a challenge that the rules have not yet ended.
func (t *Table) Refuted() bool { return t.computer.refuted && !t.session.Over() }

// judge reports whether a solver's move is proved to miss the goal. If the best play
// after it ends in the defender's win, it also returns those moves.
func judge(ctx context.Context, adviser game.Adviser, before game.State, move game.Move, budget game.Budget) (misses bool, punishment []game.Move) {
	evaluator, ok := adviser.(game.Evaluator)
	if !ok {
		return false, nil
	}
	comparison, err := evaluator.Evaluate(ctx, before, move, budget)
	played := comparison.Played
	if err != nil || !played.Proved || played.Value > 0 {
		return false, nil
	}
	state := before
	for _, next := range played.Line {
		if state, _, err = state.Play(next); err != nil {
			return true, nil
		}
	}
	if defender := 2 - before.Turn(); state.Outcome().Winner == defender {
		return true, played.Line[1:]
	}
	return true, nil
}
