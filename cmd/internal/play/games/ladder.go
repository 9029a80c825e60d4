package games

import (
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
)

// alignLadder names the opponents after stars. Records hold the names, so they are the same in every language.
var alignLadder = []string{"Mira", "Spica", "Vega", "Altair", "Rigel", "Antares", "Sirius", "Polaris"}

// LadderMatch returns a match against a rung, counted from 1: the usual board, with the swap opening.
// The player is amber, under a name that may be empty.
func (g Game) LadderMatch(rung int, name string, playerStarts bool) game.Record {
	record := g.Defaults()
	record.Opening = align.SwapOpening
	player := game.Player{Name: name, Colour: 1}
	computer := game.Player{Name: g.Ladder[rung-1], Colour: 2, Rung: rung, Computer: search.LevelOf(rung)}
	record.Players = []game.Player{computer, player}
	if playerStarts {
		record.Players = []game.Player{player, computer}
	}
	return record
}
