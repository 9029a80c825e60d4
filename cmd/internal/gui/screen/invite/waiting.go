package invite

import (
	"regexp"
	"strings"

	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/game"
	"tetrad/render/scene"
)

const (
	// longestAddress is that of a host's name and a port.
	longestAddress = 260
	// mostSuggested is how many of this computer's other addresses are shown.
	mostSuggested = 3
)

var loopback = regexp.MustCompile(`^https?://(localhost|127\.[\d.]+|\[::1\])[:/]`)

// frameWaiting shows the creator of a match what to send.
func (l *lobby) frameWaiting(c *widget.Context, area scene.Rect, s live.Status) {
	send, frame := widget.Button{Name: "copy invitation", Label: c.T("Copy link"), Key: widget.Ctrl | 'C', Primary: true}, l.frameLink
	if l.link.Hosting() {
		send.Label, send.Disabled, frame = c.T("Copy invitation"), l.direct.fault != nil, l.frameDirect
	} else if l.d.ShareSheet != nil {
		send.Label = c.T("Share")
	}
	if footButton(c, l.d, &area, send) {
		if err := l.link.Add(strings.TrimSpace(l.direct.added.Text)); err != nil {
			l.d.Warn(i18n.Msg("Cannot start: {error}", i18n.Err("error", err)))
		} else {
			share.Invitation(c, l.d, l.link.Invitation())
		}
	}
	var pressed string
	l.columns.Frame(c, area, layout.Pane{Share: 0.5, First: true}, func(column *scene.Rect) {
		parts.Group(c, column, func() {
			l.card.frame(c, column, s.Match.Setup(), 1-s.OpenSeat)
			parts.CentredLine(c, column, clockText(c, s.Match.Setup().Clock), widget.Caption, c.Theme.Muted)
			column.CutTop(widget.Gap)
		})
		if !l.link.Hosting() {
			pressed = parts.NewForm(c, l.d, column).Buttons(
				widget.Button{Name: "seat link", Label: c.T("Seat link")}, widget.Button{Name: "withdraw", Label: c.T("Withdraw")})
		}
	}, func(column *scene.Rect) {
		parts.Group(c, column, func() {
			parts.CentredLine(c, column, c.T("Waiting for your friend…"), widget.Heading, c.Theme.Text)
			column.CutTop(widget.Gap)
			frame(c, column, s)
		})
	})
	switch {
	case pressed == "seat link":
		share.SeatLink(l.d, l.link)
	case pressed == "withdraw" && l.link.Play(s.Match, game.Resign) == nil:
		l.d.Pop()
		l.d.Notify(i18n.Msg("The link is withdrawn."))
	}
}

func (l *lobby) frameLink(c *widget.Context, column *scene.Rect, s live.Status) {
	if l.word == "" {
		l.word = l.link.Invitation().String()
	}
	l.code.Draw(c, widget.Take(column, min(c.Bounds.H*0.42, column.W, 280)), l.word)
	parts.CentredLine(c, column, c.Verbatim(share.ServerName(l.link.Invitation().Site)), widget.Caption, c.Theme.Accent)
	column.CutTop(widget.Gap)
	c.Write(column, c.T("Send the link, or let your friend scan the code. The first to come takes the seat, and the others watch."), widget.Body, c.Theme.Text)
	switch {
	case s.State == live.Lost:
		parts.Note(c, column, c.T("The server cannot be reached"), c.Theme.Danger)
	case loopback.MatchString(l.word):
		parts.Note(c, column, c.T("This address leads only to this computer, so the link opens nowhere else."), c.Theme.Danger)
	default:
		parts.Note(c, column, c.T("You can leave this page: the match waits under Friends."), c.Theme.Muted)
	}
}

// directForm lets the host of a direct match add an address to the invitation.
type directForm struct {
	added widget.Field
	// addresses are the invitation's, with the added one unless that has a fault. others are this computer's that it might be.
	addresses, others, port string
	fault                   error
}

func (l *lobby) frameDirect(c *widget.Context, column *scene.Rect, _ live.Status) {
	f := &l.direct
	if f.port == "" {
		_, others := l.d.Network.Addresses()
		for _, ip := range others[:min(len(others), mostSuggested)] {
			f.others = strings.TrimPrefix(f.others+", "+ip.String(), ", ")
		}
		f.added.Limit = longestAddress
		f.read(l.link.Invitation())
	}
	c.Write(column, c.T("Send this invitation to one friend. The match begins when they paste it into Tetrad."), widget.Body, c.Theme.Text)
	parts.Note(c, column, c.T("It shows your friend this address: {addresses}", i18n.Text("addresses", f.addresses)), c.Theme.Accent)
	column.CutTop(widget.Gap)
	parts.Section(c, column, c.T("Not on the same home network?"))
	parts.Note(c, column, c.T("Type your VPN address, or forward TCP port {port} to this computer and type your public one. Then copy the invitation again.",
		i18n.Text("port", f.port)), c.Theme.Muted)
	f.added.Placeholder = c.T("Address, or address:port")
	if c.Field("public address", parts.Row(c, column), &f.added) {
		f.read(l.link.Invitation())
	}
	if f.fault != nil {
		parts.Note(c, column, c.T("That is not an address yet."), c.Theme.Danger)
	} else if f.others != "" {
		parts.Note(c, column, c.T("This computer also has: {addresses}", i18n.Text("addresses", f.others)), c.Theme.Muted)
	}
}

func (f *directForm) read(inv live.Invitation) {
	inv, f.fault = inv.Via(f.added.Text)
	f.addresses, f.port = strings.Join(inv.Addresses, ", "), inv.Port()
}
