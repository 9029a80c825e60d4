package share

import (
	"errors"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
)

// Invitation copies the invitation to a live match, with a line that says what to do with it.
func Invitation(c *widget.Context, d *screen.Director, inv live.Invitation) {
	d.Copy(c.T("Play Align with me, live. Paste this into Tetrad:") + " " + inv.String())
	d.Notify(i18n.Msg("Copied. Send it to your friend in any chat."))
}

// LinkFault words why the two sides of a live match cannot play on.
func LinkFault(c *widget.Context, err error) string {
	switch {
	case errors.Is(err, live.ErrTaken):
		return c.T("Somebody else has used this invitation. Ask your friend for a new one.")
	case errors.Is(err, live.ErrVersion):
		return c.T("Your friend has another version of Tetrad. You both need the same one to play live.")
	case errors.Is(err, live.ErrBusy):
		return c.T("This match is open in another window.")
	default:
		return c.T("There is no connection: {error}", i18n.Err("error", err))
	}
}
