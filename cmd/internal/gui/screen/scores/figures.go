package scores

import (
	"math"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/render/scene"
)

func drawFigures(c *widget.Context, column *scene.Rect, board *store.Statistics) {
	figures := append(make([]parts.Figure, 0, 4), parts.Figure{Caption: c.T("score|Best"), Value: c.Number(board.Best), Lit: true})
	if unaided := board.BestUnaided; unaided != nil && unaided.Score() < board.Best {
		// Translators: the best score made without hints.
		figures = append(figures, parts.Figure{Caption: c.T("score|Unaided"), Value: c.Number(unaided.Score())})
	}
	figures = append(figures, parts.Figure{Caption: c.T("Average"), Value: c.Number(int(math.Round(board.Mean)))})
	if board.Wins == 0 { // some games cannot be won
		figures = append(figures, parts.Figure{Caption: c.T("games|Played"), Value: c.Number(board.Played)})
	} else {
		won := c.T("{wins} of {games}", i18n.Int("wins", board.Wins), i18n.Int("games", board.Played))
		figures = append(figures, parts.Figure{Caption: c.T("games|Won"), Value: won})
	}
	parts.Figures(c, column, figureStyle(c), figures...)
}

func figureStyle(c *widget.Context) widget.Style {
	if c.Compact {
		return widget.Heading
	}
	return widget.Title
}

// drawRecord is drawFigures for matches, in which the score is much the same every time.
func drawRecord(c *widget.Context, column *scene.Rect, board *store.Statistics) {
	parts.Figures(c, column, figureStyle(c),
		parts.Figure{Caption: c.T("games|Won"), Value: c.Number(board.Record.Won), Lit: true},
		parts.Figure{Caption: c.T("games|Drawn"), Value: c.Number(board.Record.Drawn)},
		parts.Figure{Caption: c.T("games|Lost"), Value: c.Number(board.Record.Lost)},
		parts.Figure{Caption: c.T("games|Played"), Value: c.Number(board.Played)},
	)
}

func recordText(c *widget.Context, board *store.Statistics) string {
	r := board.Record
	if r == (store.Tally{}) {
		return c.N("{n} match", "{n} matches", board.Played)
	}
	return c.T("Won {won} · Drawn {drawn} · Lost {lost}", i18n.Int("won", r.Won), i18n.Int("drawn", r.Drawn), i18n.Int("lost", r.Lost))
}

// opponent is a level of the computer or an opponent of the ladder, with the player's record against it.
type opponent struct {
	name string
	store.Tally
}

// drawOpponents takes room from the top of a column for the player's record against each opponent that they have met.
func drawOpponents(c *widget.Context, column *scene.Rect, board *store.Statistics, ladder []string) {
	const leastWidth = 100
	met := make([]opponent, 0, 12)
	for i, name := range ladder {
		if tally, ok := board.Rungs[i+1]; ok {
			met = append(met, opponent{c.Verbatim(name), tally})
		}
	}
	for level, tally := range board.Against {
		if tally != (store.Tally{}) {
			met = append(met, opponent{c.T(levels[level]), tally})
		}
	}
	columns := min(max(int(column.W/leastWidth), 1), max(len(met), 4))
	var row scene.Rect
	for i, o := range met {
		if i%columns == 0 {
			row = widget.Take(column, 2*widget.Caption.Line()+widget.Gap)
		}
		cell, played := row.Column(i%columns, columns, widget.Gap), o.Won+o.Drawn+o.Lost
		c.Text(cell.CutTop(widget.Caption.Line()), o.name, widget.Caption, c.Theme.Text)
		c.Bar(cell.CutBottom(4), float32(o.Won)/float32(played), c.Theme.Good)
		wins, games := i18n.Int("wins", o.Won), i18n.Int("games", played)
		text := c.T("won {wins} of {games}", wins, games)
		if c.Width(text, widget.Caption) > cell.W {
			text = c.T("{wins} of {games}", wins, games)
		}
		c.Text(cell, text, widget.Caption, c.Theme.Muted)
	}
}
