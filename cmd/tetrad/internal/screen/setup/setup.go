// Package setup is the screen on which the board and the options of a new game are chosen.
package setup

import (
	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

const labelWidth = 84

var startID = ui.ID{Name: "Start"}

// New returns a game's set-up, as the player last left it.
func New(d *screen.Director, g catalog.Game) screen.Screen {
	if g.Takes("lattice") {
		return newMatch(d, g)
	}
	return newPuzzle(d, g)
}

// Quick starts a game with the options last chosen.
func Quick(d *screen.Director, g catalog.Game) { start(d, remembered(d, g), catalog.FreshSeed()) }

// remembered returns the options last chosen, unless the rules no longer take them.
func remembered(d *screen.Director, g catalog.Game) game.Record {
	if record, ok := d.Store.Setup(g.Name); ok {
		if _, whole, err := g.Rules(record); err == nil {
			return whole.Redealt(0)
		}
	}
	record := g.Defaults()
	if g.Takes("computer2") { // a newcomer is most likely alone
		record.Players = []game.Player{{Colour: 1}, {Colour: 2, Computer: game.Easy}}
	}
	return record
}

func start(d *screen.Director, record game.Record, seed uint64) {
	table, err := play.New(d, record.Redealt(seed))
	if err != nil {
		d.Warn(words.Msg("Cannot start: {error}", words.Err("error", err)))
		return
	}
	d.OverHome(table)
}

// page is what both kinds of set-up have: a board at large, and a form that ends in Start.
type page struct {
	d      *screen.Director
	game   catalog.Game
	opened bool
}

// layout paints the title, and divides the room.
func (p *page) layout(c *ui.Context) (stage, form scene.Rect) {
	if !p.opened {
		p.opened = true
		c.Focus(startID)
	}
	stage = parts.Page(c, p.d, c.Join("New game of ", c.T(p.game.Title)), parts.PageWidth)
	form = stage.CutRight(min(max(stage.W*0.32, 304), 380))
	stage.CutRight(ui.Pad)
	return stage, form
}

// tile lays out a named board to choose, and returns the room for its picture.
func (p *page) tile(c *ui.Context, r scene.Rect, index int, name string, chosen bool) (picture scene.Rect, pressed bool) {
	pressed, _ = c.Card(ui.ID{Name: "tile", Index: index}, r, chosen)
	r = r.Inset(ui.Gap-2, ui.Gap-2)
	if label := r.CutBottom(ui.Body.Line()); c.Visible(label) {
		c.TextCentred(label, name, c.Largest(name, label.W, ui.Body, ui.Caption), c.Theme.Text)
	}
	return r.Inset(0, 2), parts.Tapped(p.d, pressed)
}

// startPressed takes the Start button from the bottom of the form.
func (p *page) startPressed(c *ui.Context, form *scene.Rect, ready bool) bool {
	return parts.Tapped(p.d, c.Button(form.CutBottom(parts.TallButton), ui.Button{Label: startID.Name, Primary: true, Disabled: !ready}))
}
