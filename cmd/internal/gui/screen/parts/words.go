package parts

import (
	"strconv"
	"time"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

// Scoreline words one score, or those of two players.
func Scoreline(c *widget.Context, scores []int) string {
	switch len(scores) {
	case 0:
		return ""
	case 1:
		return c.Number(scores[0])
	default:
		// Translators: the score of a match.
		return c.T("{first}–{second}", i18n.Int("first", scores[0]), i18n.Int("second", scores[1]))
	}
}

// Versus words who played a match, and returns nothing for a puzzle.
func Versus(c *widget.Context, names []string) string {
	if len(names) != 2 {
		return ""
	}
	// Translators: two players' names; "v" is versus.
	return c.T("{first} v {second}", i18n.Text("first", view.PlayerName(c, names[0])), i18n.Text("second", view.PlayerName(c, names[1])))
}

// Day words a date as it is seen from now.
func Day(c *widget.Context, when time.Time) string {
	when = when.In(c.Now.Location())
	on := func(day time.Time) bool { return when.Year() == day.Year() && when.YearDay() == day.YearDay() }
	switch {
	case on(c.Now):
		return c.T("Today {time}", i18n.Time("time", when))
	case on(c.Now.AddDate(0, 0, -1)):
		return c.T("Yesterday")
	default:
		return c.Date(when)
	}
}

// Origin says where a game's board came from: a daily, a file or a numbered deal. A match has none.
func Origin(setup game.Record, board store.Board) i18n.Message {
	switch {
	case setup.Daily != "":
		if day, err := time.Parse(time.DateOnly, setup.Daily); err == nil {
			return i18n.Msg("Daily of {date}", i18n.Date("date", day))
		}
		return i18n.Message{}
	case board.Own:
		return i18n.Msg("Own board")
	case board.Size == game.Size{}:
		return i18n.Message{}
	default:
		// Translators: the number from which a board was dealt.
		return i18n.Msg("Deal {number}", i18n.Text("number", strconv.FormatUint(setup.Seed, 10)))
	}
}

// LevelTitle names a challenge by its number.
func LevelTitle(c *widget.Context, g catalog.Game, number int) string {
	if g.Puzzles {
		return c.T("Puzzle {number}", i18n.Int("number", number))
	}
	return c.T("Level {number}", i18n.Int("number", number))
}

// Centred writes a sentence in the middle of a strip: on one line if it fits, and otherwise smaller, on several.
func Centred(c *widget.Context, r scene.Rect, text string, ink scene.Colour) {
	if style := c.Largest(text, r.W, widget.Body, widget.Caption); c.Width(text, style) <= r.W {
		c.TextCentred(r, text, style, ink)
		return
	}
	c.Paragraph(scene.Around(r.Centre(), r.W, min(c.ParagraphHeight(text, widget.Caption, r.W), r.H)), text, widget.Caption, ink)
}

// OutOf words a count against the most that it can be.
func OutOf(c *widget.Context, count, most int) string {
	return c.T("{count} / {most}", i18n.Int("count", count), i18n.Int("most", most))
}
