// Package search advises on Match-3. It plays every legal swap many times over
// with refills of its own drawing, and picks the one with the best mean: of
// points in the plain game, and of progress toward the goals in a level.
package search

import (
	"context"
	"slices"

	"tetrad/game"
	"tetrad/game/internal/effort"
	"tetrad/game/match3"
	"tetrad/game/match3/internal/cascade"
	"tetrad/game/match3/search/internal/rollout"
	"tetrad/lattice/usererr"
)

// finalists is how many swaps Max goes on to study two moves deep.
const finalists = 6

type adviser struct {
	colours  int
	specials bool
	// rules and judge are kept while the board stays the same.
	rules *cascade.Rules
	judge *rollout.Judge
}

// New returns an adviser for the games of a set-up that match3.Start has normalised. It is also a game.Evaluator.
func New(setup game.Record) game.Adviser {
	return &adviser{colours: setup.Colours, specials: setup.Specials}
}

// Advise implements game.Adviser.
func (a *adviser) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	s, search, err := a.begin(ctx, state, budget)
	if err != nil {
		return game.Advice{}, err
	}
	best := search.Rank(search.Candidates(), stages(budget.Level, search.MovesLeft)...)[0].Swap
	if err := ctx.Err(); err != nil {
		return game.Advice{}, err
	}
	reasons := explain(a.rules, search.Position, best)
	return game.Advice{Move: s.Swap(best.A, best.B), Reasons: reasons}, nil
}

// Evaluate implements game.Evaluator. A value is the points expected of the
// move, plus the worth of the special cubes that it leaves standing, plus half
// of what the best next move adds. In a level, progress toward the goals takes
// the place of points, on a like scale. Every level of play searches as Max does.
func (a *adviser) Evaluate(ctx context.Context, state game.State, move game.Move, budget game.Budget) (game.Comparison, error) {
	s, search, err := a.begin(ctx, state, budget)
	if err != nil {
		return game.Comparison{}, err
	}
	if _, _, err := s.Play(move); err != nil {
		return game.Comparison{}, err
	}
	search.Finale = true
	candidates, move := search.Candidates(), s.Spell(move)
	played := slices.IndexFunc(candidates, func(c rollout.Candidate) bool { return s.Swap(c.Swap.A, c.Swap.B) == move })
	candidates[0], candidates[played] = candidates[played], candidates[0]
	candidates[0].Pinned = true
	ranked := search.Rank(candidates, stages(game.Max, search.MovesLeft)...)
	if err := ctx.Err(); err != nil {
		return game.Comparison{}, err
	}
	evaluation := func(c rollout.Candidate) game.Evaluation {
		move := s.Swap(c.Swap.A, c.Swap.B)
		return game.Evaluation{Move: move, Value: c.Value(), Points: c.Points(), Reasons: explain(a.rules, search.Position, c.Swap), Line: []game.Move{move}}
	}
	pinned := ranked[slices.IndexFunc(ranked, func(c rollout.Candidate) bool { return c.Pinned })]
	if pinned.Value() >= ranked[0].Value() {
		ranked[0] = pinned
	}
	return game.Comparison{Played: evaluation(pinned), Best: evaluation(ranked[0])}, nil
}

// begin checks a state and starts the clock on its search.
func (a *adviser) begin(ctx context.Context, state game.State, budget game.Budget) (*match3.State, rollout.Search, error) {
	s, ok := state.(*match3.State)
	switch {
	case !ok || a.colours < match3.MinColours || a.colours > match3.MaxColours:
		return nil, rollout.Search{}, usererr.New("the position or the set-up is not one of Match-3")
	case s.Over():
		return nil, rollout.Search{}, game.ErrOver
	}
	meter := effort.Start(ctx, budget)
	if a.rules == nil || a.rules.Board != s.Board() {
		a.rules = rollout.RulesOf(s, a.colours, a.specials)
		weights := rollout.Plain
		if a.rules.Goals() != nil {
			weights = rollout.Level
		}
		a.judge = rollout.NewJudge(a.rules, weights)
	}
	movesLeft, _ := s.MovesLeft()
	return s, rollout.Search{Judge: a.judge, Position: rollout.PositionOf(s), MovesLeft: movesLeft, Meter: meter}, nil
}

// stages returns the search of a level of play. Easy and Normal take what is best now, and save nothing for later.
func stages(level game.Strength, movesLeft int) []rollout.Stage {
	switch {
	case level == game.Easy:
		return []rollout.Stage{{Samples: 1, Keep: 1}}
	case level == game.Normal:
		return []rollout.Stage{{Samples: 8, Keep: 1}}
	case movesLeft == 1:
		return []rollout.Stage{{Samples: 4096, Keep: 2}}
	case level == game.Hard:
		return []rollout.Stage{{Samples: 8, Keep: 2, Saves: true}, {Samples: 8, Keep: 2, Saves: true, LooksAhead: true}}
	}
	return []rollout.Stage{{Samples: 16, Keep: finalists, Saves: true}, {Samples: 1024, Keep: 2, Saves: true, LooksAhead: true}}
}
