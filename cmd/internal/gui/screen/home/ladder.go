package home

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/picker"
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
	picker.Screen
	game    catalog.Game
	tallies map[int]store.Tally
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

func newLadder(d *screen.Director, g catalog.Game) *ladder {
	l := &ladder{game: g}
	l.Screen = picker.Screen{Director: d, Shelf: l}
	return l
}

func rungID(rung int) widget.ID { return widget.ID{Name: "rung", Index: rung} }

func (l *ladder) Read() widget.ID {
	l.tallies = l.Director.Store.Ladder()
	return rungID(nextRung(l.game, l.tallies))
}

func (l *ladder) Page(c *widget.Context) picker.Page {
	const tallestRow = 72
	return picker.Page{Title: c.T("Quick match"), Width: 752, Height: widget.Body.Line() + float32(len(l.game.Ladder))*tallestRow}
}

func (*ladder) Detail(*widget.Context, scene.Rect) {}

func (l *ladder) Things(c *widget.Context, area scene.Rect) {
	c.Text(area.CutTop(widget.Body.Line()).Shift(0, -widget.Gap), c.T("Beat each opponent to climb the ladder, or take on any of them."), widget.Body, c.Theme.Muted)
	for row := range l.game.Ladder {
		l.frameRung(c, area.Row(row, len(l.game.Ladder), widget.Gap-2), len(l.game.Ladder)-row)
	}
}

func (l *ladder) frameRung(c *widget.Context, r scene.Rect, rung int) {
	const markWidth = 104
	tally, rungs := l.tallies[rung], len(l.game.Ladder)
	colour := c.Theme.Heat(rung, rungs)
	row := picker.Row{
		ID: rungID(rung), Title: c.Verbatim(l.game.Ladder[rung-1]), Text: c.T(l.game.Styles[rung-1]), Next: rung == nextRung(l.game, l.tallies),
		Fill: colour, Ink: widget.InkOn(colour), Radius: 13 + 5*float32(rung)/float32(rungs), Number: rung, Spare: markWidth + widget.Margin - 4,
	}
	if tally != (store.Tally{}) {
		row.Aside = c.T("Won {won} · Drawn {drawn} · Lost {lost}", i18n.Int("won", tally.Won), i18n.Int("drawn", tally.Drawn), i18n.Int("lost", tally.Lost))
	}
	if _, picked := l.Row(c, r, row); picked {
		challengeRung(l.Director, l.game, rung, tally)
	}
	r.CutRight(widget.Pad)
	switch mark := scene.Around(r.CutRight(markWidth).Centre(), markWidth, c.Row-4); {
	case row.Next:
		c.Fill(mark, widget.Corner, c.Theme.Primary)
		c.TextCentred(mark.Inset(4, 0), c.T("Play"), widget.Strong, c.Theme.OnPrimary)
	case tally.Won > 0:
		c.Icon(sprite.IconCheck, mark.Centre(), 20, c.Theme.Good)
	}
}
