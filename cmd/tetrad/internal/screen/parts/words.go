package parts

import (
	"strconv"
	"time"

	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/store"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

// Scoreline words one score, or those of two players.
func Scoreline(c *ui.Context, scores []int) string {
	switch len(scores) {
	case 0:
		return ""
	case 1:
		return c.Number(scores[0])
	default:
		// Translators: the score of a match.
		return c.T("{first}–{second}", words.Int("first", scores[0]), words.Int("second", scores[1]))
	}
}

// Versus words who played a match, and returns nothing for a puzzle.
func Versus(c *ui.Context, names []string) string {
	if len(names) != 2 {
		return ""
	}
	// Translators: two players' names; "v" is versus.
	return c.T("{first} v {second}", words.Text("first", view.PlayerName(c, names[0])), words.Text("second", view.PlayerName(c, names[1])))
}

// Day words a date as it is seen from now.
func Day(c *ui.Context, when time.Time) string {
	when = when.In(c.Now.Location())
	on := func(day time.Time) bool { return when.Year() == day.Year() && when.YearDay() == day.YearDay() }
	switch {
	case on(c.Now):
		return c.T("Today {time}", words.Time("time", when))
	case on(c.Now.AddDate(0, 0, -1)):
		return c.T("Yesterday")
	default:
		return c.Date(when)
	}
}

// Origin says where a game's board came from: a daily, a file or a numbered deal. A match has none.
func Origin(setup game.Record, board store.Board) words.Message {
	switch {
	case setup.Daily != "":
		if day, err := time.Parse(time.DateOnly, setup.Daily); err == nil {
			return words.Msg("Daily of {date}", words.Date("date", day))
		}
		return words.Message{}
	case board.Own:
		return words.Msg("Own board")
	case board.Size == game.Size{}:
		return words.Message{}
	default:
		// Translators: the number from which a board was dealt.
		return words.Msg("Deal {number}", words.Text("number", strconv.FormatUint(setup.Seed, 10)))
	}
}

// LevelTitle names a challenge by its number.
func LevelTitle(c *ui.Context, g catalog.Game, number int) string {
	if g.Puzzles {
		return c.T("Puzzle {number}", words.Int("number", number))
	}
	return c.T("Level {number}", words.Int("number", number))
}

// Centred writes a sentence in the middle of a strip: on one line if it fits, and otherwise smaller, on several.
func Centred(c *ui.Context, r scene.Rect, text string, ink scene.Colour) {
	if style := c.Largest(text, r.W, ui.Body, ui.Caption); c.Width(text, style) <= r.W {
		c.TextCentred(r, text, style, ink)
		return
	}
	c.Paragraph(scene.Around(r.Centre(), r.W, min(c.ParagraphHeight(text, ui.Caption, r.W), r.H)), text, ui.Caption, ink)
}

// OutOf words a count against the most that it can be.
func OutOf(c *ui.Context, count, most int) string {
	return c.T("{count} / {most}", words.Int("count", count), words.Int("most", most))
}
