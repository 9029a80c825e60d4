package home

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/matchrules"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/picker"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/games"
	"tetrad/cmd/internal/store"
	"tetrad/cmd/internal/wording"
	"tetrad/render/scene"
)

// ladder is the computer's opponents in rising strength, with the player's record against each.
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
	match, err := play.New(d, g.LadderMatch(rung, d.Settings.Rule(), d.Settings.Name, playerStarts))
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
	return picker.Page{Title: c.T("Opponents"), Width: 752}
}

func (*ladder) Detail(*widget.Context, scene.Rect) {}

// Things lists the strongest opponent first, as on a ladder.
func (l *ladder) Things(c *widget.Context, area scene.Rect) {
	rungs, words := len(l.game.Ladder), c.T("Beat each opponent to climb the ladder, or take on any of them.")
	matchrules.FrameRule(c, parts.NewForm(c, l.Director, &area), &l.Director.Settings)
	if _, picked := l.Rows(c, area, words, 1, rungs, func(i int) picker.Row { return l.row(c, rungs-i) }); picked >= 0 {
		challengeRung(l.Director, l.game, rungs-picked, l.tallies[rungs-picked])
	}
}

func (l *ladder) row(c *widget.Context, rung int) picker.Row {
	tally, rungs := l.tallies[rung], len(l.game.Ladder)
	colour := c.Theme.Heat(rung, rungs)
	row := picker.Row{
		ID: rungID(rung), Title: c.Verbatim(l.game.Ladder[rung-1]), Text: wording.Joined(c.Printer, wording.Lattice(c.Printer, games.LadderBoard(rung)), c.T(l.game.Styles[rung-1])),
		Next: rung == nextRung(l.game, l.tallies), Beaten: tally.Won > 0,
		Fill: colour, Ink: widget.InkOn(colour), Radius: 13 + 5*float32(rung)/float32(rungs), Number: rung,
	}
	if tally != (store.Tally{}) {
		row.Aside = c.T("Won {won} · Drawn {drawn} · Lost {lost}", i18n.Int("won", tally.Won), i18n.Int("drawn", tally.Drawn), i18n.Int("lost", tally.Lost))
	}
	return row
}
