package menu

import (
	"time"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/cmd/tetrad/internal/catalog"
	"tetrad/cmd/tetrad/internal/daily"
	"tetrad/cmd/tetrad/internal/screen/calendar"
	"tetrad/cmd/tetrad/internal/screen/friends"
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/render/scene"
)

// readDailies takes today's results, and the streak, from the cards' diaries.
func (h *home) readDailies(now time.Time) {
	var diaries []daily.Diary
	for _, k := range h.cards {
		k.today, k.doneToday = k.diary[now.Format(time.DateOnly)]
		diaries = append(diaries, k.diary)
	}
	h.streak, _ = daily.Streaks(diaries, now)
}

// frameDailies lays out today's dailies, and the way to the calendar.
func (h *home) frameDailies(c *ui.Context, r scene.Rect) {
	const gap = ui.Gap - 2
	c.Panel(r)
	r = r.Inset(ui.Corner, ui.Gap)
	heading, note := r.CutTop(ui.Caption.Line()).Inset(ui.Gap/2, 0), c.Date(c.Now)
	r.CutTop(ui.Gap / 2)
	if h.streak > 1 {
		note = c.N("{n} day in a row", "{n} days in a row", h.streak)
	}
	heading.CutRight(c.TextRight(heading, note, ui.Caption, c.Theme.Muted))
	c.Text(heading, c.T("Today's dailies"), ui.Caption, c.Theme.Accent)
	past := r.CutRight(min(r.H, r.W/10))
	r.CutRight(gap)
	for i, k := range h.cards {
		k.frameDaily(c, r.Column(i, len(h.cards), gap))
	}
	if parts.Tapped(h.d, h.tooltip.Button(c, past, ui.Button{Name: "calendar", Label: c.T("Calendar"), Icon: atlas.IconCalendar})) {
		h.d.Push(calendar.New(h.d))
	}
}

func dailyID(card int) ui.ID { return ui.ID{Name: "daily", Index: card} }

func (k *card) frameDaily(c *ui.Context, r scene.Rect) {
	pressed, _ := c.Card(dailyID(k.index), r, false)
	r = r.Inset(ui.Gap/2, 0)
	if k.doneToday {
		status := c.Number(k.today.Score)
		if k.game.Daily == catalog.DailyPuzzle {
			status = c.T("Solved")
		}
		r = scene.Around(r.Centre(), r.W, 2*ui.Caption.Line())
		c.TextCentred(r.CutBottom(ui.Caption.Line()), status, ui.Caption, c.Theme.Good)
	}
	c.TextCentred(r, c.T(k.game.Title), ui.Body, c.Theme.Text)
	if parts.Tapped(k.d, pressed) {
		friends.PlayDaily(k.d, k.game, c.Now)
	}
}
