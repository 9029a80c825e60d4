package catalog

import (
	"fmt"

	"tetrad/cmd/tetrad/internal/pack"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/game/align"
)

// Challenges says how a game's challenges are presented.
type Challenges struct {
	// Goal words a challenge's goal. It is nil if the view shows the goal and the moves left itself.
	Goal func(game.Challenge) words.Message
	// Puzzles says that they are proved puzzles, whose hints come in steps, and not levels.
	Puzzles bool
	// Journey says that the built-in ones lie on a map, and that each opens the next.
	Journey bool
	// Finale says that a win ends in a show, which the player may skip.
	Finale bool
	// StarScores says that a challenge's Stars are scores to reach. Otherwise they are moves to stay within.
	StarScores bool
}

func alignGoal(c game.Challenge) words.Message {
	switch {
	case c.Goal == align.GoalDefend && c.Within == 1:
		return words.Msg("Find the defence")
	case c.Goal == align.GoalDefend:
		return words.MsgN("Hold out for {n} move", "Hold out for {n} moves", c.Within)
	case c.Goal == align.GoalScore && c.Within > 0:
		return words.MsgN("Score {points} in {n} move", "Score {points} in {n} moves", c.Within, words.Int("points", c.Points))
	case c.Goal == align.GoalScore:
		return words.MsgN("Score {n} point", "Score {n} points", c.Points)
	case c.Within > 0:
		return words.MsgN("Win in {n} move", "Win in {n} moves", c.Within)
	default:
		return words.Msg("Win the match")
	}
}

func drainGoal(c game.Challenge) words.Message {
	if c.Points > 0 {
		return words.MsgN("Finish with {n} point", "Finish with {n} points", c.Points)
	}
	return words.Msg("Clear the board")
}

func slideGoal(c game.Challenge) words.Message {
	if c.Tile > 0 {
		return words.Msg("Make the {tile} tile", words.Int("tile", c.Tile))
	}
	return words.MsgN("Get {n} cell empty", "Get {n} cells empty", c.Free)
}

// CheckChallenge says why a challenge cannot be started, if it cannot.
func CheckChallenge(c pack.Challenge) error {
	g, err := Find(c.Record.Game)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Place, err)
	}
	_, err = c.Open(g.Rules)
	return err
}
