package aligntest

import (
	"tetrad/game"
	"tetrad/game/align"
)

// Open returns the state after a record's moves.
func Open(t T, record game.Record) *align.State {
	session, err := game.Open(align.Start, record)
	if err != nil {
		t.Fatal(err)
	}
	return session.State().(*align.State)
}

// Then returns the position after a move.
func Then(t T, s *align.State, move game.Move) *align.State {
	next, _, err := s.Play(move)
	if err != nil {
		t.Fatal(err)
	}
	return next.(*align.State)
}

// Value plays out every line of a small position: 1 if the mover wins, a half for a draw, 0 for a loss.
// In a challenge it is 1 if the mover has their way.
func Value(t T, s *align.State) float64 {
	if outcome := s.Outcome(); outcome.Over() {
		goal, challenge := s.Goal()
		switch {
		case challenge && outcome.Won == (goal.Solver == s.Turn()), !challenge && outcome.Winner == s.Turn()+1:
			return 1
		case !challenge && outcome.Winner == 0:
			return 0.5
		}
		return 0
	}
	best := 0.0
	for _, move := range s.Moves() {
		if best = max(best, 1-Value(t, Then(t, s, move))); best == 1 {
			break
		}
	}
	return best
}
