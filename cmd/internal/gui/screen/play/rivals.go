package play

import (
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
)

// contested reports whether others play this very deal, so that its result is worth sending.
func (s *Screen) contested() bool { return s.Session().Setup().Daily != "" || s.rival != nil }

// readRival looks for the best result that a friend has sent on this deal.
func (s *Screen) readRival() {
	s.rival = nil
	if setup := s.Session().Setup(); share.Solo(s.Game, setup) && len(s.Director.Store.FriendsBests()) > 0 {
		if rivals := s.Director.Store.Rivals(store.DealKey(setup)); len(rivals) > 0 {
			s.rival = &rivals[0]
		}
	}
}

func (s *Screen) beatsRival() bool {
	return s.rival != nil && s.table.Over() && store.NewBestResult(s.table.Board(), s.Session()).Compare(*s.rival) < 0
}

// share gives a match on a server as its link while it lasts, since a code would begin a match by message.
func (s *Screen) share(c *widget.Context) {
	if link := s.Link(); link != nil && !link.Invitation().Direct() && !s.table.Over() {
		s.Director.Share(c.T("Watch this match of Align:") + " " + link.Invitation().String())
		s.Director.Notify(i18n.Msg("Copied. Send it to your friend in any chat."))
		return
	}
	s.send(c, false)
}

func (s *Screen) send(c *widget.Context, asResult bool) {
	offer := share.Offer{Game: s.Game, Session: s.Session(), AsResult: asResult}
	if s.table.HasPar() && s.table.Over() {
		if par, stars, known := s.table.Par(); known {
			offer.Par, offer.ParStars = par, stars
		}
	}
	s.mode.shared()
	share.Send(c, s.Director, offer)
}
