package share

import (
	"tetrad/cmd/tetrad/internal/live"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
)

// Invitation copies the invitation to a live match, with a line that says what to do with it.
func Invitation(c *ui.Context, d *screen.Director, inv live.Invitation) {
	if c.Clipboard != nil {
		c.Clipboard.SetText(c.T("Play Align with me, live. Paste this into Tetrad:") + " " + inv.String())
		d.Notify(words.Msg("Copied. Send it to your friend in any chat."))
	}
}
