package scores

import (
	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

// places is the number of rows in the table, taken or not.
const places = 10

// Translators: the levels of the computer.
var levels = [...]words.Phrase{game.Easy: "Easy", game.Normal: "Normal", game.Hard: "Hard", game.Max: "Max"}

func drawTable(c *ui.Context, r scene.Rect, top []store.Result, ladder []catalog.Opponent) {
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
		drawResult(c, row, &top[i], ladder)
	}
}

func drawResult(c *ui.Context, row scene.Rect, result *store.Result, ladder []catalog.Opponent) {
	row.CutRight(ui.Gap)
	score := scoreline(c, result)
	c.Text(row.CutLeft(max(row.W*0.14, 84)), score, c.Largest(score, 80, ui.Heading, ui.Strong, ui.Caption), c.Theme.Text)
	day := parts.Day(c, result.When)
	c.TextRight(row.CutRight(max(c.Width(day, ui.Caption)+ui.Gap, 92)), day, ui.Caption, c.Theme.Muted)
	// Translators: a tag on a score: the computer finished the game.
	drawTag(c, &row, result.Watched, "tag|computer", c.Theme.Muted)
	// Translators: a tag on a score: the player took hints.
	drawTag(c, &row, result.UsedHint && !result.Watched, "tag|hints", c.Theme.Muted)
	// Translators: a tag on a score: the player took moves back.
	drawTag(c, &row, result.UsedUndo, "tag|undo", c.Theme.Muted)
	// Translators: a tag on a score: it was a daily deal.
	drawTag(c, &row, result.Daily != "", "tag|daily", c.Theme.Accent)
	row.CutRight(ui.Gap)

	if result.Seat != 0 && result.Opponent != game.Human {
		drawVerdict(c, row, result, ladder)
	} else if match := parts.Versus(c, result.Names); match != "" {
		if result.Seat == 2 {
			match = parts.Versus(c, []string{result.Names[1], result.Names[0]})
		}
		c.Text(row, match, ui.Body, c.Theme.Muted)
	} else if moves := c.N("{n} move", "{n} moves", result.Moves); c.Width(moves, ui.Body) <= row.W {
		c.Text(row, moves, ui.Body, c.Theme.Muted)
	}
}

// scoreline puts the player's points first.
func scoreline(c *ui.Context, result *store.Result) string {
	if result.Seat == 2 && len(result.Scores) == 2 {
		return parts.Scoreline(c, []int{result.Scores[1], result.Scores[0]})
	}
	return parts.Scoreline(c, result.Scores)
}

// drawVerdict says how a match against the computer ended, and who that was: an opponent of the ladder, or else a level.
func drawVerdict(c *ui.Context, r scene.Rect, result *store.Result, ladder []catalog.Opponent) {
	opponent := c.T(levels[result.Opponent])
	if result.Rung > 0 && result.Rung <= len(ladder) {
		opponent = c.Verbatim(ladder[result.Rung-1].Name)
	}
	verdict, ink := words.Phrase("Lost to {opponent}"), c.Theme.Muted
	switch result.Winner {
	case result.Seat:
		verdict, ink = "Beat {opponent}", c.Theme.Good
	case 0:
		verdict = "Drew with {opponent}"
	}
	text := c.T(verdict, words.Text("opponent", opponent))
	c.Text(r, text, c.Largest(text, r.W, ui.Body, ui.Caption), ink)
}

// drawTag takes a small pill from the right of a row, if it applies.
func drawTag(c *ui.Context, row *scene.Rect, applies bool, tag words.Phrase, ink scene.Colour) {
	if !applies {
		return
	}
	text := c.T(tag)
	width := c.Width(text, ui.Caption) + ui.Pad
	pill := scene.Around(row.CutRight(width+ui.Gap/2).Centre(), width, 22)
	c.Box(pill, pill.H/2, c.Theme.Panel, ink.Fade(0.6))
	c.TextCentred(pill, text, ui.Caption, ink)
}
