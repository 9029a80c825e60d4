package reviewer

import (
	"slices"
	"time"

	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/play/search"
	"tetrad/cmd/internal/store"
	"tetrad/game"
)

// analysis is the review as far as it has got, with what the panel shows of it.
type analysis struct {
	task      search.Job
	review    review.Review
	summaries [2]review.Summary
	moments   []int
	// ownMistakes are the places of the moves that can be tried again, in the game's order.
	ownMistakes []int
}

// analyse opens the review that was kept of this game, or else makes and keeps one. Either is help on its deal.
func (s *Screen) analyse() {
	s.Director.Store.NoteHelp(store.DealOf(s.record), time.Now())
	if !s.review.Finished {
		searcher := search.KeepingReviews{Searcher: s.Director.Searcher, Files: s.Director.Store}
		s.task.Ask(searcher, s.Director.Wake, search.Request{Kind: search.Review, Record: search.Record(s.record)})
	}
}

func (s *Screen) collectReview() {
	result, ok := s.task.Poll()
	switch {
	case !ok:
		return
	case result.Failure != "":
		s.Director.Warn(i18n.Msg("Cannot review this game: {cause}", i18n.Text("cause", result.Failure)))
		return
	}
	firstGraph := result.Review.Swept && !s.review.Swept
	s.review, s.graph.fresh = result.Review, false
	s.summaries = [2]review.Summary{s.review.Summary(0), s.review.Summary(1)}
	s.moments = s.review.Worst(review.KeyMoves, nil)
	s.ownMistakes = s.mistakesToRetry()
	if (!s.steered || firstGraph && s.atEnd()) && len(s.moments) > 0 && s.review.Swept && s.at() != s.firstMoment() {
		s.goTo(s.firstMoment())
	}
	s.judgeGap()
}

// firstMoment is the move to open on: the player's own, if one is among those that mattered most.
func (s *Screen) firstMoment() int {
	own := slices.IndexFunc(s.moments, func(place int) bool { return s.byPerson(s.review.Moves[place]) })
	return s.moments[max(own, 0)]
}

// byPerson reports whether a person made a move. In a match between two computers every move counts.
func (s *Screen) byPerson(m review.Move) bool {
	players := s.record.Players
	if len(players) != 2 {
		return true
	}
	here := func(p game.Player) bool { return p.Computer == game.Human && !p.Elsewhere }
	return here(players[m.Seat]) || !here(players[1-m.Seat])
}
