package home

import (
	"time"

	"tetrad/cmd/internal/gui/screen/calendar"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/games"
	"tetrad/render/scene"
)

// readDailies takes today's results, and the streak, from the cards' diaries.
func (h *home) readDailies(now time.Time) {
	var diaries []challenge.Diary
	for _, k := range h.cards {
		k.today, k.doneToday = k.diary[now.Format(time.DateOnly)]
		diaries = append(diaries, k.diary)
	}
	h.streak, _ = challenge.Streaks(diaries, now)
}

const dailyHeight, dailyGap = 58, widget.Gap - 2

// dailyColumns returns how many dailies fit side by side.
func (h *home) dailyColumns(c *widget.Context, width float32) int {
	columns := len(h.cards)
	for _, k := range h.cards {
		if c.Width(c.T(k.game.Title), widget.Caption)+widget.Gap > (width+dailyGap)/float32(len(h.cards))-dailyGap {
			columns = len(h.cards) / 2
		}
	}
	return columns
}

// streakBelow reports whether the streak needs a line of its own.
func (h *home) streakBelow(c *widget.Context, width float32) bool {
	return c.Width(c.T("Today"), widget.Heading)+c.Width(h.streakText(c), widget.Caption)+c.Tool+widget.Pad > width
}

func (h *home) streakText(c *widget.Context) string {
	if h.streak == 0 {
		return c.Date(c.Now)
	}
	return c.N("{n} day in a row", "{n} days in a row", h.streak)
}

func (h *home) todayHeight(c *widget.Context, width float32) float32 {
	rows := len(h.cards) / h.dailyColumns(c, width)
	return c.Tool + widget.OneIf(h.streakBelow(c, width))*widget.Caption.Line() + float32(rows)*(dailyHeight+dailyGap)
}

// frameToday lays out today's dailies, under a heading that leads to the calendar.
func (h *home) frameToday(c *widget.Context, r scene.Rect) {
	heading, ink := r.CutTop(c.Tool), c.Theme.Muted
	if h.streak > 1 {
		ink = c.Theme.Accent
	}
	past := heading.CutRight(c.Tool)
	heading.CutLeft(2)
	heading.CutRight(widget.Gap)
	if c.Heading(heading, c.T("Today"), widget.Heading, c.Theme.Text); h.streakBelow(c, r.W) {
		c.Text(r.CutTop(widget.Caption.Line()), h.streakText(c), widget.Caption, ink)
	} else {
		c.TextRight(heading, h.streakText(c), widget.Caption, ink)
	}
	if parts.ClickSound(h.d, h.tooltip.Button(c, past, widget.Button{Name: "calendar", Label: c.T("Calendar"), Icon: sprite.IconCalendar})) {
		h.d.Push(calendar.New(h.d))
	}
	r.CutTop(dailyGap)
	columns := h.dailyColumns(c, r.W)
	for i, k := range h.cards {
		k.frameDaily(c, r.Row(i/columns, len(h.cards)/columns, dailyGap).Column(i%columns, columns, dailyGap))
	}
}

func dailyID(card int) widget.ID { return widget.ID{Name: "daily", Index: card} }

func (k *card) dailyName(c *widget.Context) string {
	if k.doneToday {
		return c.T("{game} daily, done", i18n.Term("game", k.game.Title))
	}
	return c.T("{game} daily", i18n.Term("game", k.game.Title))
}

func (k *card) frameDaily(c *widget.Context, r scene.Rect) {
	c.NameNext(k.dailyName(c))
	pressed, _ := c.Card(dailyID(k.index), r, false)
	name, figure, mark := widget.Caption, widget.Strong, float32(16)
	if min(r.W, r.H) > 1.5*dailyHeight {
		name, figure, mark = widget.Body, widget.Heading, 24
	}
	r = scene.Around(r.Centre(), r.W-4, name.Line()+1.4*mark)
	c.TextCentred(r.CutBottom(name.Line()), c.T(k.game.Title), name, c.Theme.Text)
	// A puzzle earns stars, and a deal a score.
	switch score := c.Number(k.today.Score); {
	case k.game.Daily == games.DailyPuzzle:
		parts.Stars(c, r.Centre(), mark, float32(k.today.Stars))
	case !k.doneToday:
		c.Icon(sprite.IconPlay, r.Centre(), mark, c.Theme.Muted.Fade(0.5))
	case c.Width(score, figure) <= r.W:
		c.TextCentred(r, score, figure, c.Theme.Good)
	default:
		c.Icon(sprite.IconCheck, r.Centre(), mark, c.Theme.Good)
	}
	if parts.ClickSound(k.d, pressed) {
		friends.PlayDaily(k.d, k.game, c.Now)
	}
}
