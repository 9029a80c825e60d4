package scores

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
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

// drawLevels takes room from the top of a column for the player's record against each level, if there is any.
func drawLevels(c *widget.Context, column *scene.Rect, board *store.Statistics) {
	if board.Against == [len(board.Against)]store.Tally{} {
		return
	}
	strip := column.CutTop(2*widget.Caption.Line() + 3*widget.Gap)
	column.CutTop(widget.Gap)
	c.Panel(strip)
	strip = strip.Inset(widget.Pad-4, widget.Gap)
	for level := game.Easy; level <= game.Max; level++ {
		cell, tally := strip.Column(int(level-game.Easy), int(game.Max), widget.Pad), board.Against[level]
		played := tally.Won + tally.Drawn + tally.Lost
		c.Text(cell.CutTop(widget.Caption.Line()), c.T(levels[level]), widget.Caption, c.Theme.Text.Fade(0.5+0.5*widget.OneIf(played > 0)))
		c.Bar(cell.CutBottom(4), float32(tally.Won)/float32(max(played, 1)), c.Theme.Good)
		if played > 0 {
			c.Text(cell, c.T("won {wins} of {games}", i18n.Int("wins", tally.Won), i18n.Int("games", played)), widget.Caption, c.Theme.Muted)
		}
	}
}
