package search

import (
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
)

// rung is an opponent of the ladder. It plays some moves one way, and lapses into a weaker one for the rest.
type rung struct {
	level        game.Strength
	usual, lapse engine.Player
	lapsePercent int
}

var aimless = engine.Player{Style: engine.Aimless, Nodes: engine.Easy.Nodes, Misjudgement: engine.Easy.Misjudgement}

// ladder is spaced by matches between neighbours: see "make align-strength".
var ladder = [align.Rungs]rung{
	{level: game.Easy, usual: engine.Easy, lapse: aimless, lapsePercent: 56},
	{level: game.Easy, usual: engine.Easy, lapse: aimless, lapsePercent: 35},
	{level: game.Easy, usual: engine.Easy, lapse: aimless, lapsePercent: 12},
	{level: game.Easy, usual: engine.Normal, lapse: engine.Easy, lapsePercent: 72},
	{level: game.Normal, usual: engine.Hard, lapse: engine.Easy, lapsePercent: 53},
	{level: game.Hard, usual: engine.Hard, lapse: engine.Normal, lapsePercent: 56},
	{level: game.Hard, usual: engine.Hard},
	{level: game.Max, usual: engine.Max},
}

func rungAt(number int) rung { return ladder[min(max(number, 1), align.Rungs)-1] }

// LevelOf returns the level nearest in strength to a rung of the ladder, from 1 to align.Rungs.
// A record stores it beside the rung, for programs that know only levels.
func LevelOf(rung int) game.Strength { return rungAt(rung).level }

// playerFor returns who makes the next move under a budget, and the budget with a rung's level in it.
func playerFor(state *align.State, budget game.Budget, seed uint64) (engine.Player, game.Budget) {
	if budget.Rung > 0 {
		r := rungAt(budget.Rung)
		budget.Level = r.level
		// The complement of the seed keeps this draw apart from those that the player makes.
		if source := engine.Source(state, ^seed); source.IntN(100) < r.lapsePercent {
			return r.lapse, budget
		}
		return r.usual, budget
	}
	switch budget.Level {
	case game.Easy:
		return engine.Easy, budget
	case game.Normal:
		return engine.Normal, budget
	case game.Hard:
		return engine.Hard, budget
	}
	return engine.Max, budget
}
