// Package search is Drain's solver: beam searches on packed boards that save
// one colour for a single large group and clear the rest away around it.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/internal/effort"
)

// firstMoveShare is the part of the budget in which the first move may change,
// when the lifeline must then approve it.
const firstMoveShare = 0.65

// levelNodes holds the weaker levels back, whatever their budget.
var levelNodes = map[game.Level]int64{game.Easy: 1_000, game.Normal: 50_000, game.Hard: 2_000_000}

type adviser struct {
	*finder
	// guaranteed says that the first route in memory is the dealer's, which clears the board.
	guaranteed bool
	memory     memory
	// history is the record's moves, until the first advice has been given.
	history []game.Move
	advised bool
}

// New returns an adviser for the game that a whole record sets up. Its budget
// is for the rest of the game, and its advice has the whole Line. It remembers
// the lines that it has found, and leaves one only for a better.
//
// If the record has a Solution, a line that clears the board beats any that does
// not, so following the advice from the start always clears it. That also holds
// with a new adviser for each move, if each is given the record with its Moves
// so far, and the same budget.
func New(setup game.Record) game.Adviser {
	state, whole, err := drain.Start(setup)
	if err != nil || whole.Solution == nil {
		return &adviser{} // nothing to remember: positions speak for themselves
	}
	puzzle := state.(*drain.State)
	f := newFinder(newLayout(puzzle.Board()))
	start := f.pack(puzzle)
	dealers := route{start, f.read(start, whole.Solution)}
	return &adviser{finder: f, guaranteed: true, memory: memory{dealers}, history: setup.Moves}
}

func (a *adviser) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	meter := effort.Start(ctx, budget)
	puzzle, ok := state.(*drain.State)
	switch {
	case !ok:
		return game.Advice{}, errors.New("this is not a game of Drain")
	case state.Over():
		return game.Advice{}, game.ErrOver
	case a.finder == nil || a.cells.Size() != puzzle.Board().Size():
		*a = adviser{finder: newFinder(newLayout(puzzle.Board()))}
	}
	position := a.pack(puzzle)
	rope := a.lifelineTo(position, allowanceFor(a.layout, budget), func(nodes int64) bool {
		meter.Spend(nodes)
		return ctx.Err() == nil
	})
	known, approach := a.memory.recall(a.finder, position, a.guaranteed)

	s := newSolver(a.layout, position, a.guaranteed, meter, cmp.Or(levelNodes[budget.Level], math.MaxInt64))
	if !s.best.beats(known.outcome, a.guaranteed) {
		s.best = known
	}
	if rope != nil {
		safe := a.score(position, rope.spots)
		s.offer(safe)
		s.improve(firstMoveShare)
		if !rope.follow(s.best.spots[0], meter.Spend) {
			s.best = safe
			s.solved.Store(false)
		}
		s.pinned = 1
	}
	s.improve(1)
	if ctx.Err() != nil {
		return game.Advice{}, ctx.Err()
	}
	a.advised, a.history = true, nil
	if !slices.Equal(s.best.spots, known.spots) {
		a.memory.add(route{approach.start, slices.Concat(approach.spots, s.best.spots)})
	}
	return a.advice(s.best, puzzle.Scores()[0]), nil
}

// lifelineTo returns the lifeline at the end of the record's moves, or nil if
// there is none, or if that is not the first position that advice is asked on.
func (a *adviser) lifelineTo(position board, allowance int64, spend spender) *lifeline {
	if !a.guaranteed || a.advised {
		return nil
	}
	dealers := a.memory[0]
	played := a.read(dealers.start, a.history)
	if end, _ := a.after(dealers.start, played); !slices.Equal(end, position) {
		return nil
	}
	rope := &lifeline{newBeam(a.layout, true), slices.Clone(dealers.start), dealers.spots, allowance}
	for _, s := range played {
		if !rope.follow(s, spend) {
			return nil
		}
	}
	return rope
}

func (a *adviser) advice(best line, scored int) game.Advice {
	moves := make([]game.Move, len(best.spots))
	for i, s := range best.spots {
		moves[i] = a.move(s)
	}
	why := fmt.Sprintf("Leads to a score of %d", scored+best.score)
	if best.clears {
		why = fmt.Sprintf("Leads to a cleared board and a score of %d", scored+best.score)
	}
	return game.Advice{Move: moves[0], Why: why, Line: moves}
}
