package games

import (
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
	"tetrad/lattice"
)

// alignLadder names the opponents after stars. Records hold the names, so they are the same in every language.
var alignLadder = []string{"Mira", "Spica", "Vega", "Altair", "Rigel", "Antares", "Sirius", "Polaris"}

// ladderBoards are the opponents' own. Each is fair under both rules, and together they visit every mesh.
var ladderBoards = [align.Rungs]string{"cube-5", "cube-5", "hex-prism", "kepler-hollow", "cube-5", "hex-wide", "kepler-hollow", "cube-5"}

// LadderBoard returns the name of the built-in board on which a rung, counted from 1, plays.
func LadderBoard(rung int) string { return ladderBoards[rung-1] }

// LadderMatch returns a match against a rung, on its board and in the set-up that is recommended there
// for a rule. The player is amber, under a name that may be empty.
func (g Game) LadderMatch(rung int, rule, name string, playerStarts bool) game.Record {
	record := g.Defaults()
	if board, err := lattice.Builtin(LadderBoard(rung)); err == nil { // a test reads them all
		record.Lattice = board
	}
	record = search.SetupFor(record.Lattice, rule).On(record)
	player := game.Player{Name: name, Colour: 1}
	computer := game.Player{Name: g.Ladder[rung-1], Colour: 2, Rung: rung, Computer: search.LevelOf(rung)}
	if record.Rule, record.Players = rule, []game.Player{computer, player}; playerStarts {
		record.Players = []game.Player{player, computer}
	}
	return record
}
