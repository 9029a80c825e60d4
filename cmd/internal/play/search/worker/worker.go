// Package worker runs the requests of package search: on the caller's goroutine on a desktop, and in a worker of its own in a browser.
package worker

import (
	"context"
	"sync"

	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/play/search"
	"tetrad/game"
	alignsearch "tetrad/game/align/search"
)

// Worker is a search.Searcher. What it keeps between requests only saves time, so a new one can take its place
// at any moment. The zero Worker is ready for use.
type Worker struct {
	mu sync.Mutex
	// idle holds the advisers of the latest series, the oldest first.
	idle []*adviser
}

// Search implements search.Searcher.
func (w *Worker) Search(ctx context.Context, r search.Request, publish func(search.Result)) search.Result {
	result, err := w.run(ctx, r, publish)
	if err != nil {
		return search.Result{Failure: err.Error()}
	}
	return result
}

func (w *Worker) run(ctx context.Context, r search.Request, publish func(search.Result)) (result search.Result, err error) {
	record := game.Record(r.Record)
	g, err := games.Find(record.Game)
	if err != nil {
		return result, err
	}
	switch r.Kind {
	case search.Review:
		progress := func(sofar review.Review) { publish(search.Result{Review: sofar}) }
		result.Review, err = review.Run(ctx, g.ForReview(), record, review.Usual(len(record.Moves)), progress)
	case search.Par:
		if par, ok := g.Par(record); ok {
			result.Par = &par
		}
	case search.MakePuzzle:
		if puzzle, ok := g.MakePuzzle(ctx, record); ok {
			puzzle.Record.Moves = puzzle.Solution
			result.Puzzle = (*search.Record)(&puzzle.Record)
		}
	case search.TestFairness:
		ctx, cancel := context.WithTimeout(ctx, r.Budget.Time)
		defer cancel()
		progress := func(sofar alignsearch.Result) { publish(search.Result{Fairness: sofar}) }
		// Running out of time leaves the games that were finished.
		result.Fairness, _ = alignsearch.FairnessTest{Match: record, Games: r.Games, Progress: progress}.Run(ctx)
	case search.FindSetup:
		ctx, cancel := context.WithTimeout(ctx, r.Budget.Time)
		defer cancel()
		finder := alignsearch.QuickSetupSearch(record.Lattice, record.Rule)
		finder.Progress = func(best alignsearch.Recommendation, done float64) { publish(search.Result{Setup: best, Done: done}) }
		result.Setup, err = finder.Best(ctx)
	case search.Advise, search.Defend, search.Compare:
		a := w.take(g, r)
		defer w.keep(a)
		return a.answer(ctx, r)
	}
	return result, err
}
