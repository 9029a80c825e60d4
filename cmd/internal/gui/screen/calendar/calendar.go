// Package calendar is the screen of the dailies: a month of days with what was finished on each, the streaks, and any past day to play.
package calendar

import (
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/render/scene"
)

const (
	pageWidth = 1100
	week      = 7
	mostDays  = 31
)

// gameColours are the pieces' colours that stand for the games. A game's dot also has its own place in a day.
var gameColours = [...]int{3, 1, 4, 2}

type page struct {
	d       *screen.Director
	games   []catalog.Game
	diaries []challenge.Diary
	// today is zero if the diaries are out of date.
	today, chosen   time.Time
	streak, longest int
	// done has a bit for each game that was finished, by day of the chosen month.
	done  [mostDays + 1]uint
	rows  []row
	arrow widget.Tooltip
}

// New returns the calendar, open at today.
func New(d *screen.Director) screen.Screen { return &page{d: d, games: catalog.All()} }

func (p *page) Enter() { p.today = time.Time{} }
func (p *page) Leave() {}

func (p *page) read(c *widget.Context) {
	p.today, p.diaries = challenge.Date(c.Now), nil
	for _, g := range p.games {
		p.diaries = append(p.diaries, challenge.ReadDiary(p.d.Store, g.Game))
	}
	p.streak, p.longest = challenge.Streaks(p.diaries, p.today)
	if p.chosen.IsZero() {
		p.chosen = p.today
		c.Focus(widget.ID{Name: "day", Index: p.today.Day()})
	}
	p.choose(p.chosen)
}

// choose shows a day, or today if that is still to come.
func (p *page) choose(day time.Time) {
	if p.chosen = day; day.After(p.today) {
		p.chosen = p.today
	}
	p.done = [mostDays + 1]uint{}
	for day := p.first(); day.Month() == p.chosen.Month(); day = day.AddDate(0, 0, 1) {
		for i, diary := range p.diaries {
			if _, ok := diary[day.Format(time.DateOnly)]; ok {
				p.done[day.Day()] |= 1 << i
			}
		}
	}
	p.readRows()
}

// first returns the first day of the month on show.
func (p *page) first() time.Time { return p.chosen.AddDate(0, 0, 1-p.chosen.Day()) }

func (p *page) Frame(c *widget.Context) {
	if !p.today.Equal(challenge.Date(c.Now)) {
		p.read(c)
	}
	area, side := layout.Split(layout.Page(c, p.d, c.T("Dailies"), pageWidth), layout.Pane{Share: 0.36, Least: 290, Most: 380})
	p.frameMonth(c, area)
	p.drawStreaks(c, side.CutTop(92))
	side.CutTop(widget.Pad)
	p.frameChosen(c, side)
	p.arrow.Draw(c)
}

func (p *page) frameMonth(c *widget.Context, area scene.Rect) {
	c.Panel(area)
	area = area.Inset(widget.Pad, widget.Pad)
	header, first := parts.Row(c, &area), p.first()
	earlier := widget.Button{Name: "earlier", Label: c.T("Earlier month"), Icon: sprite.IconLeft, Key: widget.PageUp}
	if parts.ClickSound(p.d, p.arrow.Button(c, header.CutLeft(c.Row), earlier)) {
		p.choose(first.AddDate(0, 0, -1))
	}
	next := first.AddDate(0, 1, 0)
	later := widget.Button{Name: "later", Label: c.T("Later month"), Icon: sprite.IconRight, Key: widget.PageDown, Disabled: next.After(p.today)}
	if parts.ClickSound(p.d, p.arrow.Button(c, header.CutRight(c.Row), later)) {
		p.choose(next.AddDate(0, 1, -1))
	}
	first = p.first()
	c.TextCentred(header, c.T("{month} {year}", i18n.Month("month", first), i18n.Digits("year", first.Year())), widget.Heading, c.Theme.Text)

	const gap = 6
	sinceMonday, days := (int(first.Weekday())+week-1)%week, first.AddDate(0, 1, -1).Day()
	names := area.CutTop(widget.Caption.Line() + widget.Gap)
	for i := range week {
		c.TextCentred(names.Column(i, week, gap), c.Weekday(first.AddDate(0, 0, i-sinceMonday)), widget.Caption, c.Theme.Muted)
	}
	weeks := (sinceMonday + days + week - 1) / week
	for i := range days {
		place := sinceMonday + i
		p.frameDay(c, area.Row(place/week, weeks, gap).Column(place%week, week, gap), first.AddDate(0, 0, i))
	}
}

func (p *page) frameDay(c *widget.Context, r scene.Rect, day time.Time) {
	number := scene.Around(r.Centre(), r.W, widget.Heading.Line()).Shift(0, -widget.Gap)
	if day.After(p.today) {
		c.TextCentred(number, c.Digits(day.Day()), widget.Body, c.Theme.Muted.Fade(0.5))
		return
	}
	done := p.done[day.Day()]
	if pressed, _ := c.Card(widget.ID{Name: "day", Index: day.Day()}, r, day.Equal(p.chosen)); parts.ClickSound(p.d, pressed) {
		p.choose(day)
	}
	ink := c.Theme.Muted
	if done != 0 {
		ink = c.Theme.Text
		c.Fill(r.Inset(1, 1), widget.Corner+1, c.Theme.Primary.Fade(0.13))
	}
	if day.Equal(p.today) {
		ink = c.Theme.Accent
	}
	c.TextCentred(number, c.Digits(day.Day()), widget.Heading, ink)
	pitch := min(r.W/5, 13)
	for i := range p.games {
		at := r.Centre().Add(scene.Vec2{(float32(i) - float32(len(p.games)-1)/2) * pitch, widget.Pad - 2})
		if done&(1<<i) != 0 {
			c.Disc(at, pitch*0.38, colourOf(c, i))
		} else {
			c.Disc(at, 1.5, c.Theme.Edge)
		}
	}
}

func colourOf(c *widget.Context, game int) scene.Colour {
	return c.Theme.Pieces[gameColours[game%len(gameColours)]]
}

func (p *page) drawStreaks(c *widget.Context, r scene.Rect) {
	figure := func(r scene.Rect, label string, days int, ink scene.Colour) {
		c.Panel(r)
		r = r.Inset(widget.Gap, widget.Corner)
		c.TextCentred(r.CutBottom(widget.Caption.Line()+widget.Gap), label, widget.Caption, c.Theme.Muted)
		c.TextCentred(r, c.Number(days), widget.Figure, ink)
	}
	figure(r.Column(0, 2, widget.Gap), c.T("Days in a row"), p.streak, c.Theme.Accent)
	figure(r.Column(1, 2, widget.Gap), c.T("Longest streak"), p.longest, c.Theme.Text)
}
