package slide

import (
	"math/bits"

	"tetrad/game"
	"tetrad/game/internal/keys"
	"tetrad/lattice/usererr"
)

// The goals of a challenge. Its Stars are the most moves that earn the second star and the third.
const (
	// GoalTile is to make the challenge's Tile.
	GoalTile = "tile"
	// GoalFree is to have the challenge's Free cells empty, after the new tiles have come.
	GoalFree = "free"
)

// What a challenge counts.
const (
	// TaskTile sets the largest tile against the one to make.
	TaskTile game.TaskKind = "tile"
	// TaskFree counts the empty cells.
	TaskFree game.TaskKind = "free"
)

// maxWithin bounds a challenge's moves, and with them the time that a search for its goal takes.
const maxWithin = 1000

// setChallenge checks a challenge against an opening position, and puts it in force.
func (s *State) setChallenge(c game.Challenge) error {
	var err error
	if c.Goal, err = keys.Word("goal", c.Goal, GoalTile, GoalFree); err != nil {
		return err
	}
	mostFree := s.Board().Len() - 1 - s.layout.Spawns
	switch {
	case len(c.Start) > 0 || c.Points != 0 || c.Level != nil:
		return usererr.New("a challenge of 2048 takes only goal, tile or free, within and stars")
	case c.Within < 1 || c.Within > maxWithin:
		return usererr.New("within is %d; a challenge of 2048 allows from 1 to 1,000 moves", c.Within)
	case c.Goal == GoalTile && (c.Free != 0 || c.Tile < 4 || c.Tile > largestRead || bits.OnesCount(uint(c.Tile)) != 1):
		return usererr.New(`the goal "tile" needs tile, a power of two from 4 to %d, and no free`, largestRead)
	case c.Goal == GoalFree && (c.Tile != 0 || c.Free < 1 || c.Free > mostFree):
		return usererr.New(`the goal "free" needs free, from 1 to %d empty cells on this board, and no tile`, mostFree)
	case len(c.Stars) != 0 && (len(c.Stars) != game.MaxStars-1 || c.Stars[0] > c.Within || c.Stars[1] > c.Stars[0] || c.Stars[1] < 1):
		return usererr.New("stars must be two numbers of moves, for the second star and the third, falling from within")
	case s.stuck():
		return usererr.New("no tile of the board can move")
	}
	if s.challenge = &c; s.goalMet() {
		return usererr.New("the board meets the goal before any move")
	}
	return nil
}

func (s *State) task() game.Task {
	if s.challenge.Goal == GoalTile {
		return game.Task{Kind: TaskTile, Done: s.Best(), Need: s.challenge.Tile}
	}
	return game.Task{Kind: TaskFree, Done: s.layout.Empty(&s.ranks), Need: s.challenge.Free}
}

func (s *State) goalMet() bool {
	task := s.task()
	return task.Done >= task.Need
}

// Progress says how far a challenge has got. A goal met on the last possible move counts.
func (s *State) Progress() (game.Progress, bool) {
	if s.challenge == nil {
		return game.Progress{}, false
	}
	progress := game.Progress{Status: game.Undecided, MovesLeft: s.challenge.Within - s.played, Tasks: []game.Task{s.task()}}
	if s.goalMet() {
		progress.Status, progress.Stars = game.Met, game.MaxStars
		for _, moves := range s.challenge.Stars {
			if s.played > moves {
				progress.Stars--
			}
		}
	} else if s.Over() {
		progress.Status = game.Failed
	}
	return progress, true
}

// Outcome says how the game stands. Outside a challenge, to win is to make the Goal tile, and play goes on.
func (s *State) Outcome() game.Outcome {
	switch {
	case s.challenge == nil && s.stuck():
		return game.Outcome{Ending: game.NoLegalMove, Won: s.Best() >= s.Goal()}
	case s.challenge == nil:
		return game.Outcome{Won: s.Best() >= s.Goal()}
	case s.goalMet():
		return game.Outcome{Ending: game.GoalMet, Won: true}
	case s.Over():
		return game.Outcome{Ending: game.GoalFailed}
	}
	return game.Outcome{}
}
