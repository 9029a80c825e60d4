package share

import (
	"errors"
	"strings"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/render/scene"
)

// Invitation copies a match's link or a direct invitation, with a line that says what it is for.
func Invitation(c *widget.Context, d *screen.Director, inv live.Invitation) {
	if inv.Direct() {
		d.Share(c.T("Play Align with me, live. Paste this into Tetrad:") + " " + inv.String())
	} else {
		d.Share(c.T("Play Align with me:") + " " + inv.String())
	}
	d.Notify(i18n.Msg("Copied. Send it to your friend in any chat."))
}

// SeatLink offers the private link of the player's seat, over the screen on show.
func SeatLink(d *screen.Director, link *live.Link) {
	const width, codeSize = 460, 176
	var code parts.QR
	word := link.SeatLink().String()
	d.Show(func(c *widget.Context) {
		var pressed string
		c.Sheet(c.T("Your seat"), width, func(column *scene.Rect) {
			c.Write(column, c.T("This private link opens your seat in another browser or on another device. Keep it, since a chat program's own browser may forget the match. Send it to nobody."),
				widget.Body, c.Theme.Text)
			code.Draw(c, widget.Take(column, codeSize), word)
			pressed = c.Buttons(column,
				widget.Button{Name: "copy seat", Label: c.T("Copy seat link")},
				widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true})
		})
		if parts.ClickSound(d, pressed != "") {
			d.Dismiss(c)
		}
		if pressed == "copy seat" {
			d.Share(word)
			d.Notify(i18n.Msg("Copied. Keep it to yourself."))
		}
	})
}

// ServerName returns a site without what all sites have.
func ServerName(site string) string {
	return strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(site, "https://"), "http://"), "/")
}

// LinkFault words why a room cannot be reached, or has turned the player away.
func LinkFault(c *widget.Context, err error) string {
	switch {
	case errors.Is(err, live.ErrTaken):
		return c.T("Your seat is no longer known there.")
	case errors.Is(err, live.ErrGone):
		return c.T("This match was withdrawn, or has expired.")
	case errors.Is(err, live.ErrVersion):
		return c.T("The other side has another version of Tetrad. Both need the same one.")
	default:
		return c.T("There is no connection: {error}", i18n.Err("error", err))
	}
}
