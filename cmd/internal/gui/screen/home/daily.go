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

// frameDailies lays out today's dailies, and the way to the calendar.
func (h *home) frameDailies(c *widget.Context, r scene.Rect) {
	const gap = widget.Gap - 2
	c.Panel(r)
	r = r.Inset(widget.Corner, widget.Gap)
	heading, note := r.CutTop(widget.Caption.Line()).Inset(widget.Gap/2, 0), c.Date(c.Now)
	r.CutTop(widget.Gap / 2)
	if h.streak > 1 {
		note = c.N("{n} day in a row", "{n} days in a row", h.streak)
	}
	heading.CutRight(c.TextRight(heading, note, widget.Caption, c.Theme.Muted))
	c.Text(heading, c.T("Today's dailies"), widget.Caption, c.Theme.Accent)
	past := r.CutRight(min(r.H, r.W/10))
	r.CutRight(gap)
	for i, k := range h.cards {
		k.frameDaily(c, r.Column(i, len(h.cards), gap))
	}
	if parts.ClickSound(h.d, h.tooltip.Button(c, past, widget.Button{Name: "calendar", Label: c.T("Calendar"), Icon: sprite.IconCalendar})) {
		h.d.Push(calendar.New(h.d))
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
	r = r.Inset(widget.Gap/2, 0)
	if k.doneToday {
		status := c.Number(k.today.Score)
		if k.game.Daily == games.DailyPuzzle {
			status = c.T("Solved")
		}
		r = scene.Around(r.Centre(), r.W, 2*widget.Caption.Line())
		c.TextCentred(r.CutBottom(widget.Caption.Line()), status, widget.Caption, c.Theme.Good)
	}
	c.TextCentred(r, c.T(k.game.Title), widget.Body, c.Theme.Text)
	if parts.ClickSound(k.d, pressed) {
		friends.PlayDaily(k.d, k.game, c.Now)
	}
}
