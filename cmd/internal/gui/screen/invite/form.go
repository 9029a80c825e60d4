// Package invite holds the screens that lead into a match in a room: the choice of its clock and server,
// the wait for a friend, and what a visitor sees who has opened its link.
package invite

import (
	"strings"
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/render/scene"
)

const pageWidth = 960

// clocks are those on offer. The days of the last can be changed.
var clocks = [...]game.Clock{{}, {Time: 3 * time.Minute, Increment: 2 * time.Second}, {Time: 10 * time.Minute, Increment: 5 * time.Second}, {Days: 3}}

const mostDays = 14

// Where a match is kept.
const (
	onServer = iota
	direct
)

var placeNames = []i18n.Phrase{onServer: "On a server", direct: "match|Direct"}

// form is the page on which a match with a friend is created.
type form struct {
	d     *screen.Director
	terms live.Terms
	card  termsCard
	// change leads to the choice of board and rules.
	change       func()
	name         widget.Field
	clock, place int
	days         int
	columns      layout.Columns
}

// New returns the page that creates a match on a set-up, in which one seat is Elsewhere.
func New(d *screen.Director, setup game.Record, change func()) screen.Screen {
	f := &form{d: d, terms: live.Terms{Setup: setup, Marks: d.Settings.Threats}, change: change, days: clocks[len(clocks)-1].Days}
	f.name = widget.Field{Text: d.Settings.Name, Limit: game.MaxPlayerName}
	if own := setup.Players[f.seat()].Name; !align.IsColourName(own) {
		f.name.Text = own
	}
	if d.ChosenServer() == "" && d.Network != nil {
		f.place = direct
	}
	return f
}

func (*form) Enter() {}
func (*form) Leave() {}

func (f *form) seat() int {
	friend, _ := match.FriendSeat(f.terms.Setup)
	return 1 - friend
}

func (f *form) Frame(c *widget.Context) {
	area := layout.Page(c, f.d, c.T("Play a friend"), pageWidth)
	create := widget.Button{Name: "create", Label: c.T("Create link"), Primary: true}
	switch {
	case f.place == direct:
		create.Label = c.T("Create invitation")
	case f.d.ChosenServer() == "":
		create.Label = c.T("Choose a server")
	}
	pressed := footButton(c, f.d, &area, create)
	f.columns.Frame(c, area, layout.Pane{Share: 0.5}, func(column *scene.Rect) {
		parts.Group(c, column, func() {
			f.card.frame(c, column, f.terms.Setup, f.seat())
			if parts.NewForm(c, f.d, column).Buttons(widget.Button{Name: "change", Label: c.T("Change board or rules")}) != "" {
				f.change()
			}
		})
	}, func(column *scene.Rect) { f.frameOptions(c, parts.NewForm(c, f.d, column)) })
	if pressed {
		f.create()
	}
}

// footButton takes a page's main button from the bottom of its room, at the right if that is wide.
func footButton(c *widget.Context, d *screen.Director, area *scene.Rect, b widget.Button) bool {
	foot := layout.Foot(area, max(parts.TallButton, c.RowFor(b.Label, area.W-widget.Pad)))
	if !c.Tall {
		foot = foot.Column(1, 2, widget.Pad)
	}
	return parts.ClickSound(d, c.Button(foot, b))
}

func (f *form) frameOptions(c *widget.Context, form parts.Form) {
	if form.Field("your name", "Your name", &f.name) {
		f.d.Settings.Name = strings.TrimSpace(f.name.Text)
	}
	names := [len(clocks)]string{c.T("clock|None"), c.Verbatim("3+2"), c.Verbatim("10+5"), c.T("clock|Days")}
	f.clock = form.ChoiceOf("clock", "Clock", names[:], f.clock)
	clock := clocks[f.clock]
	if clock.Days > 0 {
		c.NameNext(c.T("Clock"))
		f.days = form.Stepper("days", "", c.N("{n} day a move", "{n} days a move", f.days), f.days, 1, mostDays)
		clock.Days = f.days
	} else {
		form.Note(clockText(c, clock), c.Theme.Muted)
	}
	if f.terms.Setup.Clock = clock; clock.Time == 0 {
		form.Note(c.T(slowNote), c.Theme.Muted)
	}
	f.terms.Marks = form.Toggle("marks", "Mark threats for both", f.terms.Marks)
	if f.d.Network != nil {
		c.NameNext(c.T("Where the match is kept"))
		f.place = form.Choice("place", "", placeNames, f.place)
	}
	switch server := f.d.ChosenServer(); {
	case f.place == direct:
		form.Note(c.T("Your friend's desktop game connects straight to this computer. That is easiest on one home network."), c.Theme.Muted)
	case server == "":
		form.Note(c.T("A server keeps the match, and gives one link that opens in any browser."), c.Theme.Muted)
	case f.d.Desktop:
		form.Note(c.T("Server: {name}", i18n.Text("name", share.ServerName(server))), c.Theme.Muted)
		if form.Buttons(widget.Button{Name: "server", Label: c.T("Choose a server")}) != "" {
			AskServer(f.d, func() {})
		}
	}
}

func (f *form) create() {
	terms := f.terms
	terms.Setup = match.Named(terms.Setup, f.seat(), strings.TrimSpace(f.name.Text))
	if f.place == onServer {
		if terms.Server = f.d.ChosenServer(); terms.Server == "" {
			AskServer(f.d, f.create)
			return
		}
	}
	link, err := live.Host(terms, f.d.LinkOptions())
	if err != nil {
		f.d.Warn(i18n.Msg("Cannot start: {error}", i18n.Err("error", err)))
		return
	}
	if f.place == direct { // which ends with its screen, so the way back is to try again
		f.d.Push(Lobby(f.d, link))
	} else {
		f.d.Replace(Lobby(f.d, link))
	}
}
