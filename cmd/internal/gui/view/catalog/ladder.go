package catalog

import (
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/align/search"
)

// Opponent is a rung of the ladder.
type Opponent struct {
	// Name is that of a star. Records hold it, so it is the same in every language.
	Name  string
	Style i18n.Phrase
}

var alignLadder = []Opponent{
	{"Mira", "Has only just learnt the rules"},
	{"Spica", "Likes a row, and forgets to block"},
	{"Vega", "Blocks the rows that are easy to see"},
	{"Altair", "Takes every point that you leave"},
	{"Rigel", "Looks a few moves ahead"},
	{"Antares", "Sets forks, and sees yours coming"},
	{"Sirius", "Punishes almost every slip"},
	{"Polaris", "The best that Tetrad can play"},
}

// LadderMatch returns a match against a rung, counted from 1: the usual board, with the swap opening.
// The player is amber, under a name that may be empty.
func (g Game) LadderMatch(rung int, name string, playerStarts bool) game.Record {
	record := g.Defaults()
	record.Opening = align.SwapOpening
	player := game.Player{Name: name, Colour: 1}
	computer := game.Player{Name: g.Ladder[rung-1].Name, Colour: 2, Rung: rung, Computer: search.LevelOf(rung)}
	record.Players = []game.Player{computer, player}
	if playerStarts {
		record.Players = []game.Player{player, computer}
	}
	return record
}
