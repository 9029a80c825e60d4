// Package search advises on Match-3. It plays every legal swap many times over
// with refills of its own drawing, and picks the one with the best mean.
package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"tetrad/game"
	"tetrad/game/internal/effort"
	"tetrad/game/match3"
	"tetrad/game/match3/internal/cascade"
)

// skill is how thoroughly a level searches.
type skill struct {
	// samples bounds the trials of one swap.
	samples int
	// plans counts the special cubes that a swap leaves for later.
	plans bool
	// looksAhead counts the best swap that would follow.
	looksAhead bool
}

func skillOf(level game.Level) skill {
	switch level {
	case game.Easy:
		return skill{samples: 1}
	case game.Normal:
		return skill{samples: 8}
	case game.Hard:
		return skill{samples: 64, plans: true}
	default:
		return skill{samples: 1024, plans: true, looksAhead: true}
	}
}

// candidate is a legal swap and the totals of its trials.
type candidate struct {
	swap cascade.Swap
	trial
	trials int
}

func (c candidate) mean() float64 { return float64(c.worth) / float64(max(c.trials, 1)) }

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
	case !ok || a.colours < match3.MinColours:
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
	skill := skillOf(budget.Level)
	if left, limited := s.MovesLeft(); limited && left == 1 {
		skill.plans, skill.looksAhead = false, false
	} else if limited && left == 2 && skill.looksAhead {
		skill.plans = false
	}
	players := make([]*player, meter.Workers())
	for i := range players {
		players[i] = newPlayer(a.rules, cubes, meter)
	}
	var candidates []candidate
	for swap := range a.rules.Swaps(cubes) {
		candidates = append(candidates, candidate{swap: swap})
	}
	best := race(candidates, players, skill)
	if err := ctx.Err(); err != nil {
		return game.Advice{}, err
	}
	return game.Advice{Move: s.Swap(best.swap.A, best.swap.B), Why: players[0].why(best)}, nil
}

// race tries the candidates in rounds, each as long as all before it, and drops the worst as it goes.
func race(candidates []candidate, players []*player, skill skill) candidate {
	for done := 0; done < skill.samples; {
		samples := max(done, 1)
		trials := make([]trial, len(candidates)*samples)
		finished := effort.Share(players, len(trials), func(p *player, i int) (ok bool) {
			trials[i], ok = p.try(candidates[i/samples].swap, done+i%samples, skill)
			return ok
		})
		if !finished && done > 0 {
			break
		}
		for i, t := range trials {
			c := &candidates[i/samples]
			c.points, c.worth, c.trials = c.points+t.points, c.worth+t.worth, c.trials+1
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.mean(), a.mean()) })
		if done += samples; done >= 8 {
			candidates = candidates[:min(len(candidates), max(len(candidates)*3/5, 2))]
		}
	}
	return candidates[0]
}

func (p *player) why(c candidate) string { return fmt.Sprintf("Scores about %d", c.points/c.trials) }
