package play

import (
	"strings"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/distant"
	"tetrad/game"
	"tetrad/render/scene"
)

// copyLabel names what a move travels as.
func (f *friendPlay) copyLabel() i18n.Phrase {
	if f.Director.LinkSite() != "" {
		return "Copy link"
	}
	return "Copy code"
}

// Receive takes in a copy of the match on show that has come as a code or a record.
func (s *Screen) Receive(sent game.Record) (distant.News, error) {
	f := s.friend()
	defer f.follow(nil)
	return f.side.Receive(sent)
}

// frameMessages lays out the actions of a match by message.
func (f *friendPlay) frameMessages(c *widget.Context, upper, lower scene.Rect) {
	side := f.side
	if side.Claimed() != nil {
		if parts.ClickSound(f.Director, c.Button(upper, widget.Button{Name: "not my move", Label: c.T("That was not my move")})) {
			f.follow(side.RejectClaim())
		}
		if parts.ClickSound(f.Director, c.Button(lower, widget.Button{Name: "my move", Label: c.T("Continue"), Primary: true})) {
			f.follow(side.AcceptClaim())
		}
		return
	}
	waiting := !f.table.Playable() && !f.table.Over()
	send := widget.Button{Name: "share", Label: c.T(f.copyLabel()), Primary: waiting && !side.Sent()}
	if parts.ClickSound(f.Director, c.Button(upper.Column(0, 2, buttonGap), send)) {
		f.share(c)
	}
	paste := widget.Button{Name: "paste", Label: c.T("Paste reply"), Primary: waiting && side.Sent()}
	if parts.ClickSound(f.Director, c.Button(upper.Column(1, 2, buttonGap), paste)) {
		f.Director.Paste()
	}
	if !side.CanUndo() {
		if f.Button(c, lower, command.NewGame, true) {
			f.rematch(c)
		}
	} else if f.Button(c, lower, command.TakeBack, true) {
		f.follow(side.Undo())
	}
}

// messageNews names the moves that a code has made for the player, or says what to do while the friend is to move.
func (f *friendPlay) messageNews(c *widget.Context) string {
	switch claimed := f.side.Claimed(); {
	case claimed != nil:
		return c.N("Your copy was behind. The code made {n} move for you: {moves}", "Your copy was behind. The code made {n} moves for you, ending with: {moves}",
			len(claimed), i18n.Text("moves", f.claimedNames(c)))
	case !f.isLive() && !f.table.Playable() && !f.table.Over():
		if f.Director.LinkSite() != "" {
			return c.T("{name} is to move. Send them the link, and open or paste their reply.", f.name(c))
		}
		return c.T("{name} is to move. Send them the code, and paste their reply here.", f.name(c))
	default:
		return ""
	}
}

// claimedNames lists the last of the claimed moves. It keeps the list, so that a steady frame allocates nothing.
func (f *friendPlay) claimedNames(c *widget.Context) string {
	const mostNamed = 3
	kept, claimed := &f.claim, f.side.Claimed()
	if kept.match != f.side.Match() || kept.language != c.Language() {
		var names []string
		for _, act := range claimed[max(len(claimed)-mostNamed, 0):] {
			names = append(names, f.View.MoveName(c, f.Session().State(), game.Move(act)))
		}
		*kept = claimText{f.side.Match(), c.Language(), strings.Join(names, " · ")}
	}
	return kept.names
}

type claimText struct {
	match    *match.Match
	language *i18n.Language
	names    string
}
