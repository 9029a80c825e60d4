// Package setup is the screen on which the board and the options of a new game are chosen.
package setup

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/games"
	"tetrad/game"
)

// page is what both kinds of set-up have: a board at large, and a form that ends in Start.
type page struct {
	d      *screen.Director
	game   catalog.Game
	opened bool
	// formScroll is the place of the options, and stageScroll that of the board's panel beside them.
	formScroll, stageScroll widget.Scroller
	// wordsHeight is what all but the picture took of that panel in the last pass.
	wordsHeight float32
}

// New returns a game's set-up, as the player last left it.
func New(d *screen.Director, g catalog.Game) screen.Screen {
	if g.OnLattice {
		return newMatch(d, g)
	}
	return newPuzzle(d, g)
}

// Deal starts a puzzle with the options last chosen.
func Deal(c *widget.Context, d *screen.Director, g catalog.Game) {
	start(d, firstOffer(c, d, g), games.FreshSeed())
}

// TwoPlayers starts a match between two people at this screen, on the usual board.
func TwoPlayers(d *screen.Director, g catalog.Game) {
	match := g.LadderMatch(1, d.Settings.Rule(), "", true)
	for hue := range match.Players {
		match.Players[hue] = game.Player{Name: string(view.ColourNames[hue]), Colour: hue + 1}
	}
	start(d, match, games.FreshSeed())
}

// firstOffer is remembered, but on a phone a player who has chosen nothing yet gets a board that suits a finger.
func firstOffer(c *widget.Context, d *screen.Director, g catalog.Game) game.Record {
	record := remembered(d, g)
	if _, chosen := d.Store.Setup(g.Name); !chosen && c.Compact && g.ForFingers != nil {
		g.ForFingers(&record)
	}
	return record
}

// remembered returns the options last chosen, unless the rules no longer take them.
func remembered(d *screen.Director, g catalog.Game) game.Record {
	if record, ok := d.Store.Setup(g.Name); ok {
		if _, normalised, err := g.Rules(record); err == nil {
			return normalised.Redealt(0)
		}
	}
	if g.Ladder != nil { // a newcomer is most likely alone
		return g.LadderMatch(1, d.Settings.Rule(), d.Settings.Name, true)
	}
	return g.Defaults()
}

func start(d *screen.Director, record game.Record, seed uint64) {
	table, err := play.New(d, record.Redealt(seed))
	if err != nil {
		d.Warn(i18n.Msg("Cannot start: {error}", i18n.Err("error", err)))
		return
	}
	d.OverHome(table)
}
