// Package setup is the screen on which the board and the options of a new game are chosen.
package setup

import (
	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/play"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	tileWidth, tileHeight = 124, 120
	labelWidth            = 84
)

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
		d.Warn("Cannot start: " + err.Error())
		return
	}
	d.OverHome(table)
}

// page is what both kinds of set-up have: boards to choose from, the chosen one at large, and a form.
type page struct {
	d    *screen.Director
	game catalog.Game

	scroll ui.Scroller
	opened bool
	// revealed is one more than the tile that was last scrolled to.
	revealed int
}

// layout paints the title, and divides the room. The gallery is as many tiles wide as it asks for, if they fit.
func (p *page) layout(c *ui.Context, columns int) (gallery, stage, form scene.Rect) {
	if !p.opened {
		p.opened = true
		c.Focus(startID)
	}
	stage = parts.Page(c, p.d, c.Join("New game of ", p.game.Title), parts.PageWidth)
	if stage.W < 1000 {
		columns = 1
	}
	form = stage.CutRight(min(max(stage.W*0.3, 300), 350))
	stage.CutRight(ui.Pad)
	gallery = stage.CutLeft(float32(columns)*(tileWidth+ui.Gap) - ui.Gap)
	stage.CutLeft(ui.Pad)
	return gallery, stage, form
}

// frameTiles lays out a gallery and returns the tile that is now chosen. It calls
// draw, which returns the tile's name, only for those in view.
func (p *page) frameTiles(c *ui.Context, area scene.Rect, count, chosen int, draw func(i int, picture scene.Rect) string) int {
	columns := int((area.W + ui.Gap + 1) / (tileWidth + ui.Gap))
	rows := (count + columns - 1) / columns
	// Tiles that nearly fit are made to.
	pitch := float32(tileHeight + ui.Gap)
	if fitted := (area.H + ui.Gap) / float32(rows); fitted > pitch*0.9 {
		pitch = min(fitted, pitch*1.25)
	}
	if p.revealed != chosen+1 {
		p.revealed = chosen + 1
		top := float32(chosen/columns) * pitch
		p.scroll.Reveal(top, top+pitch-ui.Gap, area.H)
	}
	c.Scroll("boards", area, &p.scroll, float32(rows)*pitch-ui.Gap-0.01, func(content scene.Rect) {
		for i := range count {
			tile := scene.Rect{X: content.X, Y: content.Y + float32(i/columns)*pitch, W: content.W, H: pitch - ui.Gap}.Column(i%columns, columns, ui.Gap)
			if pressed, _ := c.Card(ui.ID{Name: "tile", Index: i}, tile, i == chosen); parts.Tapped(p.d, pressed) {
				chosen = i
			}
			if c.Visible(tile) {
				tile = tile.Inset(ui.Gap, ui.Gap)
				label := tile.CutBottom(ui.Body.Line())
				name := draw(i, tile.Inset(0, 2))
				c.TextCentred(label, name, c.Largest(name, label.W, ui.Body, ui.Caption), c.Theme.Text)
			}
		}
	})
	return chosen
}

// startPressed takes the Start button from the bottom of the form.
func (p *page) startPressed(c *ui.Context, form *scene.Rect, ready bool) bool {
	return parts.Tapped(p.d, c.Button(form.CutBottom(parts.TallButton), ui.Button{Label: startID.Name, Primary: true, Disabled: !ready}))
}
