package search

import (
	"context"
	"fmt"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice"
)

// openingMoves are chosen at a glance, so that the games differ.
const openingMoves = 4

// quickPlay looks a few moves ahead in under a tenth of a millisecond.
var quickPlay = game.Budget{Level: game.Hard, Nodes: 64}

// Result sums up the matches of a fairness test.
type Result struct {
	Games, FirstWins, SecondWins, Draws int
	// MeanMargin is the higher score less the lower, and MeanWinningScore the
	// higher score, each averaged over all games, draws included.
	MeanMargin, MeanWinningScore float64
}

// Fairness has the computer play itself quickly, on one core. The same arguments
// give the same result. If the context ends first, it returns that error together
// with the result of the games that were finished.
func Fairness(ctx context.Context, board *lattice.Lattice, target, games int) (Result, error) {
	if games < 1 {
		return Result{}, fmt.Errorf("a fairness test needs at least one game, not %d", games)
	}
	start, _, err := align.Start(game.Record{Lattice: board, Target: target})
	if err != nil {
		return Result{}, err
	}
	var result Result
	for seed := range uint64(games) {
		end, err := selfPlay(ctx, start.(*align.State), seed)
		if err != nil {
			return result, err
		}
		result.add(end)
	}
	return result, nil
}

func selfPlay(ctx context.Context, state *align.State, seed uint64) (*align.State, error) {
	for played := 0; !state.Over(); played++ {
		budget := quickPlay
		if played < openingMoves {
			budget.Level = game.Normal
		}
		cell, _ := choose(ctx, state, budget, seed)
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		var err error
		if state, err = play(state, cell); err != nil {
			return nil, err
		}
	}
	return state, nil
}

func (r *Result) add(end *align.State) {
	switch end.Winner() {
	case 1:
		r.FirstWins++
	case 2:
		r.SecondWins++
	default:
		r.Draws++
	}
	r.Games++
	high, low := max(end.Score(0), end.Score(1)), min(end.Score(0), end.Score(1))
	r.MeanMargin += (float64(high-low) - r.MeanMargin) / float64(r.Games)
	r.MeanWinningScore += (float64(high) - r.MeanWinningScore) / float64(r.Games)
}
