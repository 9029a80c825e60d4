package play

import (
	"strings"

	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/distant"
	"tetrad/game"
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

func (f *friendPlay) messageActions(c *widget.Context) (bar board.Bar) {
	side, offers := f.side, &f.Director.Commands
	if side.Claimed() != nil {
		bar.Upper[0] = widget.Button{Name: "not my move", Label: c.T("That was not my move")}
		bar.Lower[0] = widget.Button{Name: "my move", Label: c.T("Continue"), Primary: true}
		return bar
	}
	waiting := !f.table.Playable() && !f.table.Over()
	bar.Upper[0] = widget.Button{Name: "share", Label: c.T(f.copyLabel()), Primary: waiting && !side.Sent()}
	bar.Upper[1] = widget.Button{Name: "paste", Label: c.T("Paste reply"), Primary: waiting && side.Sent()}
	switch _, takes := f.View.Choice(c); {
	case side.CanUndo():
		bar.Lower[0] = offers.Button(c, command.TakeBack, true)
	case takes && c.Compact && f.table.Playable():
		bar.Takes = true
	default:
		bar.Lower[0] = offers.Button(c, command.NewGame, true)
	}
	return bar
}

func (f *friendPlay) actByMessage(c *widget.Context, name string) {
	switch name {
	case "not my move":
		f.follow(f.side.RejectClaim())
	case "my move":
		f.follow(f.side.AcceptClaim())
	case "share":
		f.share(c)
	case "paste":
		f.Director.Paste()
	case command.TakeBack.Name:
		f.follow(f.side.Undo())
	case command.NewGame.Name:
		f.rematch(c)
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
