package scores

import (
	"math"

	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

type figure struct {
	label words.Phrase
	value string
}

func drawFigures(c *ui.Context, r scene.Rect, board *store.Statistics) {
	figures := append(make([]figure, 0, 4), figure{"score|Best", c.Number(board.Best)})
	if unaided := board.BestUnaided; unaided != nil && unaided.Score() < board.Best {
		// Translators: the best score made without hints.
		figures = append(figures, figure{"score|Unaided", c.Number(unaided.Score())})
	}
	figures = append(figures, figure{"Average", c.Number(int(math.Round(board.Mean)))})
	if board.Wins == 0 { // some games cannot be won
		figures = append(figures, figure{"games|Played", c.Number(board.Played)})
	} else {
		figures = append(figures, figure{"games|Won", c.T("{wins} of {games}", words.Int("wins", board.Wins), words.Int("games", board.Played))})
	}
	for i, f := range figures {
		card := r.Column(i, len(figures), ui.Gap)
		c.Panel(card)
		card = card.Inset(ui.Pad-4, card.H*0.12)
		c.Text(card.CutTop(ui.Caption.Line()), c.T(f.label), ui.Caption, c.Theme.Muted)
		c.Text(card, f.value, c.Largest(f.value, card.W, ui.Title, ui.Heading, ui.Strong), c.Theme.Text.Mix(c.Theme.Accent, ui.OneIf(i == 0)))
	}
}

// drawLevels takes room from the top of a column for the player's record against each level, if there is any.
func drawLevels(c *ui.Context, column *scene.Rect, board *store.Statistics) {
	if board.Against == [len(board.Against)]store.Tally{} {
		return
	}
	strip := column.CutTop(2*ui.Caption.Line() + 3*ui.Gap)
	column.CutTop(ui.Gap)
	c.Panel(strip)
	strip = strip.Inset(ui.Pad-4, ui.Gap)
	for level := game.Easy; level <= game.Max; level++ {
		cell, tally := strip.Column(int(level-game.Easy), int(game.Max), ui.Pad), board.Against[level]
		played := tally.Won + tally.Drawn + tally.Lost
		c.Text(cell.CutTop(ui.Caption.Line()), c.T(levels[level]), ui.Caption, c.Theme.Text.Fade(0.5+0.5*ui.OneIf(played > 0)))
		c.Bar(cell.CutBottom(4), float32(tally.Won)/float32(max(played, 1)), c.Theme.Good)
		if played > 0 {
			c.Text(cell, c.T("won {wins} of {games}", words.Int("wins", tally.Won), words.Int("games", played)), ui.Caption, c.Theme.Muted)
		}
	}
}
