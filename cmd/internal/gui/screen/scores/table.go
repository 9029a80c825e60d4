package scores

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

// places is the number of rows in the table, taken or not.
const places = 10

// Translators: the levels of the computer.
var levels = [...]i18n.Phrase{game.Easy: "Easy", game.Normal: "Normal", game.Hard: "Hard", game.Max: "Max"}

func drawTable(c *widget.Context, r scene.Rect, top []store.Result, ladder []string) {
	c.Panel(r)
	r = r.Inset(widget.Gap, widget.Gap)
	for i := range places {
		row := r.Row(i, places, 0)
		if i%2 == 0 {
			c.Fill(row, widget.Gap, c.Theme.Raised.Fade(0.45))
		}
		rank := row.CutLeft(40)
		switch {
		case i >= len(top):
			c.TextCentred(rank, c.Number(i+1), widget.Body, c.Theme.Muted.Fade(0.4))
			continue
		case i == 0:
			c.Icon(sprite.IconStar, rank.Centre(), 18, c.Theme.Accent)
		default:
			c.TextCentred(rank, c.Number(i+1), widget.Body, c.Theme.Muted)
		}
		drawResult(c, row, &top[i], ladder)
	}
}

func drawResult(c *widget.Context, row scene.Rect, result *store.Result, ladder []string) {
	row.CutRight(widget.Gap)
	score := scoreline(c, result)
	c.Text(row.CutLeft(max(row.W*0.14, 84)), score, c.Largest(score, 80, widget.Heading, widget.Strong, widget.Caption), c.Theme.Text)
	day := parts.Day(c, result.When)
	c.TextRight(row.CutRight(max(c.Width(day, widget.Caption)+widget.Gap, 92)), day, widget.Caption, c.Theme.Muted)
	// Translators: a tag on a score: the computer finished the game.
	drawTag(c, &row, result.Watched, "tag|computer", c.Theme.Muted)
	// Translators: a tag on a score: the player took hints.
	drawTag(c, &row, result.UsedHint && !result.Watched, "tag|hints", c.Theme.Muted)
	// Translators: a tag on a score: the player took moves back.
	drawTag(c, &row, result.UsedUndo, "tag|undo", c.Theme.Muted)
	// Translators: a tag on a score: it was a daily deal.
	drawTag(c, &row, result.Daily != "", "tag|daily", c.Theme.Accent)
	row.CutRight(widget.Gap)

	if result.Seat != 0 && result.Opponent != game.Human {
		drawVerdict(c, row, result, ladder)
	} else if match := parts.Versus(c, result.Names); match != "" {
		if result.Seat == 2 {
			match = parts.Versus(c, []string{result.Names[1], result.Names[0]})
		}
		c.Text(row, match, widget.Body, c.Theme.Muted)
	} else if moves := c.N("{n} move", "{n} moves", result.Moves); c.Width(moves, widget.Body) <= row.W {
		c.Text(row, moves, widget.Body, c.Theme.Muted)
	}
}

// scoreline puts the player's points first.
func scoreline(c *widget.Context, result *store.Result) string {
	if result.Seat == 2 && len(result.Scores) == 2 {
		return parts.Scoreline(c, []int{result.Scores[1], result.Scores[0]})
	}
	return parts.Scoreline(c, result.Scores)
}

// drawVerdict says how a match against the computer ended, and who that was: an opponent of the ladder, or else a level.
func drawVerdict(c *widget.Context, r scene.Rect, result *store.Result, ladder []string) {
	opponent := c.T(levels[result.Opponent])
	if result.Rung > 0 && result.Rung <= len(ladder) {
		opponent = c.Verbatim(ladder[result.Rung-1])
	}
	verdict, ink := i18n.Phrase("Lost to {opponent}"), c.Theme.Muted
	switch result.Winner {
	case result.Seat:
		verdict, ink = "Beat {opponent}", c.Theme.Good
	case 0:
		verdict = "Drew with {opponent}"
	}
	text := c.T(verdict, i18n.Text("opponent", opponent))
	c.Text(r, text, c.Largest(text, r.W, widget.Body, widget.Caption), ink)
}

// drawTag takes a small pill from the right of a row, if it applies.
func drawTag(c *widget.Context, row *scene.Rect, applies bool, tag i18n.Phrase, ink scene.Colour) {
	if !applies {
		return
	}
	text := c.T(tag)
	width := c.Width(text, widget.Caption) + widget.Pad
	pill := scene.Around(row.CutRight(width+widget.Gap/2).Centre(), width, 22)
	c.Box(pill, pill.H/2, c.Theme.Panel, ink.Fade(0.6))
	c.TextCentred(pill, text, widget.Caption, ink)
}
