package search

import (
	"context"
	"slices"

	"tetrad/game"
	"tetrad/game/internal/effort"
	"tetrad/game/slide/internal/engine"
)

const (
	// evaluationDepth is as deep as a value looks. The model of survival was fitted to shallow searches.
	evaluationDepth = 5
	// A move that loses less of a chance than this gets no reason against it.
	harmless = 0.01
)

// Evaluate implements game.Evaluator. A value is the chance that a player who
// looks one move ahead survives the next 100 moves, or in a challenge the chance
// to meet the goal. It is taken before the new tile, so luck never changes it.
func (a *adviser) Evaluate(ctx context.Context, state game.State, move game.Move, budget game.Budget) (game.Comparison, error) {
	meter := effort.Start(ctx, budget)
	p, err := a.prepare(state, budget)
	if err != nil {
		return game.Comparison{}, err
	}
	if _, _, err := state.Play(move); err != nil {
		return game.Comparison{}, err
	}
	prospects := p.prospects(meter, budget.Level)
	if err := ctx.Err(); err != nil {
		return game.Comparison{}, err
	}
	move = state.Spell(move)
	best, played := prospects[0], prospects[slices.IndexFunc(prospects, func(c engine.Prospect) bool { return c.Way.Move == move })]
	c := game.Comparison{Played: p.evaluation(played), Best: p.evaluation(best)}
	if c.Played.Value >= c.Best.Value {
		c.Best = c.Played
	} else if c.Best.Value-c.Played.Value >= harmless {
		c.Played.Reasons = p.faults(played.Choice, best.Choice)
		for i := range c.Played.Reasons {
			c.Played.Reasons[i].Against = true
		}
	}
	return c, nil
}

// prospects returns every legal move with its chance, best first.
func (p *position) prospects(meter *effort.Meter, level game.Strength) []engine.Prospect {
	if p.goal != nil {
		return p.pursue(meter, level)
	}
	// Deeper worths that an earlier call left for some of the moves would make the comparison unfair.
	p.Forget()
	p.WeighAll(p.choices, meter, evaluationDepth)
	prospects := make([]engine.Prospect, len(p.choices))
	for i, c := range p.choices {
		prospects[i] = engine.Prospect{Choice: c, Chance: p.Survival(&p.ranks, c)}
	}
	return prospects
}

func (p *position) evaluation(c engine.Prospect) game.Evaluation {
	e := game.Evaluation{Move: c.Way.Move, Value: c.Chance, Reasons: p.merits(c), Line: []game.Move{c.Way.Move}}
	for _, m := range p.merges(c.Way) {
		e.Points += float64(m.Number)
	}
	// Where several tiles appear, the outcomes are only a sample.
	e.Proved = c.Meets || p.Spawns == 1 && p.EndsNow(c.Choice) == 1 || p.goal != nil && p.goal.Moves == 1
	return e
}
