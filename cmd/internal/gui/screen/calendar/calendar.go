// Package calendar is the screen of the dailies: a month of days with what was finished on each, the streaks, and any past day to play.
package calendar

import (
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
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
	done    [mostDays + 1]uint
	rows    []row
	arrow   widget.Tooltip
	columns layout.Columns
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
	area := layout.Page(c, p.d, c.T("Dailies"), pageWidth)
	pane := layout.Pane{Share: 0.36, Least: 250 + 40*widget.OneIf(!c.Compact), Most: 380}
	p.columns.Frame(c, area, pane, func(column *scene.Rect) { p.frameMonth(c, column, area.H) }, func(column *scene.Rect) {
		p.frameChosen(c, column)
		parts.Group(c, column, func() {
			parts.Figures(c, column, widget.Title,
				parts.Figure{Value: c.Number(p.streak), Caption: c.T("Days in a row"), Lit: true},
				parts.Figure{Value: c.Number(p.longest), Caption: c.T("Longest streak")})
		})
	})
	p.arrow.Draw(c)
}

// frameMonth takes the month from the top of a column. In a wide window its days fill a height.
func (p *page) frameMonth(c *widget.Context, column *scene.Rect, height float32) {
	top := column.Y
	p.frameHeader(c, column)
	first := p.first()
	sinceMonday, days := (int(first.Weekday())+week-1)%week, first.AddDate(0, 1, -1).Day()
	gap := min(max((column.W-week*c.Tool)/(week-1), 0), 6)
	drawWeekdays(c, column.CutTop(widget.Caption.Line()+widget.Gap/2), first.AddDate(0, 0, -sinceMonday), gap)
	weeks := (sinceMonday + days + week - 1) / week
	if height -= column.Y - top + 1; c.Compact {
		height = float32(weeks)*(max(c.Tool, 36)+gap) - gap
	}
	area := widget.Take(column, height)
	for i := range days {
		place := sinceMonday + i
		p.frameDay(c, area.Row(place/week, weeks, gap).Column(place%week, week, gap), first.AddDate(0, 0, i))
	}
}

func (p *page) frameHeader(c *widget.Context, column *scene.Rect) {
	first := p.first()
	title := c.T("{month} {year}", i18n.Month("month", first), i18n.Digits("year", first.Year()))
	// There is always an earlier month, and a later one until today's.
	months := 2 + int(widget.OneIf(!first.AddDate(0, 1, 0).After(p.today)))
	arrows := parts.Arrows{Previous: "Earlier month", Next: "Later month", PreviousKey: widget.PageUp, NextKey: widget.PageDown}
	if step := parts.Pager(c, p.d, column, title, arrows, 1, months); step != 0 {
		p.choose(first.AddDate(0, step+1, -1))
	}
}

// drawWeekdays names every other day where there is no room for all.
func drawWeekdays(c *widget.Context, r scene.Rect, monday time.Time, gap float32) {
	step := 1
	for i := range week {
		if c.Width(c.Weekday(monday.AddDate(0, 0, i)), widget.Caption) > r.W/week {
			step = 2
		}
	}
	for i := 0; i < week; i += step {
		c.TextCentred(r.Column(i, week, gap).Inset(-c.Rim, 0), c.Weekday(monday.AddDate(0, 0, i)), widget.Caption, c.Theme.Muted)
	}
}

func (p *page) frameDay(c *widget.Context, r scene.Rect, day time.Time) {
	style, drop := widget.Heading, min(r.H/4, widget.Pad-2)
	if c.Compact {
		style = widget.Strong
	}
	number := scene.Around(r.Centre(), r.W, style.Line()).Shift(0, -drop/2)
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
	c.TextCentred(number, c.Digits(day.Day()), style, ink)
	pitch := min(r.W/5, 13)
	for i := range p.games {
		at := r.Centre().Add(scene.Vec2{(float32(i) - float32(len(p.games)-1)/2) * pitch, drop})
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
