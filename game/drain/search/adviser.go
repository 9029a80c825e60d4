// Package search is Drain's solver: beam searches on packed boards that save
// one colour for a single large group and clear the rest away around it, and an
// exact search of small positions.
package search

import (
	"context"
	"slices"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/drain/internal/engine"
	"tetrad/game/internal/effort"
	"tetrad/lattice/usererr"
)

type adviser struct {
	*engine.Finder
	exact *engine.Exact
	// guaranteed says that the first route in memory is the dealer's, which clears the board.
	guaranteed bool
	memory     memory
	// evaluated holds the best line that Evaluate has found from each position.
	evaluated map[uint64]engine.Line
	// history is the record's moves, until the first advice has been given.
	history []game.Move
	advised bool
}

// New returns an adviser for the game that a normalised record sets up. Its budget
// is for the rest of the game, and its advice has the whole Line. It remembers
// the lines that it has found, and leaves one only for a better. It is also a game.Evaluator.
//
// If the record has a Solution, a line that clears the board beats any that does
// not, so following the advice from the start always clears it. That also holds
// with a new adviser for each move, if each is given the record with its Moves
// so far, and the same budget. In a challenge the adviser plays for the goal.
func New(setup game.Record) game.Adviser {
	state, normalised, err := drain.Start(setup)
	if err != nil || normalised.Solution == nil || normalised.Challenge != nil {
		return &adviser{} // it sets itself up from the first position that it is given
	}
	puzzle := state.(*drain.State)
	a := newAdviser(puzzle.Board())
	start := a.Pack(puzzle)
	a.memory = memory{{start, goalOf(puzzle), a.Read(start, normalised.Solution)}}
	a.guaranteed, a.history = true, setup.Moves
	return a
}

func newAdviser(board *game.Board) *adviser {
	finder := engine.NewFinder(board)
	return &adviser{Finder: finder, exact: engine.NewExact(finder), evaluated: map[uint64]engine.Line{}}
}

// accept checks that a state is one to search, and prepares for boards of its size.
func (a *adviser) accept(state game.State) (*drain.State, error) {
	puzzle, ok := state.(*drain.State)
	switch {
	case !ok:
		return nil, usererr.New("this is not a game of Drain")
	case state.Over():
		return nil, game.ErrOver
	case a.Finder == nil || a.Size() != puzzle.Board().Size():
		*a = *newAdviser(puzzle.Board())
	}
	return puzzle, nil
}

// goalOf returns what the rules ask for: the highest score, unless a challenge says more.
func goalOf(state *drain.State) engine.Goal {
	goal := engine.Goal{Moves: engine.Unlimited}
	if progress, ok := state.Progress(); ok {
		goal.MustClear = progress.Tasks[0].Kind == drain.TaskBricks
		if progress.MovesLeft > 0 {
			goal.Moves = min(progress.MovesLeft, engine.Unlimited)
		}
	}
	return goal
}

// Advise implements game.Adviser.
func (a *adviser) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	meter := effort.Start(ctx, budget)
	puzzle, err := a.accept(state)
	if err != nil {
		return game.Advice{}, err
	}
	position, goal := a.Pack(puzzle), goalOf(puzzle)
	goal.MustClear = goal.MustClear || a.guaranteed
	shared := a.sharedLine(ctx, position, budget, meter)
	known, approach := a.memory.recall(a.Finder, position, goal)

	s := a.newSolver(position, goal, meter, budget.Level)
	if s.offer(known); shared != nil {
		s.best, s.pinned = a.Score(position, shared), 1
	}
	s.improve(1)
	if ctx.Err() != nil {
		return game.Advice{}, ctx.Err()
	}
	a.advised, a.history = true, nil
	if !slices.Equal(s.best.Spots, known.Spots) {
		a.memory.add(route{approach.start, approach.goal, slices.Concat(approach.spots, s.best.Spots)})
	}
	return a.advice(position, s.best, puzzle.Scores()[0]), nil
}

func (a *adviser) advice(position engine.Board, best engine.Line, scored int) game.Advice {
	moves := a.Write(position, best.Spots)
	return game.Advice{Move: moves[0], Reasons: a.study(position, best).merits(scored), Line: moves}
}
