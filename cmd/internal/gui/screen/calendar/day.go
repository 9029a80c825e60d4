package calendar

import (
	"time"

	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

// row is one game's daily on the chosen day.
type row struct {
	setup  game.Record
	exists bool
	result challenge.DailyResult
	done   bool
	rivals []store.BestResult
}

func (p *page) readRows() {
	p.rows = make([]row, len(p.games))
	for i, g := range p.games {
		r := &p.rows[i]
		setup, err := challenge.DailyOf(g.Game, p.chosen)
		r.setup, r.exists = setup, err == nil
		r.result, r.done = p.diaries[i][p.chosen.Format(time.DateOnly)]
		r.rivals = p.d.Store.Rivals(store.DealKey(setup))
	}
}

func (p *page) frameChosen(c *widget.Context, column *scene.Rect) {
	date := c.Date(p.chosen)
	c.Heading(widget.Take(column, max(c.TextHeight(date, widget.Heading, column.W), c.Row)), date, widget.Heading, c.Theme.Text)
	for i := range p.rows {
		p.frameGame(c, column, i)
	}
}

// frameGame lays out a daily as a card that plays it, with the friends' results as a button beside it.
func (p *page) frameGame(c *widget.Context, column *scene.Rect, i int) {
	const starSize = 16
	r, g := &p.rows[i], &p.games[i]
	pad, rival := min(parts.Padding(c), widget.Pad-2), ""
	if len(r.rivals) > 0 {
		rival = share.Rival(c, *g, r.rivals[0])
	}
	lines := widget.Heading.Line() + c.TextHeight(rival, widget.Caption, column.W-c.Row-1.5*widget.Gap-2*pad-2*widget.Corner)
	area := widget.Take(column, max(lines+widget.Gap, c.Row+widget.OneIf(!c.Compact)*widget.Margin))
	if len(r.rivals) > 0 {
		results := widget.Button{ID: widget.ID{Name: "results", Index: i}, Label: c.T("Scores to beat"), Icon: sprite.IconPodium}
		if parts.ClickSound(p.d, p.arrow.Button(c, area.CutRight(c.Row+widget.Gap), results)) {
			p.d.Push(friends.Results(p.d, *g, r.setup))
		}
		area.CutRight(widget.Gap / 2)
	}
	if pressed, _ := c.Card(widget.ID{Name: "daily", Index: i}, area, false); parts.ClickSound(p.d, pressed) {
		friends.PlayDaily(p.d, *g, p.chosen)
	}
	area = area.Inset(pad, 0)
	c.Disc(area.CutLeft(widget.Corner).Centre(), 5, colourOf(c, i))
	area.CutLeft(widget.Corner)
	area = scene.Around(area.Centre(), area.W, lines)
	top := area.CutTop(widget.Heading.Line())
	switch {
	case r.done && r.result.Stars > 0:
		parts.Stars(c, top.CutRight(game.MaxStars*starSize).Centre(), starSize, float32(r.result.Stars))
	case r.done:
		top.CutRight(c.TextRight(top, c.Number(r.result.Score), widget.Strong, c.Theme.Good))
	case r.exists:
		c.Icon(sprite.IconPlay, top.CutRight(starSize).Centre(), starSize, c.Theme.Accent)
	}
	c.Text(top, c.T(g.Title), c.Largest(c.T(g.Title), top.W, widget.Heading, widget.Strong), c.Theme.Text)
	c.Text(area, rival, widget.Caption, c.Theme.Muted)
}
