package drainview

import (
	"slices"
	"strings"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/render/scene"
)

// coloursOf returns the colours on a normalised record's starting board.
func coloursOf(setup game.Record) (colours []int) {
	for colour := 1; colour <= 9; colour++ {
		if slices.ContainsFunc(setup.Board, func(row string) bool { return strings.ContainsRune(row, rune('0'+colour)) }) {
			colours = append(colours, colour)
		}
	}
	return colours
}

func (b *bricks) drawPanel(c *widget.Context, f view.Frame) {
	_, scoreAt := b.Score(c, &f.Panel, b.state.Scores()[0])
	if f.HasPanel() {
		cubes.Pair(c, &f.Panel,
			// Translators: the number of bricks on the board.
			cubes.Figure{Label: c.T("Remaining"), Value: c.Number(b.state.Remaining())},
			// Translators: the number of bricks that can be clicked.
			cubes.Figure{Label: c.T("Legal moves"), Value: c.Number(b.state.Legal())})
		b.drawCounts(c, &f.Panel)
	}
	if f.Best > 0 && f.Panel.H >= widget.Body.Line() {
		view.Note(c, &f.Panel, c.T("Best at this size: {score}", i18n.Int("score", f.Best)))
	}
	b.DrawRewards(c, scoreAt)
}

// drawCounts takes a card with the number of bricks of each colour from the top of a panel.
func (b *bricks) drawCounts(c *widget.Context, panel *scene.Rect) {
	const mostColumns, brick, rowHeight = 5, 24, 52
	if len(b.colours) == 0 {
		return
	}
	rows := (len(b.colours) + mostColumns - 1) / mostColumns
	columns := (len(b.colours) + rows - 1) / rows
	card := panel.CutTop(float32(rows)*rowHeight + widget.Pad)
	panel.CutTop(widget.Gap)
	c.Panel(card)
	card = card.Inset(widget.Gap, widget.Gap)
	screen := cubes.NewScreen(c)
	for i, colour := range b.colours {
		place, count := card.Row(i/columns, rows, 0).Column(i%columns, columns, 0), b.state.Count(colour)
		icon, ink := screen.Draw(picture(c, colour), place.CutTop(brick+6).Centre(), brick), c.Theme.Text
		switch count {
		case 0:
			icon.Tint, ink = icon.Tint.Fade(0.25), c.Theme.Muted
		case 1: // it can never go
			ink = c.Theme.Danger
		}
		c.TextCentred(place, c.Number(count), widget.Strong, ink)
	}
}
