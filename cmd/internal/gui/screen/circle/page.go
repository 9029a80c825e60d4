// Package circle has the screens of a circle of friends: the way in, and its page of dailies, week and members.
package circle

import (
	"context"
	"slices"
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/cmd/internal/play/circle"
	"tetrad/cmd/internal/task"
	"tetrad/render/scene"
)

// The parts of the page, which are tabs in a compact window.
const (
	dailiesTab = iota
	weekTab
	membersTab
)

// page shows one circle, and keeps it live.
type page struct {
	d      *screen.Director
	secret string
	status circle.Status
	// request is the one that waits for the server. Its result is what to do then.
	request task.Task[func()]

	// today is the date that the rest was worked out for, from view.
	today   time.Time
	view    *circle.View
	dailies dailies
	week    []circle.Standing
	// lastWeek says which week the table is of.
	lastWeek bool

	tab     int
	columns layout.Columns
	scrolls [membersTab + 1]widget.Scroller
}

// New returns the page of the circle in which the player has a secret.
func New(d *screen.Director, secret string) screen.Screen { return newPage(d, secret) }

func newPage(d *screen.Director, secret string) *page {
	p := &page{d: d, secret: secret}
	p.readStatus()
	return p
}

func (p *page) Enter() {
	p.d.Circles.Watch(p.secret)
	p.view = nil // the player may have finished a daily
}

func (p *page) Leave() {
	p.d.Circles.Watch("")
	p.request.Stop()
}

// readStatus reports false once the player has left the circle.
func (p *page) readStatus() bool {
	circles := p.d.Circles.Circles()
	i := slices.IndexFunc(circles, func(s circle.Status) bool { return s.Secret == p.secret })
	if i >= 0 {
		p.status = circles[i]
	}
	return i >= 0
}

// ask sends a request off the frame, and tells of its failure.
func (p *page) ask(request func(context.Context) error, then func()) {
	p.request.Start(p.d.Wake, func(ctx context.Context) func() {
		if err := request(ctx); err != nil {
			return func() { p.d.Refuse(failure(err)) }
		}
		return then
	})
}

func failure(err error) i18n.Message {
	return i18n.Msg("That did not work: {error}", i18n.Err("error", err))
}

func (p *page) Frame(c *widget.Context) {
	if then, done := p.request.Poll(); done && then != nil {
		then()
	}
	if !p.readStatus() && p.d.Top() == p {
		p.d.Pop()
	}
	area := layout.Page(c, p.d, c.Verbatim(p.status.Title), layout.PageWidth)
	if p.status.View == nil || p.status.Removed() {
		p.frameAbsence(c, area)
		return
	}
	if today := challenge.Date(c.Now); p.view != p.status.View || !today.Equal(p.today) {
		p.view, p.today = p.status.View, today
		p.readDailies()
		p.readWeek()
	}
	if !c.Compact {
		p.columns.Frame(c, area, layout.Pane{Share: 0.34, Least: 300}, func(column *scene.Rect) {
			p.frameDailies(c, column)
			p.frameMembership(c, column)
		}, func(column *scene.Rect) {
			p.frameInvite(c, column)
			p.frameWeek(c, column)
			p.frameMembers(c, column)
		})
		return
	}
	p.frameTabs(c, area)
}

func (p *page) frameTabs(c *widget.Context, area scene.Rect) {
	// Translators: the tabs of a circle of friends.
	p.tab = parts.NewForm(c, p.d, &area).Choice("tabs", "", []i18n.Phrase{"Dailies", "Week", "Members"}, p.tab)
	c.Flow("page", area, &p.scrolls[p.tab], func(column *scene.Rect) {
		if p.tab == membersTab || len(p.view.Members) == 1 {
			p.frameInvite(c, column)
		}
		switch p.tab {
		case dailiesTab:
			p.frameDailies(c, column)
		case weekTab:
			p.frameWeek(c, column)
		default:
			p.frameMembers(c, column)
			p.frameMembership(c, column)
		}
	})
}

// frameTrouble says if what is on show may be out of date.
func (p *page) frameTrouble(c *widget.Context, column *scene.Rect) {
	if p.status.Err == nil {
		return
	}
	parts.Note(c, column, c.T("Not up to date: {error}", i18n.Err("error", p.status.Err)), c.Theme.Danger)
	if n := p.status.Waiting; n > 0 {
		parts.Note(c, column, c.N("{n} result of yours waits to be sent.", "{n} results of yours wait to be sent.", n), c.Theme.Muted)
	}
}

// frameAbsence stands in for a circle that has yet to answer, or has removed the player.
func (p *page) frameAbsence(c *widget.Context, area scene.Rect) {
	heading, text, leave := c.T("Connecting…"), "", widget.Button{}
	switch {
	case p.status.Removed():
		heading, text = c.T("You are no longer in this circle"), c.T("Its link lets you join again, unless that has been renewed.")
		leave = widget.Button{Name: "forget", Label: c.T("Forget this circle")}
	case p.status.Err != nil:
		heading, text = c.T("The server cannot be reached"), c.T("Your results go to the circle as soon as it can be reached.")
		leave = p.leaveButton(c)
	}
	var pressed string
	frameCard(c, area, &p.scrolls[p.tab], heading, func(column *scene.Rect) {
		parts.CentredLine(c, column, text, widget.Body, c.Theme.Muted)
		column.CutTop(widget.Pad)
		pressed = parts.NewForm(c, p.d, column).Buttons(leave)
	})
	switch pressed {
	case "forget":
		p.d.Circles.Forget(p.status.Membership)
	case "leave":
		p.askToLeave()
	}
}

// frameCard lays out a page that is one narrow panel, with the emblem over its heading.
func frameCard(c *widget.Context, area scene.Rect, scroller *widget.Scroller, heading string, content func(*scene.Rect)) {
	const width, emblemSize = 560, 72
	c.Flow("page", area.Inset(max(area.W-width, 0)/2, 0), scroller, func(column *scene.Rect) {
		parts.Group(c, column, func() {
			if area.H > 6*emblemSize {
				parts.Emblem(c, scene.Around(widget.Take(column, emblemSize).Centre(), emblemSize, emblemSize), 0)
			}
			parts.CentredLine(c, column, heading, widget.Heading, c.Theme.Text)
			content(column)
		})
	})
}
