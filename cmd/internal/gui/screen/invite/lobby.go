package invite

import (
	"errors"
	"strings"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/render/scene"
)

// lobby is the screen of a link until both seats are taken: its creator's, or a visitor's.
type lobby struct {
	d *screen.Director
	// link is nil until connect has made it, and once it has been handed to the match.
	link    *live.Link
	connect func() *live.Link
	// sat says that the player has asked for the seat here.
	sat bool

	card    termsCard
	name    widget.Field
	code    parts.QR
	word    string
	direct  directForm
	columns layout.Columns
	scroll  widget.Scroller
}

// Lobby returns the screen of a link, which belongs to it from then on: the match, or else the wait for it.
// The screen has to be opened, so that it is closed.
func Lobby(d *screen.Director, link *live.Link) screen.Screen {
	if link.Status().Playing() {
		if s, err := play.Live(d, link); err == nil {
			return s
		}
	}
	return &lobby{d: d, link: link}
}

// Visit returns the screen that shows an invitation's match, and offers its open seat.
func Visit(d *screen.Director, inv live.Invitation) screen.Screen {
	name := widget.Field{Text: d.Settings.Name, Limit: game.MaxPlayerName}
	return &lobby{d: d, name: name, connect: func() *live.Link { return live.Join(inv, d.LinkOptions()) }}
}

// Join is Visit for a player who has asked for the seat already, under a name.
func Join(d *screen.Director, inv live.Invitation, name string) screen.Screen {
	return &lobby{d: d, name: widget.Field{Text: name, Limit: game.MaxPlayerName}, connect: func() *live.Link {
		link := live.Join(inv, d.LinkOptions())
		link.Sit(name)
		return link
	}}
}

// Enter connects. That waits until now so that the screen before, which may be this very match, has hung up.
func (l *lobby) Enter() {
	if l.connect != nil {
		l.link, l.connect = l.connect(), nil
	}
}

// Leave does nothing: the link runs on under another screen.
func (*lobby) Leave() {}

// Close stops waiting. An invitation on a server stays open.
func (l *lobby) Close() {
	if l.link == nil {
		return
	}
	if s := l.link.Status(); s.Creating || s.Open && l.link.Hosting() || s.Match == nil {
		l.link.Discard()
	}
	l.link.Close()
	l.d.LookAtMatches()
}

// Link returns the link on show, if there is one yet.
func (l *lobby) Link() *live.Link { return l.link }

func (l *lobby) Frame(c *widget.Context) {
	s := l.link.Status()
	area := layout.Page(c, l.d, c.T("Play a friend"), pageWidth)
	switch {
	case l.link == nil: // the way back has closed it
	case s.Playing() || s.Match != nil && !s.Open && !s.Sitting:
		l.openMatch(s)
	case s.State == live.Failed || s.Match == nil || s.Creating:
		l.frameConnecting(c, area, s)
	case s.Seated:
		l.frameWaiting(c, area, s)
	default:
		l.frameVisit(c, area, s)
	}
}

// openMatch hands the link to the match.
func (l *lobby) openMatch(s live.Status) {
	link := l.link
	board, err := play.Live(l.d, link)
	if err != nil {
		l.d.Pop()
		l.d.Warn(i18n.Msg("Cannot start: {error}", i18n.Err("error", err)))
		return
	}
	l.link = nil
	l.d.OverHome(board)
	l.d.Sound.Play(sound.Shuffle, 0) // the host may still be looking at the chat
	if s.Seated && l.sat && !link.Invitation().Direct() {
		offerSeatLink(l.d, link, s.Match.Setup().Clock)
	}
}

// offerSeatLink asks once in each browser, but not while a clock of minutes may be running.
func offerSeatLink(d *screen.Director, link *live.Link, clock game.Clock) {
	const toldKey = "told-seat-link"
	if clock.Time > 0 || d.Store.Seen(toldKey) {
		d.Notify(i18n.Msg("The menu has a private link that moves your seat to another device."))
		return
	}
	d.Store.MarkSeen(toldKey)
	share.SeatLink(d, link)
}

func (l *lobby) frameConnecting(c *widget.Context, area scene.Rect, s live.Status) {
	const width, emblemSize = 640, 72
	heading, text, inv := c.T("Connecting…"), "", l.link.Invitation()
	unreachable := errors.Is(s.Err, live.ErrUnreachable)
	switch {
	case s.State == live.Failed:
		heading, text = c.T("This match cannot be opened"), share.LinkFault(c, s.Err)
	case unreachable:
		heading, text = c.T("Your friend cannot be reached"), c.T("Tetrad keeps trying while this screen is open.")
	case errors.Is(s.Err, live.ErrRefused):
		text = share.LinkFault(c, s.Err)
	case s.Err != nil:
		heading, text = c.T("The server cannot be reached"), c.T("Tetrad keeps trying while this screen is open.")
	}
	c.Flow("page", area.Inset(max(area.W-width, 0)/2, 0), &l.scroll, func(column *scene.Rect) {
		parts.Group(c, column, func() {
			parts.Emblem(c, scene.Around(widget.Take(column, emblemSize).Centre(), emblemSize, emblemSize), 0)
			parts.CentredLine(c, column, heading, widget.Heading, c.Theme.Text)
			parts.CentredLine(c, column, text, widget.Body, c.Theme.Muted)
			column.CutTop(widget.Gap)
			switch {
			case unreachable:
				c.Write(column, c.T("Their invitation must still be on their screen, and their firewall must let Tetrad in."), widget.Body, c.Theme.Text)
				c.Write(column, c.T("You must be on the same home network. Otherwise they add their VPN address, or a public one with a forwarded port, to the invitation."),
					widget.Body, c.Theme.Text)
				c.Write(column, c.T("A match on a server, or by message, needs none of this."), widget.Body, c.Theme.Text)
				parts.Note(c, column, c.T("Tried: {addresses}", i18n.Text("addresses", strings.Join(inv.Addresses, ", "))), c.Theme.Muted)
			case !inv.Direct():
				parts.CentredLine(c, column, c.T("Server: {name}", i18n.Text("name", share.ServerName(inv.Site))), widget.Caption, c.Theme.Muted)
				column.CutTop(widget.Gap)
			}
		})
	})
}

func (l *lobby) frameVisit(c *widget.Context, area scene.Rect, s live.Status) {
	setup := s.Match.Setup()
	sit := widget.Button{Name: "sit", Label: c.T("Take the seat"), Primary: true, Disabled: s.Sitting}
	if s.Sitting || s.State != live.Linked {
		sit.Label = c.T("Connecting…")
	}
	if footButton(c, l.d, &area, sit) {
		l.sat = true
		l.link.Sit(l.name.Text)
	}
	heading := c.T("You are invited to a match of Align")
	if host := setup.Players[1-s.OpenSeat].Name; !align.IsColourName(host) {
		heading = c.T("{name} invites you to a match of Align", i18n.Text("name", view.PlayerName(c, host)))
	}
	l.columns.Frame(c, area, layout.Pane{Share: 0.5}, func(column *scene.Rect) {
		parts.Group(c, column, func() {
			parts.CentredLine(c, column, heading, widget.Heading, c.Theme.Text)
			column.CutTop(widget.Gap)
			l.card.frame(c, column, setup, s.OpenSeat)
		})
	}, func(column *scene.Rect) {
		if parts.NewForm(c, l.d, column).Field("your name", "Your name", &l.name) {
			l.d.Settings.Name = strings.TrimSpace(l.name.Text)
		}
		l.card.frameRules(c, column, s.Marks)
	})
}
