package search

import (
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/internal/engine"
)

// rung is an opponent of the ladder, with the level that is nearest to it.
type rung struct {
	level  game.Strength
	player engine.Player
}

// glancing is an opponent that does not look ahead.
func glancing(style engine.Style, overlooks engine.Oversight) engine.Player {
	return engine.Player{Style: style, Nodes: engine.Easy.Nodes, Misjudgement: engine.Easy.Misjudgement, Overlooks: overlooks}
}

// searching is the hard level with fewer nodes.
func searching(nodes int64, overlooks engine.Oversight) engine.Player {
	player := engine.Hard
	player.Nodes, player.Overlooks = nodes, overlooks
	return player
}

// ladder is spaced by matches between neighbours: see "make align-strength".
var ladder = [align.Rungs]rung{
	{game.Easy, glancing(engine.Plain, engine.Oversight{Flat: 90, Upright: 95, Slanting: 100})},
	{game.Easy, glancing(engine.Greedy, engine.Oversight{Flat: 35, Upright: 65, Slanting: 85})},
	{game.Normal, searching(1, engine.Oversight{Slanting: 15})},
	{game.Normal, searching(100, engine.Oversight{Slanting: 15})},
	{game.Hard, searching(300, engine.Oversight{Slanting: 8})},
	{game.Hard, searching(1000, engine.Oversight{})},
	{game.Hard, engine.Hard},
	{game.Max, engine.Max},
}

func rungAt(number int) rung { return ladder[min(max(number, 1), align.Rungs)-1] }

// LevelOf returns the level nearest in strength to a rung of the ladder, from 1 to align.Rungs.
// A record stores it beside the rung, for programs that know only levels.
func LevelOf(rung int) game.Strength { return rungAt(rung).level }

// playerFor returns who plays under a budget, and the budget with a rung's level in it.
func playerFor(budget game.Budget) (engine.Player, game.Budget) {
	if budget.Rung > 0 {
		r := rungAt(budget.Rung)
		budget.Level = r.level
		return r.player, budget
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
