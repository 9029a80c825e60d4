package align

import (
	"tetrad/game"
	"tetrad/game/internal/keys"
	"tetrad/lattice/usererr"
)

// The goals of a challenge. The solver is the seat to move after its start.
const (
	// GoalWin is to win the match within so many of the solver's moves.
	GoalWin = "win"
	// GoalScore is to earn so many more points within those moves, without losing first.
	GoalScore = "score"
	// GoalDefend is not to lose during those moves and the reply to each.
	GoalDefend = "defend"
)

// TaskPoints counts the points earned toward GoalScore.
const TaskPoints game.TaskKind = "points"

// challenge is a checked game.Challenge, with what its start led to.
type challenge struct {
	goal           string
	within, points int
	solver         int
	// played and score are the moves made, and the solver's score, at the start.
	played, score int
}

// Goal is what is left of a challenge.
type Goal struct {
	// Kind is GoalWin, GoalScore or GoalDefend.
	Kind string
	// Solver is the seat whose goal it is.
	Solver int
	// Attacker is the seat that has to get somewhere in time: the solver, or in GoalDefend the other.
	Attacker int
	// Moves counts those that the attacker has left. It is 0 if there is no limit.
	Moves int
	// Score is what the solver must reach in GoalScore.
	Score int
}

// Goal reports false in a match that is no challenge.
func (s *State) Goal() (Goal, bool) {
	c := s.challenge
	if c == nil {
		return Goal{}, false
	}
	goal := Goal{Kind: c.goal, Solver: c.solver, Attacker: c.solver}
	switch c.goal {
	case GoalDefend:
		goal.Attacker ^= 1
	case GoalScore:
		goal.Score = c.score + c.points
	}
	goal.Moves = s.movesLeft(goal.Attacker)
	return goal, true
}

// Progress reports how far a challenge has got. A met goal earns every star.
func (s *State) Progress() (game.Progress, bool) {
	c := s.challenge
	if c == nil {
		return game.Progress{}, false
	}
	progress := game.Progress{Status: s.standing(s.matchOutcome()), MovesLeft: s.movesLeft(c.solver)}
	if progress.Status == game.Met {
		progress.Stars = game.MaxStars
	}
	if c.goal == GoalScore {
		progress.Tasks = []game.Task{{Kind: TaskPoints, Done: min(s.scores[c.solver]-c.score, c.points), Need: c.points}}
	}
	return progress, true
}

func (s *State) movesLeft(seat int) int {
	c := s.challenge
	made := s.played - c.played
	if seat == c.solver {
		made++ // the solver moves first
	}
	return max(c.within-made/seats, 0)
}

func (s *State) standing(match game.Outcome) game.GoalStatus {
	goal, _ := s.Goal()
	reached := match.Winner == goal.Attacker+1
	if goal.Kind == GoalScore && !s.forfeit.Over() {
		reached = s.scores[goal.Solver] >= goal.Score
	}
	outOfMoves := s.challenge.within > 0 && goal.Moves == 0
	switch {
	case !reached && !outOfMoves && !match.Over():
		return game.Undecided
	case reached == (goal.Attacker == goal.Solver):
		return game.Met
	}
	return game.Failed
}

// pose plays a challenge's start on an empty board, and returns the challenge as records write it.
func (s *State) pose(given game.Challenge) (*State, *game.Challenge, error) {
	var err error
	if given.Goal, err = keys.Word("goal", given.Goal, GoalWin, GoalScore, GoalDefend); err != nil {
		return nil, nil, err
	}
	if err := checkChallenge(given); err != nil {
		return nil, nil, err
	}
	start := make([]game.Move, len(given.Start))
	for i, move := range given.Start {
		next, _, err := s.Play(move)
		if err != nil {
			return nil, nil, usererr.New("start move %d, %.40q: %w", i+1, move, err)
		}
		s, start[i] = next.(*State), s.Spell(move)
	}
	given.Start = start

	solver := s.Turn()
	switch lacks := s.targets[solver] - s.scores[solver]; {
	case s.Over():
		return nil, nil, usererr.New("the match is already over after the start moves")
	case s.targets[solver] > 0 && given.Points > lacks:
		return nil, nil, usererr.New("points is %d, but %d would already end the match; raise the target", given.Points, lacks)
	}
	s.challenge = &challenge{
		goal: given.Goal, within: given.Within, points: given.Points,
		solver: solver, played: s.played, score: s.scores[solver],
	}
	return s, &given, nil
}

func checkChallenge(c game.Challenge) error {
	switch {
	case c.Within < 0:
		return usererr.New("within is %d; it must be a number of moves, or 0 for no limit", c.Within)
	case c.Goal == GoalDefend && c.Within == 0:
		return usererr.New(`the goal "defend" needs within, the number of moves to hold out for`)
	case c.Goal == GoalScore && c.Points < 1:
		return usererr.New(`the goal "score" needs points, the number to earn`)
	case c.Goal != GoalScore && c.Points != 0:
		return usererr.New(`points belongs to the goal "score", not %q`, c.Goal)
	case len(c.Stars) > 0 || c.Tile != 0 || c.Free != 0 || c.Level != nil:
		return usererr.New("in align it takes only start, goal, within and points")
	}
	return nil
}
