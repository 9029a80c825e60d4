package search

import (
	"context"
	"slices"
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
	// Moves counts those of all the games, and Threats the moves that newly threatened to score.
	// A threat is Answered if the next move takes a threatened sphere, or allows none of them to be taken.
	Moves, Threats, Answered int `json:",omitzero"`
}

// FirstShare returns what the first player took, from 0 to 1, a draw counting half. With no games it is 0.
func (r Result) FirstShare() float64 { return share(2*r.FirstWins+r.Draws, 2*r.Games) }

// DrawShare returns the part of the games that were drawn.
func (r Result) DrawShare() float64 { return share(r.Draws, r.Games) }

// AnsweredShare returns the part of the threats that were answered.
func (r Result) AnsweredShare() float64 { return share(r.Answered, r.Threats) }

// MeanMoves returns the length of a game.
func (r Result) MeanMoves() float64 { return share(r.Moves, r.Games) }

func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }

// FairnessTest has the max level play itself, to see whom a match favours.
type FairnessTest struct {
	// Match gives the lattice, the rule, the targets and the opening.
	Match game.Record
	Games int
	// Nodes is the budget of a move. If it is 0 the search is a quick one.
	Nodes int64
	// Seed is that of the first game. The others count on from it.
	Seed uint64
	// Progress, if not nil, is called after each game.
	Progress func(Result)
}

// Run plays the games on one core. The same test gives the same result. If the context
// ends first, it returns that error together with the result of the games that were finished.
func (t FairnessTest) Run(ctx context.Context) (Result, error) {
	if t.Games < 1 {
		return Result{}, usererr.New("a fairness test needs at least one game, not %d", t.Games)
	}
	return t.resume(ctx, Result{})
}

// resume is Run for a test of which some games have been played.
func (t FairnessTest) resume(ctx context.Context, result Result) (Result, error) {
	start, _, err := align.Start(t.Match)
	if err != nil {
		return result, err
	}
	budget := game.Budget{Level: game.Max, Nodes: t.Nodes}
	if t.Nodes <= 0 {
		budget.Nodes = quickNodes
	}
	for result.Games < t.Games {
		more := result
		if err := more.play(ctx, start.(*align.State), budget, t.Seed+uint64(result.Games)); err != nil {
			return result, err
		}
		if result = more; t.Progress != nil {
			t.Progress(result)
		}
	}
	return result, nil
}

// play adds one game.
func (r *Result) play(ctx context.Context, state *align.State, budget game.Budget, seed uint64) error {
	var threatened []int
	for !state.Over() {
		move := engine.Max.Choose(ctx, state, budget, seed).Move
		if err := ctx.Err(); err != nil {
			return err
		}
		// In a browser no timer fires during a search, so the context does not notice its own deadline.
		if deadline, ok := ctx.Deadline(); ok && time.Now().After(deadline) {
			return context.DeadlineExceeded
		}
		next, err := play(state, move)
		if err != nil {
			return err
		}
		cell, _ := next.Last()
		if r.Moves++; len(threatened) > 0 {
			r.Threats++
			if slices.Contains(threatened, cell) || !slices.ContainsFunc(threatened, next.Allows) {
				r.Answered++
			}
		}
		state, threatened = next, lastFree(lacking(openWindows(state, cell, state.Turn()+1), 1))
	}
	r.add(state)
	return nil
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
