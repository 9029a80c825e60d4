package search

import (
	"context"

	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// KeepingReviews is a Searcher that keeps finished reviews among the player's files, and answers from there if it can.
type KeepingReviews struct {
	Searcher
	Files *store.Store
}

// Search implements Searcher.
func (k KeepingReviews) Search(ctx context.Context, r Request, publish func(Result)) Result {
	if r.Kind != Review {
		return k.Searcher.Search(ctx, r, publish)
	}
	key := review.Key(game.Record(r.Record))
	data, _ := k.Files.Review(key)
	if kept, ok := review.Decode(data, game.Record(r.Record)); ok {
		return Result{Review: kept}
	}
	result := k.Searcher.Search(ctx, r, publish)
	if result.Review.Finished {
		k.Files.KeepReview(key, result.Review.Encode())
	}
	return result
}
