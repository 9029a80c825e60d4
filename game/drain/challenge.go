package drain

import (
	"tetrad/game"
	"tetrad/game/internal/keys"
	"tetrad/lattice/usererr"
)

// The goals of a challenge. Its Stars are final scores. If it has a limit of
// moves, the game ends after the last one as if no group were left.
const (
	// GoalClear is to leave no brick.
	GoalClear = "clear"
	// GoalScore is to end the game with the challenge's Points or more.
	GoalScore = "score"
)

// What a challenge counts.
const (
	// TaskBricks counts the bricks taken, out of all that the board began with.
	TaskBricks game.TaskKind = "bricks"
	// TaskPoints counts the score toward the par.
	TaskPoints game.TaskKind = "points"
)

// challenge is a checked game.Challenge.
type challenge struct {
	game.Challenge
	bricks int // at the start
}

func newChallenge(c game.Challenge, start *State) (*challenge, error) {
	var err error
	if c.Goal, err = keys.Word("goal", c.Goal, GoalClear, GoalScore); err != nil {
		return nil, err
	}
	switch {
	case len(c.Start) > 0 || c.Tile != 0 || c.Free != 0 || c.Level != nil:
		return nil, usererr.New("a challenge of Drain takes only goal, within, points and stars")
	case c.Within < 0:
		return nil, usererr.New("within is %d; it is a number of moves, or 0 for no limit", c.Within)
	case c.Goal == GoalScore && c.Points < 1:
		return nil, usererr.New(`the goal "score" needs points, the score to reach`)
	case c.Goal == GoalClear && c.Points != 0:
		return nil, usererr.New(`the goal "clear" takes no points; stars holds the scores for more stars`)
	case len(c.Stars) != 0 && (len(c.Stars) != game.MaxStars-1 || c.Stars[0] < c.Points || c.Stars[1] < c.Stars[0]):
		return nil, usererr.New("stars must be two scores, for the second star and the third, rising from the goal")
	case start.Over():
		return nil, usererr.New("the board has no group to take")
	}
	return &challenge{c, start.remaining}, nil
}

// outOfMoves reports whether a challenge's limit has ended the game.
func (s *State) outOfMoves() bool {
	return s.challenge != nil && s.challenge.Within > 0 && s.played >= s.challenge.Within
}

// Progress says how far a challenge has got. A par is judged at the end of the game,
// since the bricks left still change the score.
func (s *State) Progress() (game.Progress, bool) {
	c := s.challenge
	if c == nil {
		return game.Progress{}, false
	}
	task := s.task()
	progress := game.Progress{Status: game.Undecided, MovesLeft: max(c.Within-s.played, 0), Tasks: []game.Task{task}}
	switch {
	case !s.Over():
	case task.Done < task.Need:
		progress.Status = game.Failed
	default:
		progress.Status, progress.Stars = game.Met, game.MaxStars
		for _, score := range c.Stars {
			if s.score() < score {
				progress.Stars--
			}
		}
	}
	return progress, true
}

// task returns what the challenge asks for, and how much of that is done.
func (s *State) task() game.Task {
	if s.challenge.Goal == GoalScore {
		return game.Task{Kind: TaskPoints, Done: s.score(), Need: s.challenge.Points}
	}
	return game.Task{Kind: TaskBricks, Done: s.challenge.bricks - s.remaining, Need: s.challenge.bricks}
}

// Outcome says how the game stands. Outside a challenge, to win is to clear the board.
func (s *State) Outcome() game.Outcome {
	if !s.Over() {
		return game.Outcome{}
	}
	switch challenged := s.challenge != nil; {
	case challenged && s.task().Done >= s.task().Need:
		return game.Outcome{Ending: game.GoalMet, Won: true}
	case challenged:
		return game.Outcome{Ending: game.GoalFailed}
	case s.remaining == 0:
		return game.Outcome{Ending: game.Cleared, Won: true}
	}
	return game.Outcome{Ending: game.NoLegalMove}
}
