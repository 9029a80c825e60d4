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
	var scoreAt scene.Vec2
	score := b.Score(c, b.state.Scores()[0])
	f.Panel.Lay(c, "scores", func(panel *scene.Rect) {
		// Translators: the number of bricks on the board.
		remaining := view.Figure{Label: c.T("Remaining"), Value: c.Number(b.state.Remaining()), Minor: true}
		// Translators: the number of bricks that belong to a group, and so can be taken.
		third := view.Figure{Label: c.T("In groups"), Value: c.Number(b.state.Legal()), Minor: true}
		if c.Compact {
			third = view.Figure{}
		}
		if c.Tall && f.Best > 0 {
			third = view.Figure{Label: c.T("Best"), Value: c.Number(f.Best), Ink: c.Theme.Muted}
		}
		scoreAt = view.Figures(c, panel, score, remaining, third)
		if b.drawCounts(c, panel); f.Best > 0 && !c.Compact && panel.H >= widget.Body.Line() {
			view.Note(c, panel, c.T("Best at this size: {score}", i18n.Int("score", f.Best)))
		}
	})
	b.DrawRewards(c, scoreAt)
}

// drawCounts takes a card with the number of bricks of each colour from the top of a panel.
// In a compact layout each number stands beside its brick, and not under it.
func (b *bricks) drawCounts(c *widget.Context, panel *scene.Rect) {
	if len(b.colours) == 0 {
		return
	}
	brick, rowHeight, pad, mostColumns := float32(24), float32(52), float32(widget.Gap), 5
	if c.Compact {
		brick, rowHeight, pad, mostColumns = 18, 24, widget.Gap/2, max(int(panel.W/(30+c.Width(c.Number(b.Len()/len(b.colours)), widget.Strong))), 1)
	}
	rows := (len(b.colours) + mostColumns - 1) / mostColumns
	columns := (len(b.colours) + rows - 1) / rows
	card := widget.Take(panel, float32(rows)*rowHeight+2*pad)
	c.Panel(card)
	card = card.Inset(pad, pad)
	screen := cubes.NewScreen(c)
	for i, colour := range b.colours {
		place, count := card.Row(i/columns, rows, 0).Column(i%columns, columns, 0), b.state.Count(colour)
		var at scene.Vec2
		if c.Compact {
			place = scene.Around(place.Centre(), brick+6+c.Width(c.Number(count), widget.Strong), place.H)
			at = place.CutLeft(brick + 4).Centre()
		} else {
			at = place.CutTop(brick + 6).Centre()
		}
		icon, ink := screen.Draw(picture(c, colour), at, brick), c.Theme.Text
		switch count {
		case 0:
			icon.Tint, ink = icon.Tint.Fade(0.25), c.Theme.Muted
		case 1: // it can never go
			ink = c.Theme.Danger
		}
		c.TextCentred(place, c.Number(count), widget.Strong, ink)
	}
}
