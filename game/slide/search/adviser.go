// Package search advises on 2048. In free play it searches by expectimax, ever
// deeper until the budget is spent; in a challenge it plays many trials toward the goal.
package search

import (
	"cmp"
	"context"
	"math"
	"math/bits"

	"tetrad/game"
	"tetrad/game/internal/effort"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/engine"
	"tetrad/game/slide/internal/layout"
	"tetrad/lattice/usererr"
)

// What holds the weaker levels back: how many moves they look ahead, and in a challenge how many trials they give a move.
var (
	levelDepths = map[game.Strength]int{game.Easy: 1, game.Normal: 2, game.Hard: 3}
	levelTrials = map[game.Strength]int{game.Easy: 2, game.Normal: 20, game.Hard: 200}
)

type adviser struct {
	edgeSpawns bool
	// plain serves the weaker levels and challenges, and strongest the rest.
	plain, strongest *engine.Engine
}

// New returns an adviser for the games of a set-up that slide.Start has normalised. It is also a game.Evaluator.
func New(setup game.Record) game.Adviser {
	a := &adviser{edgeSpawns: setup.Spawn == slide.SpawnEdge}
	// Building the engine's tables now keeps that out of the first search's time.
	if state, _, err := slide.Start(setup); err == nil {
		a.engineFor(state.(*slide.State), game.Max)
	}
	return a
}

func (a *adviser) engineFor(s *slide.State, level game.Strength) *engine.Engine {
	if board := s.Board(); a.plain == nil || a.plain.Board.Size() != board.Size() || a.plain.Board.Outline() != board.Outline() {
		a.plain, a.strongest = engine.New(layout.New(board, a.edgeSpawns), engine.Tuned), nil
	}
	if _, challenge := s.Progress(); challenge || levelDepths[level] > 0 {
		return a.plain
	}
	if a.strongest == nil {
		a.strongest = engine.Strongest(a.plain.Layout)
	}
	return a.strongest
}

// position is a state made ready to search.
type position struct {
	*engine.Engine
	ranks   layout.Ranks
	choices []engine.Choice
	// goal is nil in free play.
	goal *engine.Goal
}

func (a *adviser) prepare(state game.State, budget game.Budget) (*position, error) {
	s, ok := state.(*slide.State)
	switch {
	case !ok:
		return nil, usererr.New("the position is not one of 2048")
	case s.Over():
		return nil, game.ErrOver
	}
	p := &position{Engine: a.engineFor(s, budget.Level)}
	if budget.Nodes > 0 {
		p.Forget() // or the result would depend on earlier searches
	}
	for cell := range s.Board().Len() {
		p.ranks[cell] = rankOf(s.Piece(cell).Value)
	}
	p.choices = p.Choices(&p.ranks)
	if progress, ok := s.Progress(); ok {
		p.goal = &engine.Goal{Moves: progress.MovesLeft}
		if task := progress.Tasks[0]; task.Kind == slide.TaskFree {
			p.goal.Free = task.Need
		} else {
			p.goal.Rank = rankOf(task.Need)
		}
	}
	return p, nil
}

func rankOf(tile int) uint8 { return uint8(bits.Len(uint(tile) >> 1)) }

// pursue plays trials toward the goal. Where none meets it, a short expectimax has set the order.
func (p *position) pursue(meter *effort.Meter, level game.Strength) []engine.Prospect {
	p.WeighAll(p.choices, meter, 2)
	return p.Pursue(p.choices, *p.goal, meter, cmp.Or(levelTrials[level], math.MaxInt))
}

// Advise implements game.Adviser.
func (a *adviser) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	meter := effort.Start(ctx, budget)
	p, err := a.prepare(state, budget)
	if err != nil {
		return game.Advice{}, err
	}
	var best engine.Prospect
	if p.goal != nil {
		best = p.pursue(meter, budget.Level)[0]
	} else {
		p.FindBest(p.choices, meter, cmp.Or(levelDepths[budget.Level], engine.MaxDepth))
		best.Choice = p.choices[0]
	}
	if err := ctx.Err(); err != nil {
		return game.Advice{}, err
	}
	reasons := p.merits(best)
	return game.Advice{Move: best.Way.Move, Reasons: reasons}, nil
}
