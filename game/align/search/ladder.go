package search

import (
	"tetrad/game"
	"tetrad/game/align"
)

var rungLevels = [align.Rungs]game.Level{game.Easy, game.Easy, game.Normal, game.Normal, game.Normal, game.Hard, game.Hard, game.Max}

// LevelOf returns the level nearest in strength to a rung of the ladder, from 1 to align.Rungs.
// A record stores it beside the rung, for programs that know only levels.
func LevelOf(rung int) game.Level { return rungLevels[min(max(rung, 1), align.Rungs)-1] }
