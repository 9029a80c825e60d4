package reviewer

import (
	"time"

	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/play/search"
	"tetrad/game"
)

var trialBudget = game.Budget{Level: game.Max, Time: 500 * time.Millisecond}

// trial is a move that is judged at the player's wish, apart from the review.
type trial struct {
	task search.Job
	move game.Move
	// result is nil until the search has ended.
	result *game.Comparison
}

// try judges a move in the position on show.
func (s *Screen) try(move game.Move) {
	state := s.position()
	if _, _, err := state.Play(move); err != nil {
		return
	}
	s.dropTrial()
	s.trial.move = state.Spell(move)
	known, judged := s.current()
	switch {
	case judged && s.trial.move == known.Played.Move:
		s.concludeTrial(known.Comparison)
	case judged && s.trial.move == known.Best.Move:
		s.concludeTrial(game.Comparison{Played: known.Best, Best: known.Best})
	default:
		request := search.Request{Kind: search.Compare, Record: search.Record(s.record), Position: state, Move: s.trial.move, Budget: trialBudget}
		request.Record.Moves = s.record.Moves[:s.at()]
		s.trial.task.Ask(s.Director.Searcher, s.Director.Wake, request)
	}
}

// judgeGap searches the move under review if the analysis had no time for it. A resignation out of turn is not judged.
func (s *Screen) judgeGap() {
	m, judged := s.current()
	if s.review.Finished && !judged && !s.atEnd() && !s.playing && s.trial.move == "" && m.Seat == s.position().Turn() {
		s.try(s.record.Moves[s.at()])
	}
}

func (s *Screen) collectTrial() {
	result, ok := s.trial.task.Poll()
	if !ok {
		return
	}
	if result.Failure != "" {
		s.Director.WarnOfSearch()
		s.dropTrial()
		return
	}
	c := result.Comparison
	if known, judged := s.current(); judged && (known.Best.Value > c.Best.Value || c.Best.Move == known.Played.Move) {
		c.Best = known.Best
	}
	if c.Best.Value <= c.Played.Value {
		c.Best = c.Played
	}
	s.concludeTrial(c)
}

func (s *Screen) concludeTrial(c game.Comparison) {
	s.trial.result = &c
	if s.retry.active() {
		s.answer(s.review.Measure.Grade(c) <= review.Good)
	}
}

func (s *Screen) dropTrial() {
	s.trial.task.Stop()
	s.trial.move, s.trial.result = "", nil
}

// subject returns the move that the cards and the marks are about: the one tried, or else the game's.
func (s *Screen) subject() (game.Comparison, bool) {
	switch m, judged := s.current(); {
	case s.trial.result != nil:
		return *s.trial.result, true
	case s.trial.move != "":
		return game.Comparison{Played: game.Evaluation{Move: s.trial.move}}, false
	case judged || s.atEnd():
		return m.Comparison, judged
	}
	return game.Comparison{Played: game.Evaluation{Move: s.record.Moves[s.at()]}}, false
}

// triedAnother reports whether the subject is not the game's own move.
func (s *Screen) triedAnother() bool {
	return s.trial.move != "" && s.trial.move != s.record.Moves[s.at()]
}
