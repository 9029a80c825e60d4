package play

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/store"
	"tetrad/render/scene"
)

var shareResult = choice{"share result", "Share", func(s *Screen) { s.sharing = true }}

// contested reports whether others play this very deal, so that its result is worth sending.
func (s *Screen) contested() bool { return s.Session().Setup().Daily != "" || s.rival != nil }

// readRival looks for the best result that a friend has sent on this deal.
func (s *Screen) readRival() {
	s.rival = nil
	if setup := s.Session().Setup(); share.Solo(s.game, setup) && len(s.d.Store.FriendsStandings()) > 0 {
		if rivals := s.d.Store.Rivals(store.DealKey(setup)); len(rivals) > 0 {
			s.rival = &rivals[0]
		}
	}
}

func (s *Screen) beatsRival() bool {
	return s.rival != nil && s.table.Over() && store.NewStanding(s.table.Board(), s.Session()).Compare(*s.rival) < 0
}

func (s *Screen) share(c *widget.Context, asResult bool) {
	offer := share.Offer{Game: s.game, Session: s.Session(), AsResult: asResult}
	if s.table.HasPar() && s.table.Over() {
		if _, stars, known := s.table.Par(); known {
			offer.ParStars = stars
		}
	}
	s.markSent()
	share.Send(c, s.d, offer)
}

// frameShare takes the Share button from the right of the toolbar.
func (s *Screen) frameShare(c *widget.Context, row *scene.Rect) {
	if !s.byMessage() {
		button := widget.Button{Name: "share", Label: c.T("Share")}
		s.sharing = c.Button(row.CutRight(c.ButtonWidth(button)-widget.Gap), button) || s.sharing
		row.CutRight(widget.Pad)
	}
	if parts.ClickSound(s.d, s.sharing) {
		s.sharing = false
		s.share(c, false)
	}
}
