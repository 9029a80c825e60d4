package catalog

import (
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/align"
)

func alignGoal(c game.Challenge) i18n.Message {
	switch {
	case c.Goal == align.GoalDefend && c.Within == 1:
		return i18n.Msg("Find the defence")
	case c.Goal == align.GoalDefend:
		return i18n.MsgN("Hold out for {n} move", "Hold out for {n} moves", c.Within)
	case c.Goal == align.GoalScore && c.Within > 0:
		return i18n.MsgN("Score {points} in {n} move", "Score {points} in {n} moves", c.Within, i18n.Int("points", c.Points))
	case c.Goal == align.GoalScore:
		return i18n.MsgN("Score {n} point", "Score {n} points", c.Points)
	case c.Within > 0:
		return i18n.MsgN("Win in {n} move", "Win in {n} moves", c.Within)
	default:
		return i18n.Msg("Win the match")
	}
}

func drainGoal(c game.Challenge) i18n.Message {
	if c.Points > 0 {
		return i18n.MsgN("Finish with {n} point", "Finish with {n} points", c.Points)
	}
	return i18n.Msg("Clear the board")
}

func slideGoal(c game.Challenge) i18n.Message {
	if c.Tile > 0 {
		return i18n.Msg("Make the {tile} tile", i18n.Int("tile", c.Tile))
	}
	return i18n.MsgN("Get {n} cell empty", "Get {n} cells empty", c.Free)
}
