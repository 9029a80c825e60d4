package levels

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/picker"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/render/scene"
)

const (
	tileSize = 60
	// A built-in pack of more than longPack levels shows only its first row until it is opened.
	longPack = 40
)

// grid shows each pack as a heading over rows of tiles.
type grid struct {
	page
	ownOnly bool
	// first is the ID of the level to open at.
	first string
	// opened is the place of the long pack that shows all its levels, if it is one.
	opened int
	// suited is the puzzle that suits the player's rating, if there is one.
	suited *challenge.Level
}

func newGrid(d *screen.Director, of catalog.Game) *grid {
	g := &grid{page: page{game: of}}
	g.Screen = picker.Screen{Director: d, Shelf: g}
	return g
}

func (g *grid) Read() widget.ID {
	g.read(true, !g.ownOnly)
	if first := g.course.Find(g.first); first != nil {
		g.shown = first
	}
	if g.first = ""; g.shown == nil {
		return widget.ID{}
	}
	if g.opened = g.shown.Chapter; g.game.Puzzles && !g.ownOnly {
		g.suited = play.SuitedPuzzle(g.Director, g.course)
	}
	return levelID(g.shown)
}

func (g *grid) Things(c *widget.Context, area scene.Rect) {
	if g.shown == nil {
		button := parts.Empty(c, area, c.T("No challenges yet"), c.T("Drop a challenge file on the window to play it."))
		if parts.ClickSound(g.Director, c.Button(button, widget.Button{Name: "leave", Label: c.T("Choose a game"), Primary: true})) {
			g.Director.Pop()
		}
		return
	}
	if next := (widget.Button{Name: "suited", Label: c.T("Next puzzle at your level")}); g.suited != nil && parts.ClickSound(g.Director, c.Buttons(&area, next) != "") {
		play.Train(g.Director, g.game, g.suited)
	}
	c.Flow("packs", area, &g.scroll, func(column *scene.Rect) {
		for i := range g.course.Chapters {
			g.framePack(c, column, &g.course.Chapters[i], i)
		}
	})
}

func (g *grid) framePack(c *widget.Context, column *scene.Rect, chapter *challenge.Chapter, place int) {
	drawHeading(c, column, chapter)
	c.Bar(widget.Take(column, 4), float32(chapter.Passed)/float32(len(chapter.Levels)), c.Theme.Good)
	columns := max(int((column.W+widget.Gap)/(tileSize+widget.Gap)+0.4), 1)
	var row scene.Rect
	shown := len(chapter.Levels)
	if shown > longPack && !chapter.Own && place != g.opened {
		shown = min(shown, columns)
	}
	for i := range shown {
		if i%columns == 0 {
			row = widget.Take(column, tileSize)
		}
		g.frameTile(c, row.Column(i%columns, columns, widget.Gap), &chapter.Levels[i])
	}
	if shown < len(chapter.Levels) {
		all := widget.Button{Name: chapter.ID, Label: c.N("Show all {n}", "Show all {n}", len(chapter.Levels))}
		if parts.ClickSound(g.Director, c.Buttons(column, all) != "") {
			g.opened = place
			c.Focus(levelID(&chapter.Levels[shown]))
		}
	}
	column.CutTop(widget.Pad)
}

func (g *grid) frameTile(c *widget.Context, r scene.Rect, level *challenge.Level) {
	touch, lit := g.sense(c, level, r)
	if !c.Visible(r) {
		return
	}
	fill, ink := c.Theme.Panel, c.Theme.Muted
	if level.Stars > 0 {
		fill, ink = c.Theme.Panel.Mix(c.Theme.Good, 0.16), c.Theme.Text
	}
	c.Box(r, widget.Corner, fill.Mix(c.Theme.Raised, lit*0.6), c.Theme.Edge.Mix(c.Theme.Accent, lit))
	c.FocusRing(touch, r, widget.Corner)
	parts.Stars(c, r.CutBottom(24).Shift(0, -2).Centre(), 14, float32(level.Stars))
	c.TextCentred(r.Shift(0, 4), c.Number(level.Number), widget.Heading, ink.Mix(c.Theme.Text, lit))
}
