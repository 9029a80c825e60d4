package setup

import (
	"errors"
	"strings"

	"tetrad/cmd/internal/gui/screen"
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

const (
	// longestAddress is that of a host's name and a port.
	longestAddress = 260
	// mostSuggested is how many of this computer's other addresses are shown.
	mostSuggested = 3
)

// Host is the screen that shows the invitation to a live match until a friend has taken it.
type Host struct {
	lobby
	match game.Record
	// added is one more address for the invitation, and others lists those of this computer that it might be.
	added  widget.Field
	others string
	// invitation holds the added address, unless that has a fault.
	invitation      live.Invitation
	word, addresses string
	fault           error
}

// NewHost begins to listen for the friend of a match. The screen has to be opened, so that it is closed.
func NewHost(d *screen.Director, record game.Record, public string) (*Host, error) {
	record = match.Introduced(record, d.Settings.Name)
	link, err := live.Host(record, d.LinkOptions())
	if err != nil {
		return nil, err
	}
	if err := link.Add(public); err != nil {
		link.Close()
		return nil, err
	}
	h := &Host{lobby: lobby{d: d, link: link}, match: record, added: widget.Field{Limit: longestAddress}}
	_, others := d.Network.Addresses()
	for _, ip := range others[:min(len(others), mostSuggested)] {
		h.others = strings.TrimPrefix(h.others+", "+ip.String(), ", ")
	}
	h.readAddress()
	return h, nil
}

// host waits for the friend of a match over the set-up, to which Back returns.
func host(d *screen.Director, record game.Record) {
	friend, _ := match.FriendSeat(record)
	if align.IsColourName(record.Players[1-friend].Name) && share.AskName(d, func(*widget.Context) { host(d, record) }) {
		return
	}
	h, err := NewHost(d, record, "")
	if err != nil {
		d.Warn(i18n.Msg("Cannot start: {error}", i18n.Err("error", err)))
		return
	}
	d.Push(h)
}

// Invitation returns the invitation.
func (h *Host) Invitation() live.Invitation { return h.link.Invitation() }

// Hosts reports whether an invitation is this one.
func (h *Host) Hosts(inv live.Invitation) bool { return h.link.Hosts(inv) }

func (h *Host) readAddress() {
	h.invitation, h.fault = h.link.Invitation().Via(h.added.Text)
	h.word, h.addresses = h.invitation.String(), strings.Join(h.invitation.Addresses, ", ")
}

// Frame lays out the invitation, and opens the match once the friend is there.
func (h *Host) Frame(c *widget.Context) {
	status := h.link.Status()
	heading, text := c.T("Waiting for your friend…"), c.T("Send this invitation to one friend. The match begins when they paste it into Tetrad.")
	if errors.Is(status.Err, live.ErrVersion) {
		text = share.LinkFault(c, status.Err)
	}
	area := h.layout(c, heading, text)

	copyButton := widget.Button{Name: "copy invitation", Label: c.T("Copy invitation"), Key: widget.Ctrl | 'C', Primary: true, Disabled: h.fault != nil}
	h.drawWord(c, parts.Row(c, &area))
	parts.Note(c, &area, c.T("It shows your friend this address: {addresses}", i18n.Text("addresses", h.addresses)), c.Theme.Text)
	if parts.ClickSound(h.d, c.Button(area.CutTop(parts.TallButton), copyButton)) {
		if err := h.link.Add(h.added.Text); err != nil {
			h.d.Warn(i18n.Msg("Cannot start: {error}", i18n.Err("error", err)))
		} else {
			share.Invitation(c, h.d, h.link.Invitation())
		}
	}
	area.CutTop(widget.Pad)

	parts.Section(c, &area, c.T("Not on the same home network?"))
	parts.Note(c, &area, c.T("Type your VPN address, or forward TCP port {port} to this computer and type your public one. Then copy the invitation again.",
		i18n.Text("port", h.invitation.Port())), c.Theme.Muted)
	h.added.Placeholder = c.T("Address, or address:port")
	if c.Field("public address", parts.Row(c, &area), &h.added) {
		h.readAddress()
	}
	if h.fault != nil {
		parts.Note(c, &area, c.T("That is not an address yet."), c.Theme.Danger)
	} else if h.others != "" {
		parts.Note(c, &area, c.T("This computer also has: {addresses}", i18n.Text("addresses", h.others)), c.Theme.Muted)
	}

	if h.byMessageButton(c, area) {
		start(h.d, h.match, h.match.Seed)
	} else {
		h.openMatch(status)
	}
}

// drawWord shows as much of the invitation as fits on a line.
func (h *Host) drawWord(c *widget.Context, r scene.Rect) {
	c.Box(r, widget.Corner, c.Theme.Ground, c.Theme.Edge)
	r = r.Inset(widget.Pad-4, 0)
	c.Text(r, c.Verbatim(shorten(c, h.word, r.W-widget.Pad)), widget.Caption, c.Theme.Accent)
}
