package play

import (
	"strings"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/distant"
	"tetrad/game"
	"tetrad/render/scene"
)

var sendLastMove = choice{"share result", "Copy code", shareResult.do}

// Receive takes in a copy of the match on show that has come as a code or a record.
func (s *Screen) Receive(sent game.Record) (distant.News, error) {
	defer s.followMatch(nil)
	return s.friend.Receive(sent)
}

// markSent notes that the game on show has been copied or exported.
func (s *Screen) markSent() {
	if s.withFriend() {
		s.friend.MarkSent()
	}
}

// endUnsent reports whether the player has just ended a match by message, and has yet to tell the friend.
func (s *Screen) endUnsent() bool {
	return s.byMessage() && s.table.Over() && s.table.Touched() && s.friend.Match().MineLast() && !s.friend.Sent()
}

// frameMessages is frameMatchActions for a match by message.
func (s *Screen) frameMessages(c *widget.Context, upper, lower scene.Rect) bool {
	side := s.friend.Side
	if side.Claimed() != nil {
		if parts.ClickSound(s.d, c.Button(upper, widget.Button{Name: "not my move", Label: c.T("That was not my move")})) {
			s.followMatch(side.RejectClaim())
		}
		if parts.ClickSound(s.d, c.Button(lower, widget.Button{Name: "my move", Label: c.T("Continue"), Primary: true})) {
			s.followMatch(side.AcceptClaim())
		}
		return true
	}
	waiting := !s.table.Playable() && !s.table.Over()
	send := widget.Button{Name: "share", Label: c.T("Copy code"), Primary: waiting && !side.Sent()}
	s.sharing = c.Button(upper.Column(0, 2, buttonGap), send) || s.sharing
	paste := widget.Button{Name: "paste", Label: c.T("Paste reply"), Primary: waiting && side.Sent()}
	if parts.ClickSound(s.d, c.Button(upper.Column(1, 2, buttonGap), paste)) && c.Clipboard != nil {
		c.Clipboard.Paste()
	}
	undoable := side.CanUndo()
	if undoable && c.Button(lower, widget.Button{Name: "undo", Label: c.T("Undo"), Key: widget.Ctrl | 'Z'}) {
		s.followMatch(side.Undo())
	}
	return undoable
}

// messageNews names the moves that a code has made for the player, or says what to do while the friend is to move.
func (s *Screen) messageNews(c *widget.Context) string {
	switch claimed := s.friend.Claimed(); {
	case claimed != nil:
		return c.N("Your copy was behind. The code made {n} move for you: {moves}", "Your copy was behind. The code made {n} moves for you, ending with: {moves}",
			len(claimed), i18n.Text("moves", s.claimedNames(c)))
	case s.byMessage() && !s.table.Playable() && !s.table.Over():
		return c.T("{name} is to move. Send them the code, and paste their reply here.", s.friendName(c))
	default:
		return ""
	}
}

// claimedNames lists the last of the claimed moves. It keeps the list, so that a steady frame allocates nothing.
func (s *Screen) claimedNames(c *widget.Context) string {
	const mostNamed = 3
	kept, claimed := &s.friend.claim, s.friend.Claimed()
	if kept.match != s.friend.Match() || kept.language != c.Language() {
		var names []string
		for _, act := range claimed[max(len(claimed)-mostNamed, 0):] {
			names = append(names, s.view.MoveName(c, s.Session().State(), game.Move(act)))
		}
		*kept = claimText{s.friend.Match(), c.Language(), strings.Join(names, " · ")}
	}
	return kept.names
}

type claimText struct {
	match    *match.Match
	language *i18n.Language
	names    string
}
