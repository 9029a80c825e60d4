package friends

import (
	"errors"

	"tetrad/cmd/tetrad/internal/code"
	"tetrad/cmd/tetrad/internal/live"
	"tetrad/cmd/tetrad/internal/screen"
	"tetrad/cmd/tetrad/internal/screen/setup"
	"tetrad/cmd/tetrad/internal/screen/share"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
)

// hosting is a screen that may be the host of a live match.
type hosting interface{ Hosts(live.Invitation) bool }

// pasteInvitation joins the live match that a text invites to, or says why it cannot. It reports false if there is no invitation.
func pasteInvitation(d *screen.Director, text string) bool {
	inv, err := live.ReadInvitation(text)
	host, mayHost := d.Top().(hosting)
	switch {
	case errors.Is(err, code.ErrNoInvitation):
		return false
	case errors.Is(err, code.ErrNewer):
		d.Refuse(words.Msg("Your friend has another version of Tetrad. You both need the same one to play live."))
	case err != nil:
		d.Refuse(words.Msg("That invitation was cut short or mistyped. Copy the whole message and paste it again."))
	case mayHost && host.Hosts(inv):
		d.Refuse(words.Msg("That is your own invitation. Send it to your friend."))
	default:
		join := func(*ui.Context) { d.OverHome(setup.Join(d, inv, "")) }
		if !share.AskName(d, join) {
			join(nil)
		}
	}
	return true
}
