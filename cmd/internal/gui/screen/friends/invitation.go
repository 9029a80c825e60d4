package friends

import (
	"errors"

	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/invite"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/play/match/protocol"
)

// linked is a screen that may show a match in a room.
type linked interface{ Link() *live.Link }

// pasteInvitation opens the match that a text has a link or an invitation to, or says why it cannot.
// It reports false if there is neither.
func pasteInvitation(d *screen.Director, text string) bool {
	inv, err := live.ReadInvitation(text)
	switch {
	case errors.Is(err, sharecode.ErrNoInvitation):
		return false
	case errors.Is(err, sharecode.ErrNewer):
		d.Refuse(i18n.Msg("That code is from a newer version of Tetrad. Update to open it."))
	case err != nil:
		d.Refuse(i18n.Msg("That invitation was cut short or mistyped. Copy the whole message and paste it again."))
	case inv.Direct() && d.Network == nil:
		d.Refuse(i18n.Msg("That invitation is for the desktop game. Ask your friend for a link, or a match by message."))
	case !inv.Direct() && GoesElsewhere(d, inv.Site, inv.String()):
	default:
		openInvitation(d, inv)
	}
	return true
}

// GoesElsewhere reports whether a link is to a server that this page cannot reach, and if so has it opened there.
func GoesElsewhere(d *screen.Director, site, link string) bool {
	switch {
	case d.Desktop || protocol.SameServer(site, d.Server):
		return false
	case protocol.SameServer(site, d.Site):
		d.Refuse(i18n.Msg("That link needs a server, and {name} has only the game.", i18n.Text("name", share.ServerName(site))))
	default:
		d.Visit(link)
	}
	return true
}

func openInvitation(d *screen.Director, inv live.Invitation) {
	if top, ok := d.Top().(linked); ok && inv.Seat == nil && top.Link() != nil && top.Link().Invitation().ID() == inv.ID() {
		if s := top.Link().Status(); s.Seated && s.Open {
			d.Refuse(i18n.Msg("That is your own invitation. Send it to your friend."))
			return
		}
	}
	own, seated := live.Find(d.Store, inv.ID())
	if !seated || !own.Created() || inv.Seat != nil {
		d.OverHome(invite.Visit(d, inv))
		return
	}
	d.OverHome(nil) // so that a screen with this match has hung up
	OpenMatch(d, own)
}
