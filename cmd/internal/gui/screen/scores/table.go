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

// Translators: the levels of the computer.
var levels = [...]i18n.Phrase{game.Easy: "Easy", game.Normal: "Normal", game.Hard: "Hard", game.Max: "Max"}

// In a table that is wider than alignedWidth, what follows the scores is aligned.
const alignedWidth = 400

// drawTable ranks the results of a puzzle. In a game that has a ladder it marks the wins instead.
func drawTable(c *widget.Context, column *scene.Rect, top []store.Result, ladder []string) {
	const rankWidth, pad = 26, 6
	column.CutTop(-pad)
	for i := range top {
		if i > 0 {
			c.Fill(column.CutTop(1), 0, c.Theme.Edge)
		}
		row := column.Inset(0, pad)
		rank := row.CutLeft(rankWidth)
		switch rank = rank.CutTop(widget.Heading.Line()).Shift(-4, 0); {
		case ladder != nil && top[i].Won, ladder == nil && i == 0:
			c.Icon(sprite.IconStar, rank.Centre(), 18, c.Theme.Accent)
		case ladder == nil:
			c.TextCentred(rank, c.Number(i+1), widget.Body, c.Theme.Muted)
		}
		drawResult(c, &row, &top[i], ladder)
		column.CutTop(row.Y + pad - column.Y)
	}
	column.CutTop(widget.Gap - pad)
}

// drawResult takes a result from the top of a column: what does not fit beside its score goes on the lines under that.
func drawResult(c *widget.Context, column *scene.Rect, result *store.Result, ladder []string) {
	line, score, day := column.CutTop(widget.Heading.Line()), scoreline(c, result), parts.Day(c, result.When)
	// place returns room of a width, on a new line if need be.
	place := func(width float32) scene.Rect {
		if width > line.W {
			line = column.CutTop(widget.Heading.Line() - 3)
		}
		room := line.CutLeft(min(width, line.W))
		line.CutLeft(widget.Gap)
		return room
	}
	c.Text(place(max(c.Width(score, widget.Heading), widget.OneIf(column.W > alignedWidth)*100)), score, c.Largest(score, column.W, widget.Heading, widget.Strong), c.Theme.Text)
	if width := c.Width(day, widget.Caption); width <= line.W {
		c.TextRight(line.CutRight(width+widget.Gap), day, widget.Caption, c.Theme.Muted)
	} else {
		c.Text(place(width), day, widget.Caption, c.Theme.Muted)
	}
	if text, ink := gist(c, result, ladder); c.Width(text, widget.Caption) > column.W {
		parts.Line(c, column, text, widget.Caption, ink)
		line.W = 0
	} else {
		c.Text(place(c.Width(text, widget.Caption)), text, widget.Caption, ink)
	}
	tag := func(applies bool, word i18n.Phrase, ink scene.Colour) {
		if text := c.T(word); applies {
			pill := place(c.Width(text, widget.Caption) + widget.Pad)
			c.Box(scene.Around(pill.Centre(), pill.W, 22), 11, c.Theme.Panel, ink.Fade(0.6))
			c.TextCentred(pill, text, widget.Caption, ink)
		}
	}
	// Translators: a tag on a score: it was a daily deal.
	tag(result.Daily != "", "tag|daily", c.Theme.Accent)
	// Translators: a tag on a score: the player took moves back.
	tag(result.UsedUndo, "tag|undo", c.Theme.Muted)
	// Translators: a tag on a score: the player took hints.
	tag(result.UsedHint && !result.Watched, "tag|hints", c.Theme.Muted)
	// Translators: a tag on a score: the computer finished the game.
	tag(result.Watched, "tag|computer", c.Theme.Muted)
}

// gist says who played a match, or how long a puzzle took.
func gist(c *widget.Context, result *store.Result, ladder []string) (string, scene.Colour) {
	switch {
	case result.Seat != 0 && result.Opponent != game.Human:
		return verdictOf(c, result, ladder)
	case len(result.Names) != 2:
		return c.N("{n} move", "{n} moves", result.Moves), c.Theme.Muted
	case result.Seat == 2:
		return parts.Versus(c, []string{result.Names[1], result.Names[0]}), c.Theme.Muted
	default:
		return parts.Versus(c, result.Names), c.Theme.Muted
	}
}

// scoreline puts the player's points first.
func scoreline(c *widget.Context, result *store.Result) string {
	if result.Seat == 2 && len(result.Scores) == 2 {
		return parts.Scoreline(c, []int{result.Scores[1], result.Scores[0]})
	}
	return parts.Scoreline(c, result.Scores)
}

// verdictOf says how a match against the computer ended, and who that was: an opponent of the ladder, or else a level.
func verdictOf(c *widget.Context, result *store.Result, ladder []string) (string, scene.Colour) {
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
	return c.T(verdict, i18n.Text("opponent", opponent)), ink
}
