package scores

import (
	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/render/scene"
)

// places is the number of rows in the table, taken or not.
const places = 10

func drawTable(c *ui.Context, r scene.Rect, top []store.Result) {
	c.Panel(r)
	r = r.Inset(ui.Gap, ui.Gap)
	for i := range places {
		row := r.Row(i, places, 0)
		if i%2 == 0 {
			c.Fill(row, ui.Gap, c.Theme.Raised.Fade(0.45))
		}
		rank := row.CutLeft(40)
		switch {
		case i >= len(top):
			c.TextCentred(rank, c.Number(i+1), ui.Body, c.Theme.Muted.Fade(0.4))
			continue
		case i == 0:
			c.Icon(atlas.IconStar, rank.Centre(), 18, c.Theme.Accent)
		default:
			c.TextCentred(rank, c.Number(i+1), ui.Body, c.Theme.Muted)
		}
		drawResult(c, row, &top[i])
	}
}

func drawResult(c *ui.Context, row scene.Rect, result *store.Result) {
	row.CutRight(ui.Gap)
	score := parts.Scoreline(c, result.Scores)
	c.Text(row.CutLeft(max(row.W*0.14, 84)), score, c.Largest(score, 80, ui.Heading, ui.Strong, ui.Caption), c.Theme.Text)
	c.TextRight(row.CutRight(92), parts.Day(c, result.When), ui.Caption, c.Theme.Muted)
	drawTag(c, &row, result.Watched, "computer", c.Theme.Muted)
	drawTag(c, &row, result.UsedHint && !result.Watched, "hints", c.Theme.Muted)
	drawTag(c, &row, result.UsedUndo, "undo", c.Theme.Muted)
	drawTag(c, &row, result.Daily != "", "daily", c.Theme.Accent)
	row.CutRight(ui.Gap)

	if match := parts.Versus(c, result.Names); match != "" {
		c.Text(row, match, ui.Body, c.Theme.Muted)
	} else if moves := c.Count(result.Moves, "move"); c.Width(moves, ui.Body) <= row.W {
		c.Text(row, moves, ui.Body, c.Theme.Muted)
	}
}

// drawTag takes a small pill from the right of a row, if it applies.
func drawTag(c *ui.Context, row *scene.Rect, applies bool, text string, ink scene.Colour) {
	if !applies {
		return
	}
	width := c.Width(text, ui.Caption) + ui.Pad
	pill := scene.Around(row.CutRight(width+ui.Gap/2).Centre(), width, 22)
	c.Box(pill, pill.H/2, c.Theme.Panel, ink.Fade(0.6))
	c.TextCentred(pill, text, ui.Caption, ink)
}
