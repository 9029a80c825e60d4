package calendar

import (
	"time"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/daily"
	"tetrad/cmd/tetrad/internal/screen/friends"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/screen/share"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/game"
	"tetrad/render/scene"
)

// row is one game's daily on the chosen day.
type row struct {
	setup  game.Record
	exists bool
	result daily.Result
	done   bool
	rivals []store.Standing
}

func (p *page) readRows() {
	p.rows = make([]row, len(p.games))
	for i, g := range p.games {
		r := &p.rows[i]
		setup, err := daily.Of(g, p.chosen)
		r.setup, r.exists = setup, err == nil
		r.result, r.done = p.diaries[i][p.chosen.Format(time.DateOnly)]
		r.rivals = p.d.Store.Rivals(store.DealKey(setup))
	}
}

func (p *page) frameChosen(c *ui.Context, area scene.Rect) {
	c.Text(area.CutTop(ui.Heading.Line()).Inset(ui.Gap/2, 0), c.Date(p.chosen), ui.Heading, c.Theme.Text)
	area.CutTop(ui.Gap)
	for i := range p.rows {
		p.frameGame(c, area.Row(i, len(p.rows), ui.Gap), i)
	}
}

// frameGame lays out a daily as a card that plays it, with the friends' results as a button beside it.
func (p *page) frameGame(c *ui.Context, area scene.Rect, i int) {
	const starSize = 16
	r, g := &p.rows[i], &p.games[i]
	if len(r.rivals) > 0 {
		results := ui.Button{ID: ui.ID{Name: "results", Index: i}, Label: c.T("Scores to beat"), Icon: atlas.IconPodium}
		if parts.Tapped(p.d, p.arrow.Button(c, area.CutRight(ui.RowHeight+ui.Gap), results)) {
			p.d.Push(friends.Results(p.d, *g, r.setup))
		}
		area.CutRight(ui.Gap / 2)
	}
	if pressed, _ := c.Card(ui.ID{Name: "daily", Index: i}, area, false); parts.Tapped(p.d, pressed) {
		friends.PlayDaily(p.d, *g, p.chosen)
	}
	area = area.Inset(ui.Pad-2, 0)
	c.Disc(area.CutLeft(ui.Corner).Centre(), 5, colourOf(c, i))
	area.CutLeft(ui.Corner)
	lines := ui.Heading.Line() + ui.OneIf(len(r.rivals) > 0)*ui.Caption.Line()
	area = scene.Around(area.Centre(), area.W, lines)
	top := area.CutTop(ui.Heading.Line())
	switch {
	case r.done && r.result.Stars > 0:
		parts.Stars(c, top.CutRight(game.MaxStars*starSize).Centre(), starSize, float32(r.result.Stars))
	case r.done:
		top.CutRight(c.TextRight(top, c.Number(r.result.Score), ui.Strong, c.Theme.Good))
	case r.exists:
		c.Icon(atlas.IconPlay, top.CutRight(starSize).Centre(), starSize, c.Theme.Accent)
	}
	c.Text(top, c.T(g.Title), ui.Heading, c.Theme.Text)
	if len(r.rivals) > 0 {
		c.Text(area, share.Rival(c, *g, r.rivals[0]), ui.Caption, c.Theme.Muted)
	}
}
