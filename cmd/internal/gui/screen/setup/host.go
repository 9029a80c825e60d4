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
	"tetrad/render/scene"
)

// longestAddress is that of a host's name and a port.
const longestAddress = 260

// Host is the screen that shows the invitation to a live match until a friend has taken it.
type Host struct {
	lobby
	match  game.Record
	public widget.Field
	// invitation holds the public address, unless that has a fault.
	invitation live.Invitation
	word       string
	fault      error
}

// NewHost begins to listen for the friend of a match. The screen has to be opened, so that it is closed.
func NewHost(d *screen.Director, record game.Record, public string) (*Host, error) {
	if seat, nameless := ownSeat(record); nameless {
		record = match.Named(record, seat, d.Settings.Name)
	}
	link, err := live.Host(record, d.Listen, d.LinkOptions())
	if err != nil {
		return nil, err
	}
	h := &Host{lobby: lobby{d: d, link: link}, match: record, public: widget.Field{Text: public, Limit: longestAddress}}
	h.readAddress()
	return h, nil
}

// ownSeat returns the player's seat in a match with a friend, and whether it is called only by its colour.
func ownSeat(record game.Record) (seat int, nameless bool) {
	friend, _ := match.FriendSeat(record)
	return 1 - friend, share.IsColour(record.Players[1-friend].Name)
}

// host waits for the friend of a match over the set-up, to which Back returns.
func host(d *screen.Director, match game.Record) {
	if _, nameless := ownSeat(match); nameless && share.AskName(d, func(*widget.Context) { host(d, match) }) {
		return
	}
	h, err := NewHost(d, match, "")
	if err != nil {
		d.Warn(i18n.Msg("Cannot start: {error}", i18n.Err("error", err)))
		return
	}
	d.Push(h)
}

// Invitation returns the invitation, without the public address.
func (h *Host) Invitation() live.Invitation { return h.link.Invitation() }

// Hosts reports whether an invitation is this one.
func (h *Host) Hosts(inv live.Invitation) bool { return h.link.Hosts(inv) }

func (h *Host) readAddress() {
	h.invitation, h.fault = h.link.Invitation().Via(h.public.Text)
	h.word = h.invitation.String()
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
	h.drawWord(c, parts.Row(&area))
	if parts.ClickSound(h.d, c.Button(area.CutTop(parts.TallButton), copyButton)) {
		share.Invitation(c, h.d, h.invitation)
	}
	area.CutTop(widget.Pad)

	parts.Section(c, &area, c.T("Not on the same network or VPN?"))
	parts.Note(c, &area, c.T("Forward TCP port {port} on your router to this computer, type your public address, and copy the invitation again.",
		i18n.Text("port", h.invitation.Port())), c.Theme.Muted)
	h.public.Placeholder = c.T("Public address, or address:port")
	if c.Field("public address", parts.Row(&area), &h.public) {
		h.readAddress()
	}
	if h.fault != nil {
		parts.Note(c, &area, c.T("That is not an address yet."), c.Theme.Danger)
	} else {
		addresses := i18n.Text("addresses", strings.Join(h.invitation.Addresses, ", "))
		parts.Note(c, &area, c.T("Your friend will try: {addresses}", addresses), c.Theme.Muted)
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
