package games

import (
	"tetrad/cmd/internal/play/review"
	"tetrad/game"
)

// NewEvaluator returns the computer player for a normalised record, as one that values moves.
func (g Game) NewEvaluator(record game.Record) game.Evaluator {
	return g.NewAdviser(record).(game.Evaluator) // A test holds every row to this.
}

// ForReview returns what a review needs of the game.
func (g Game) ForReview() review.Game {
	return review.Game{Rules: g.Rules, NewEvaluator: g.NewEvaluator, Measure: g.Measure}
}
