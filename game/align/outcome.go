package align

import "tetrad/game"

// Over reports whether the match has ended, or its challenge is decided.
func (s *State) Over() bool { return s.Outcome().Over() }

// Winner returns 1 or 2, or 0 during play, for a draw, and for a challenge that ended before its match.
func (s *State) Winner() int { return s.matchOutcome().Winner }

// Outcome says how the match stands. A challenge ends as GoalMet or GoalFailed.
func (s *State) Outcome() game.Outcome {
	outcome := s.matchOutcome()
	if s.challenge == nil {
		return outcome
	}
	switch s.standing(outcome) {
	case game.Met:
		outcome.Ending, outcome.Won = game.GoalMet, true
	case game.Failed:
		outcome.Ending = game.GoalFailed
	}
	return outcome
}

// matchOutcome is the Outcome with any challenge left aside.
func (s *State) matchOutcome() game.Outcome {
	// The seat that moved last is the only one that can have scored.
	waiting := s.Turn() ^ 1
	switch target := s.targets[waiting]; {
	case s.forfeit.Over():
		return s.forfeit
	case target > 0 && s.scores[waiting] >= target:
		return game.Outcome{Ending: game.TargetReached, Winner: waiting + 1}
	case s.live > 0:
		return game.Outcome{}
	}
	outcome := game.Outcome{Ending: game.NobodyCanScore}
	for seat := range seats {
		if s.Lead(seat) > 0 {
			outcome.Winner = seat + 1
		}
	}
	return outcome
}

// Lead returns the points by which a seat would win if nobody could score again.
// If both seats have a target, what counts is how many points each lacks.
func (s *State) Lead(seat int) int {
	lead := s.scores[seat] - s.scores[seat^1]
	if min(s.targets[0], s.targets[1]) > 0 {
		lead += s.targets[seat^1] - s.targets[seat]
	}
	return lead
}
