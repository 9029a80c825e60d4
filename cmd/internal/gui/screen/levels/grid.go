package levels

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/picker"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	tileSize    = 60
	packHeading = 60
)

// grid shows each pack as a heading over rows of tiles.
type grid struct {
	page
	ownOnly bool
	// first is the ID of the level to open at.
	first  string
	scroll widget.Scroller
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
	columns := max(int((area.W+widget.Gap)/(tileSize+widget.Gap)), 1)
	heightOf := func(chapter *challenge.Chapter) float32 {
		return packHeading + float32((len(chapter.Levels)+columns-1)/columns)*(tileSize+widget.Gap) + widget.Pad
	}
	var height float32
	for i := range g.course.Chapters {
		height += heightOf(&g.course.Chapters[i])
	}
	c.Scroll("packs", area, &g.scroll, height-widget.Pad, func(content scene.Rect) {
		for i := range g.course.Chapters {
			chapter := &g.course.Chapters[i]
			g.framePack(c, content.CutTop(heightOf(chapter)), chapter, columns)
		}
	})
}

func (g *grid) framePack(c *widget.Context, r scene.Rect, chapter *challenge.Chapter, columns int) {
	heading := r.CutTop(packHeading)
	title := heading.CutTop(widget.Heading.Line())
	title.CutRight(drawStarCount(c, title, chapter.Stars, game.MaxStars*len(chapter.Levels)) + widget.Pad)
	c.Bar(scene.Around(title.CutRight(72).Centre(), 72, 6), float32(chapter.Passed)/float32(len(chapter.Levels)), c.Theme.Good)
	title.CutRight(widget.Gap)
	title.CutRight(c.TextRight(title, parts.OutOf(c, chapter.Passed, len(chapter.Levels)), widget.Caption, c.Theme.Muted) + widget.Gap)
	c.Heading(title, c.Data(chapter.Name), widget.Heading, c.Theme.Text)
	about := scene.Around(heading.Centre(), heading.W, 2*widget.Caption.Line()).Shift(0, -2)
	if text := c.Data(chapter.About); c.Width(text, widget.Caption) > about.W {
		c.Paragraph(about, text, widget.Caption, c.Theme.Muted)
	} else {
		c.Text(about.Shift(0, -4), text, widget.Caption, c.Theme.Muted)
	}

	var row scene.Rect
	for i := range chapter.Levels {
		if i%columns == 0 {
			row = r.CutTop(tileSize)
			r.CutTop(widget.Gap)
		}
		g.frameTile(c, row.Column(i%columns, columns, widget.Gap), &chapter.Levels[i])
	}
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
