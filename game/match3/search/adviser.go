// Package search advises on Match-3. It plays every legal swap many times over
// with refills of its own drawing, and picks the one with the best mean.
package search

import (
	"context"
	"errors"

	"tetrad/game"
	"tetrad/game/internal/effort"
	"tetrad/game/match3"
	"tetrad/game/match3/internal/cascade"
)

// finalists is how many swaps Max goes on to study two moves deep.
const finalists = 6

type adviser struct {
	colours  int
	specials bool
	rules    *cascade.Rules
}

// New returns an adviser for the games of a set-up that match3.Start has made whole.
func New(setup game.Record) game.Adviser {
	return &adviser{colours: setup.Colours, specials: setup.Specials}
}

// Advise implements game.Adviser.
func (a *adviser) Advise(ctx context.Context, state game.State, budget game.Budget) (game.Advice, error) {
	s, ok := state.(*match3.State)
	switch {
	case !ok || a.colours < match3.MinColours || a.colours > match3.MaxColours:
		return game.Advice{}, errors.New("the position or the set-up is not one of Match-3")
	case s.Over():
		return game.Advice{}, game.ErrOver
	}
	meter := effort.Start(ctx, budget)
	if a.rules == nil || a.rules.Board != s.Board() {
		a.rules = cascade.NewRules(s.Board(), a.colours, a.specials)
	}
	cubes := make([]game.Piece, s.Board().Len())
	for cell := range cubes {
		cubes[cell] = s.Piece(cell)
	}
	players := make([]*player, meter.Workers())
	for i := range players {
		players[i] = newPlayer(a.rules, cubes, meter)
	}
	var candidates []candidate
	for swap := range a.rules.Swaps(cubes) {
		candidates = append(candidates, candidate{swap: swap})
	}
	for _, heat := range heats(budget.Level, s) {
		if candidates, ok = heat.run(candidates, players); !ok {
			break
		}
	}
	if err := ctx.Err(); err != nil {
		return game.Advice{}, err
	}
	best := candidates[0].swap
	return game.Advice{Move: s.Swap(best.A, best.B), Why: why(a.rules, cubes, best)}, nil
}

// heats returns a level's search. What a swap leaves behind counts only if there will be a move to use it.
func heats(level game.Level, s *match3.State) []heat {
	left, limited := s.MovesLeft()
	lasts := func(moves int) bool { return !limited || left > moves }
	switch {
	case level == game.Easy:
		return []heat{{samples: 1, keep: 1}}
	case level == game.Normal:
		return []heat{{samples: 8, keep: 1}}
	case !lasts(1):
		return []heat{{samples: 4096, keep: 2}}
	case level == game.Hard:
		return []heat{
			{samples: 8, keep: 2, saves: true},
			{samples: 8, keep: 2, saves: lasts(2), looksAhead: true},
		}
	}
	return []heat{
		{samples: 16, keep: finalists, saves: true},
		{samples: 1024, keep: 2, saves: lasts(2), looksAhead: true},
	}
}
