// Package catalog pairs each game with what the window shows of it: its title, its view and its menus.
package catalog

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/alignview"
	"tetrad/cmd/internal/gui/view/drainview"
	"tetrad/cmd/internal/gui/view/match3view"
	"tetrad/cmd/internal/gui/view/slideview"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/games"
	"tetrad/game"
)

// Game is a game with its looks.
type Game struct {
	games.Game
	Title i18n.Phrase
	View  view.Maker
	Guide
}

var looks = map[string]Game{
	"align":  {Title: "game|Align", View: alignview.New, Guide: alignGuide},
	"drain":  {Title: "game|Drain", View: drainview.New, Guide: drainGuide},
	"match3": {Title: "Match-3", View: match3view.New, Guide: match3Guide},
	"2048":   {Title: "2048", View: slideview.New, Guide: slideGuide},
}

func withLooks(g games.Game) Game {
	shown := looks[g.Name]
	shown.Game = g
	return shown
}

// All returns the games in the order of the menu.
func All() (all []Game) {
	for _, g := range games.All() {
		all = append(all, withLooks(g))
	}
	return all
}

// Find returns the game with a name or title, in any letter case.
func Find(name string) (Game, error) {
	g, err := games.Find(name)
	return withLooks(g), err
}

// Open checks every move of a record, and returns a session at the last one with the game that it is of.
func Open(record game.Record) (*game.Session, Game, error) {
	session, g, err := games.Open(record)
	return session, withLooks(g), err
}
