package home

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/render/scene"
)

// ladder is Quick match: the computer's opponents in rising strength, with the player's record against each.
type ladder struct {
	d       *screen.Director
	game    catalog.Game
	tallies map[int]store.Tally
	placed  bool
}

// nextRung returns the rung above the highest that the player has beaten, or the top one.
func nextRung(g catalog.Game, tallies map[int]store.Tally) int {
	next := 1
	for rung, tally := range tallies {
		if tally.Won > 0 {
			next = max(next, rung+1)
		}
	}
	return min(next, len(g.Ladder))
}

// challengeRung starts a match. The player starts the first against each opponent, and then every other one.
func challengeRung(d *screen.Director, g catalog.Game, rung int, tally store.Tally) {
	playerStarts := (tally.Won+tally.Drawn+tally.Lost)%2 == 0
	match, err := play.New(d, g.LadderMatch(rung, d.Settings.Name, playerStarts))
	if err != nil {
		d.Warn(i18n.Msg("Cannot start the next game: {error}", i18n.Err("error", err)))
		return
	}
	d.Push(match)
}

func (l *ladder) Enter() { l.tallies, l.placed = l.d.Store.Ladder(), false }
func (l *ladder) Leave() {}

func (l *ladder) Frame(c *widget.Context) {
	const widest, tallestRow = 752, 72
	area := parts.Page(c, l.d, c.T("Quick match"), widest)
	next, rungs := nextRung(l.game, l.tallies), len(l.game.Ladder)
	if !l.placed {
		l.placed = true
		c.Focus(widget.ID{Name: "rung", Index: next})
	}
	c.Text(area.CutTop(widget.Body.Line()).Shift(0, -widget.Gap), c.T("Beat each opponent to climb the ladder, or take on any of them."), widget.Body, c.Theme.Muted)
	area.H = min(area.H, float32(rungs)*tallestRow)
	for row := range rungs {
		rung := rungs - row
		r := area.Row(row, rungs, widget.Gap-2)
		pressed, _ := c.Card(widget.ID{Name: "rung", Index: rung}, r, rung == next)
		l.drawRung(c, r.Inset(widget.Pad, 0), rung, rung == next)
		if parts.ClickSound(l.d, pressed) {
			challengeRung(l.d, l.game, rung, l.tallies[rung])
		}
	}
}

func (l *ladder) drawRung(c *widget.Context, r scene.Rect, rung int, next bool) {
	opponent, tally, rungs := l.game.Ladder[rung-1], l.tallies[rung], len(l.game.Ladder)
	colour, badge := c.Theme.Heat(rung, rungs), r.CutLeft(36)
	c.Disc(badge.Centre(), 13+5*float32(rung)/float32(rungs), colour)
	c.TextCentred(badge, c.Number(rung), widget.Strong, widget.InkOn(colour))
	r.CutLeft(widget.Pad)

	switch mark := scene.Around(r.CutRight(104).Centre(), 104, widget.RowHeight-4); {
	case next:
		c.Fill(mark, widget.Corner, c.Theme.Primary)
		c.TextCentred(mark.Inset(4, 0), c.T("Play"), widget.Strong, c.Theme.OnPrimary)
	case tally.Won > 0:
		c.Icon(sprite.IconCheck, mark.Centre(), 20, c.Theme.Good)
	}
	r.CutRight(widget.Pad)
	lines := scene.Around(r.Centre(), r.W, widget.Heading.Line()+widget.Caption.Line()-2)
	top := lines.CutTop(widget.Heading.Line() - 2)
	if tally != (store.Tally{}) {
		record := c.T("Won {won} · Drawn {drawn} · Lost {lost}", i18n.Int("won", tally.Won), i18n.Int("drawn", tally.Drawn), i18n.Int("lost", tally.Lost))
		top.CutRight(c.TextRight(top, record, widget.Body, c.Theme.Text))
	}
	c.Text(top, c.Verbatim(opponent), widget.Heading, c.Theme.Text)
	c.Text(lines, c.T(l.game.Styles[rung-1]), widget.Caption, c.Theme.Muted)
}
