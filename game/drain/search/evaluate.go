package search

import (
	"context"

	"tetrad/game"
	"tetrad/game/drain/internal/engine"
	"tetrad/game/internal/effort"
)

// maxEvaluated is more positions than the longest game has.
const maxEvaluated = 4096

// Evaluate implements game.Evaluator. A value is the highest final score found;
// where the goal is to clear the board, a line that does not is worth 0.
//
// Half the budget goes on the position and half on the one after the move. The
// second search starts from the first one's line with the move brought forward, so
// a move is not blamed for coming in another order. Lines are remembered, so in a
// game evaluated from its end each move is worth at least as much as the next.
func (a *adviser) Evaluate(ctx context.Context, state game.State, move game.Move, budget game.Budget) (game.Comparison, error) {
	meter := effort.Start(ctx, budget)
	puzzle, err := a.accept(state)
	if err != nil {
		return game.Comparison{}, err
	}
	if _, _, err := state.Play(move); err != nil {
		return game.Comparison{}, err
	}
	position, goal := a.Pack(puzzle), goalOf(puzzle)
	first := a.Read(position, []game.Move{state.Spell(move)})
	after, points := a.After(position, first)

	before := a.resume(position, goal, meter, budget.Level)
	rest := a.resume(after, goal.After(1), meter, budget.Level)
	before.offer(engine.Join(first, points, rest.best))
	before.improve(0.5)
	rest.offer(rest.playedOut(a.Reorder(position, before.best.Spots, first[0])[1:]))
	rest.improve(1)
	if err := ctx.Err(); err != nil {
		return game.Comparison{}, err
	}
	played := engine.Join(first, points, rest.best)
	before.offer(played)
	a.remember(before)
	a.remember(rest)

	scored := puzzle.Scores()[0]
	mine := a.study(position, played)
	c := game.Comparison{Played: a.evaluation(position, mine, goal, scored, rest.proved)}
	if !goal.Prefers(before.best.Result, played.Result) {
		c.Best = c.Played
		return c, nil
	}
	best := a.study(position, before.best)
	c.Best = a.evaluation(position, best, goal, scored, before.proved)
	lostClear := best.Clears && !played.Clears && a.cannotClear(after, rest)
	c.Played.Reasons = append(faults(puzzle, mine, best, lostClear), c.Played.Reasons[0])
	return c, nil
}

// resume returns a solver that knows the lines found from its position so far.
func (a *adviser) resume(position engine.Board, goal engine.Goal, meter *effort.Meter, level game.Strength) *solver {
	s := a.newSolver(position, goal, meter, level)
	advised, _ := a.memory.recall(a.Finder, position, goal)
	s.offer(advised)
	if line, ok := a.evaluated[s.key()]; ok {
		s.offer(line)
	}
	return s
}

func (a *adviser) remember(s *solver) {
	if len(a.evaluated) >= maxEvaluated {
		clear(a.evaluated)
	}
	a.evaluated[s.key()] = s.best
}

// cannotClear reports whether it is proved that no line clears the board that a solver has searched.
func (a *adviser) cannotClear(position engine.Board, s *solver) bool {
	left := position.Tally()
	for _, n := range left[1:] {
		if n == 1 {
			return true
		}
	}
	if !s.proved {
		return false
	}
	// The exact search has this position in its table, so asking again costs nothing.
	line, ok := a.exact.Solve(position, engine.Goal{MustClear: true, Moves: s.goal.Moves}, func(int64) bool { return false })
	return ok && !line.Clears
}

func (a *adviser) evaluation(position engine.Board, p plan, goal engine.Goal, scored int, proved bool) game.Evaluation {
	moves := a.Write(position, p.Spots)
	e := game.Evaluation{Move: moves[0], Proved: proved, Reasons: p.merits(scored), Line: moves}
	if p.Clears || !goal.MustClear {
		e.Value = float64(scored + p.Score)
	}
	return e
}
