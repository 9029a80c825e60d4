package game

// Ending is the reason why a game is over.
type Ending uint8

// The endings.
const (
	NotEnded Ending = iota
	// TargetReached: a player of Align has the points to win.
	TargetReached
	// NobodyCanScore: no row of Align can be completed any more.
	NobodyCanScore
	Resigned
	// Cleared: the board of a puzzle is empty.
	Cleared
	// NoLegalMove: a puzzle is stuck.
	NoLegalMove
	// MovesUsed: a mode with a limit of moves has run out of them.
	MovesUsed
	// TimeUp: the clock has ended a puzzle, or has run out for the loser of a match.
	TimeUp
	// GoalMet and GoalFailed end a challenge.
	GoalMet
	GoalFailed
)

// Outcome says how a game stands.
type Outcome struct {
	Ending Ending
	// Winner is 1 or 2 once a game of two seats is won, and otherwise 0.
	Winner int
	// Won says that a puzzle's aim, or a challenge's goal, is reached. In 2048 play may go on after that.
	Won bool
}

// Over reports whether the game has ended.
func (o Outcome) Over() bool { return o.Ending != NotEnded }

// Outcome returns how the game stands by its rules and its clock.
func (s *Session) Outcome() Outcome {
	outcome := s.state.Outcome()
	if !outcome.Over() && s.timeUp() {
		outcome.Ending = TimeUp
	}
	return outcome
}
