package friends

import (
	"errors"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/setup"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
)

// hosting is a screen that may be the host of a live match.
type hosting interface{ Hosts(live.Invitation) bool }

// pasteInvitation joins the live match that a text invites to, or says why it cannot. It reports false if there is no invitation.
func pasteInvitation(d *screen.Director, text string) bool {
	inv, err := live.ReadInvitation(text)
	host, mayHost := d.Top().(hosting)
	switch {
	case errors.Is(err, sharecode.ErrNoInvitation):
		return false
	case d.Network == nil:
		d.Refuse(i18n.Msg("That invitation is for the desktop game. Ask your friend for a match by message."))
	case errors.Is(err, sharecode.ErrNewer):
		d.Refuse(i18n.Msg("Your friend has another version of Tetrad. You both need the same one to play live."))
	case err != nil:
		d.Refuse(i18n.Msg("That invitation was cut short or mistyped. Copy the whole message and paste it again."))
	case mayHost && host.Hosts(inv):
		d.Refuse(i18n.Msg("That is your own invitation. Send it to your friend."))
	default:
		join := func(*widget.Context) { d.OverHome(setup.Join(d, inv, "")) }
		if !share.AskName(d, join) {
			join(nil)
		}
	}
	return true
}
