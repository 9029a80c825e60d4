package scores

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/render/scene"
)

type figure struct {
	label i18n.Phrase
	value string
}

func drawFigures(c *widget.Context, r scene.Rect, board *store.Statistics) {
	figures := append(make([]figure, 0, 4), figure{"score|Best", c.Number(board.Best)})
	if unaided := board.BestUnaided; unaided != nil && unaided.Score() < board.Best {
		// Translators: the best score made without hints.
		figures = append(figures, figure{"score|Unaided", c.Number(unaided.Score())})
	}
	figures = append(figures, figure{"Average", c.Number(int(math.Round(board.Mean)))})
	if board.Wins == 0 { // some games cannot be won
		figures = append(figures, figure{"games|Played", c.Number(board.Played)})
	} else {
		figures = append(figures, figure{"games|Won", c.T("{wins} of {games}", i18n.Int("wins", board.Wins), i18n.Int("games", board.Played))})
	}
	for i, f := range figures {
		card := r.Column(i, len(figures), widget.Gap)
		c.Panel(card)
		card = card.Inset(widget.Pad-4, card.H*0.12)
		c.Text(card.CutTop(widget.Caption.Line()), c.T(f.label), widget.Caption, c.Theme.Muted)
		c.Text(card, f.value, c.Largest(f.value, card.W, widget.Title, widget.Heading, widget.Strong), c.Theme.Text.Mix(c.Theme.Accent, widget.OneIf(i == 0)))
	}
}

// opponent is a level of the computer or an opponent of the ladder, with the player's record against it.
type opponent struct {
	name string
	store.Tally
}

// drawOpponents takes room from the top of a column for the player's record against each opponent that they have met.
func drawOpponents(c *widget.Context, column *scene.Rect, board *store.Statistics, ladder []string) {
	const mostInRow = 6
	met := make([]opponent, 0, 2*mostInRow)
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
	if len(met) == 0 {
		return
	}
	rows, columns := (len(met)+mostInRow-1)/mostInRow, min(max(len(met), 4), mostInRow)
	strip := column.CutTop(float32(rows)*(2*widget.Caption.Line()+2*widget.Gap) + widget.Gap)
	column.CutTop(widget.Gap)
	c.Panel(strip)
	strip = strip.Inset(widget.Pad-4, widget.Gap)
	for i, o := range met {
		cell, played := strip.Row(i/columns, rows, widget.Gap).Column(i%columns, columns, widget.Gap), o.Won+o.Drawn+o.Lost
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
