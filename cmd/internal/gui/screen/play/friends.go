package play

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/render/scene"
)

var (
	shareResult  = choice{"share result", "Share", func(s *Screen) { s.sharing = true }}
	sendLastMove = choice{"share result", "Copy code", shareResult.do}
)

// Receive makes the move that the person elsewhere has sent as a code. A live match then goes on by message.
func (s *Screen) Receive(move game.Move) error {
	s.goOnByMessage()
	return s.table.Receive(move)
}

// byMessage reports whether the opponent's moves come as codes.
func (s *Screen) byMessage() bool { return s.table.Distant() && s.live == nil }

// movedLast reports whether the latest move of a match by message is the player's, and so still has to be sent.
func (s *Screen) movedLast() bool {
	friend, _ := match.FriendSeat(s.Session().Setup())
	return s.Session().Played()%2 == friend
}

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
	if s.live != nil { // whoever gets it is to look at the match, not to take a seat in it
		if copied, err := game.Open(s.game.Rules, match.AsLocalMatch(s.Session().Record())); err == nil {
			offer.Session = copied
		}
	}
	s.sent = true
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

// frameMessages stands in for undo and hints, which a match by message does not have.
func (s *Screen) frameMessages(c *widget.Context, row scene.Rect) {
	waiting := !s.table.Playable() && !s.table.Over()
	send := widget.Button{Name: "share", Label: c.T("Copy code"), Primary: waiting && !s.sent}
	s.sharing = c.Button(row.Column(0, 2, buttonGap), send) || s.sharing
	paste := widget.Button{Name: "paste", Label: c.T("Paste reply"), Primary: waiting && s.sent}
	if parts.ClickSound(s.d, c.Button(row.Column(1, 2, buttonGap), paste)) && c.Clipboard != nil {
		c.Clipboard.Paste()
	}
}

// messageAdvice says what to do while the friend is to move.
func (s *Screen) messageAdvice(c *widget.Context) string {
	return c.T("{name} is to move. Send them the code, and paste their reply here.", s.friendName(c))
}
