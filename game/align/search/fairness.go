package search

import (
	"context"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
	"tetrad/lattice/usererr"
)

// quickNodes look a few moves ahead in about a millisecond.
const quickNodes = 400

// Result sums up the matches of a fairness test.
type Result struct {
	Games, FirstWins, SecondWins, Draws int
	// MeanMargin is the higher score less the lower, and MeanWinningScore the
	// higher score, each averaged over all games, draws included.
	MeanMargin, MeanWinningScore float64
}

// FirstShare returns what the first player took, from 0 to 1, a draw counting half. With no games it is 0.
func (r Result) FirstShare() float64 {
	return (float64(r.FirstWins) + float64(r.Draws)/2) / float64(max(r.Games, 1))
}

// FairnessTest has the max level play itself, to see whom a match favours.
type FairnessTest struct {
	// Match gives the lattice, the targets and the opening.
	Match game.Record
	Games int
	// Nodes is the budget of a move. If it is 0 the search is a quick one.
	Nodes int64
	// Progress, if not nil, is called after each game.
	Progress func(Result)
}

// Run plays the games on one core. The same test gives the same result. If the context
// ends first, it returns that error together with the result of the games that were finished.
func (t FairnessTest) Run(ctx context.Context) (Result, error) {
	if t.Games < 1 {
		return Result{}, usererr.New("a fairness test needs at least one game, not %d", t.Games)
	}
	start, _, err := align.Start(t.Match)
	if err != nil {
		return Result{}, err
	}
	budget := game.Budget{Level: game.Max, Nodes: t.Nodes}
	if t.Nodes <= 0 {
		budget.Nodes = quickNodes
	}
	var result Result
	for seed := range uint64(t.Games) {
		end, err := selfPlay(ctx, start.(*align.State), budget, seed)
		if err != nil {
			return result, err
		}
		if result.add(end); t.Progress != nil {
			t.Progress(result)
		}
	}
	return result, nil
}

func selfPlay(ctx context.Context, state *align.State, budget game.Budget, seed uint64) (*align.State, error) {
	for !state.Over() {
		move := engine.Max.Choose(ctx, state, budget, seed).Move
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		// In a browser no timer fires during a search, so the context does not notice its own deadline.
		if deadline, ok := ctx.Deadline(); ok && time.Now().After(deadline) {
			return nil, context.DeadlineExceeded
		}
		var err error
		if state, err = play(state, move); err != nil {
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
