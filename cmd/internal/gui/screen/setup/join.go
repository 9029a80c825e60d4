package setup

import (
	"cmp"
	"errors"
	"strings"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
)

// guest is the screen on show while the host of an invitation is being reached.
type guest struct {
	lobby
	invitation live.Invitation
	name       string
}

// Join returns the screen that takes an invitation up, under a name or else the player's usual one.
func Join(d *screen.Director, inv live.Invitation, name string) screen.Screen {
	return &guest{lobby: lobby{d: d}, invitation: inv, name: name}
}

// Enter dials. That waits until now so that the screen before, which may be this very match, has hung up.
func (g *guest) Enter() {
	if g.link == nil {
		g.link = live.Join(g.invitation, cmp.Or(g.name, g.d.Settings.Name), g.d.LinkOptions())
	}
}

func (g *guest) Frame(c *widget.Context) {
	status := g.link.Status()
	heading, text := c.T("Connecting…"), c.T("Looking for your friend's computer.")
	unreachable := errors.Is(status.Err, live.ErrUnreachable)
	switch {
	case unreachable:
		heading, text = c.T("Your friend cannot be reached"), c.T("Tetrad keeps trying while this screen is open.")
	case status.Err != nil:
		heading, text = c.T("Cannot join"), share.LinkFault(c, status.Err)
	}
	area := g.layout(c, heading, text)
	if unreachable {
		for _, advice := range []i18n.Phrase{
			"Their invitation must still be on their screen, and their firewall must let Tetrad in.",
			"You must be on the same home network. Otherwise they add their VPN address, or a public one with a forwarded port, to the invitation.",
			"A match by message needs none of this: each move travels as a code.",
		} {
			area.CutTop(c.Paragraph(area, c.T(advice), widget.Body, c.Theme.Text) + widget.Gap)
		}
		parts.Note(c, &area, c.T("Tried: {addresses}", i18n.Text("addresses", strings.Join(g.invitation.Addresses, ", "))), c.Theme.Muted)
	}
	if !g.byMessageButton(c, area) {
		g.openMatch(status)
	} else if duel, err := catalog.Find(match.Game); err == nil {
		g.d.Replace(ByMessage(g.d, duel))
	}
}
