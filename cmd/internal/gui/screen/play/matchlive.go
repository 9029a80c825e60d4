package play

import (
	"errors"

	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
)

// Hosts reports whether an invitation is the player's own, to the match on show.
func (s *Screen) Hosts(inv live.Invitation) bool {
	f := s.friend()
	return f != nil && f.isLive() && f.side.Link().Hosts(inv)
}

// announceLink draws attention to a friend's question, and explains a link that has failed.
func (f *friendPlay) announceLink(c *widget.Context) {
	f.explaining = f.explaining && f.Director.HasDialog()
	was, now := f.heard, f.side.Status()
	switch f.heard = now; {
	case now == was:
		return
	case now.State == live.Failed && was.State != live.Failed:
		f.explainLink()
	case now.State == live.Linked && was.State != live.Linked && f.explaining:
		f.Director.Dismiss(c)
	case now.Asked() && !was.Asked():
		f.Director.DropNotes() // one would hide the question
		f.Director.Sound.Play(sound.Hint, 0)
	}
	c.Animate() // this pass has shown the status before
}

// offer proposes something to the friend, or accepts what they have proposed.
func (f *friendPlay) offer(offer match.Act) { parts.ClickSound(f.Director, f.side.Offer(offer) == nil) }

// liveActions are the state of the link, or the answers to a friend who asks to undo; and what can be proposed:
// an undo during the match, and a rematch after it.
func (f *friendPlay) liveActions(c *widget.Context) (bar board.Bar) {
	status, offers := f.side.Status(), &f.Director.Commands
	bar.Upper[0], bar.Takes = widget.Button{Name: "link", Label: c.T("Not connected")}, true
	switch {
	case status.Asked() && status.Theirs != match.Rematch && status.State == live.Linked:
		bar.Upper[0] = widget.Button{Name: "allow", Label: c.T("Allow"), Primary: true}
		bar.Upper[1] = widget.Button{Name: "decline", Label: c.T("Decline")}
	case status.State == live.Linked:
		bar.Upper[0].Label = c.T("Connected")
	case status.State == live.Opening:
		bar.Upper[0].Label = c.T("Connecting…")
	}
	switch linked := status.State == live.Linked; {
	case !linked && !status.Finished():
		bar.Lower[0] = widget.Button{Name: "without link", Label: c.T("By message…")}
	case f.table.Over():
		bar.Lower[0] = offers.Button(c, command.Rematch, linked && !status.Offered())
	default:
		bar.Lower[0] = offers.Button(c, command.AskToUndo, linked && status.Offers == match.Offers{} && status.Match.CanOffer(status.Match.Undo()))
	}
	return bar
}

func (f *friendPlay) actLive(name string) {
	switch status := f.side.Status(); name {
	case "allow":
		f.offer(status.Theirs)
	case "decline":
		f.offer(match.Refusal)
	case command.Rematch.Name:
		f.offer(match.Rematch)
	case command.AskToUndo.Name:
		f.offer(status.Match.Undo())
	default:
		f.explainLink()
	}
}

// liveNews returns what the player should know of the link and the offers, if anything.
func (f *friendPlay) liveNews(c *widget.Context) string {
	if !f.isLive() {
		return ""
	}
	status, over, name := f.side.Status(), f.table.Over(), f.name(c)
	asked := status.Asked()
	switch linked := status.State == live.Linked; {
	case status.State == live.Failed:
		return c.T("The connection has ended.")
	case !linked && status.Finished():
		return c.T("{name} has left.", name)
	case !linked && over:
		return c.T("{name} is not connected.", name)
	case !linked:
		return c.T("Waiting for {name} to connect. No move is lost.", name)
	case asked && over:
		return c.T("{name} wants a rematch.", name)
	case asked:
		return c.T("{name} asks to take back their last move.", name)
	case status.Offered():
		return c.T("Waiting for {name} to answer.", name)
	case status.Declined():
		return c.T("{name} has declined.", name)
	case !status.Match.MyTurn() && !over:
		return c.T("{name} is to move.", name)
	default:
		return ""
	}
}

func (f *friendPlay) explainLink() {
	if !f.explaining {
		f.explaining = true
		f.Director.DismissAll()
		f.Director.Show(f.frameLinkDialog)
	}
}

// frameLinkDialog explains the link, and offers to go on without it.
func (f *friendPlay) frameLinkDialog(c *widget.Context) {
	const width = 600
	if !f.isLive() { // a pasted move has ended it
		f.Director.Dismiss(c)
		return
	}
	link, status := f.side.Link(), f.side.Status()
	text := f.linkText(c)
	note := c.T("By message, each move travels as a code through any chat. The match cannot become live again.")
	room := min(width, c.Bounds.W-2*widget.Margin) - 2*widget.Margin
	content := c.Dialog(c.T("Live match"), width, c.ParagraphHeight(text, widget.Body, room)+c.ParagraphHeight(note, widget.Caption, room)+190)
	closing, others := content.CutBottom(c.Row), content.Inset(0, widget.Gap)
	others = others.CutBottom(c.Row)
	content.CutTop(c.Paragraph(content, text, widget.Body, c.Theme.Text) + widget.Gap)
	c.Paragraph(content, note, widget.Caption, c.Theme.Muted)

	done := c.Button(closing, widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape, Primary: true})
	failed, left, right := status.State == live.Failed, others.Column(0, 2, widget.Gap), others.Column(1, 2, widget.Gap)
	if !failed && !link.Hosting() {
		left = others
	}
	switch {
	case c.Button(left, widget.Button{Name: "by message", Label: c.T("Go on by message")}):
		f.follow(f.side.GoOnByMessage())
	case failed && c.Button(right, widget.Button{Name: "try again", Label: c.T("Try again")}):
		f.follow(f.side.Reconnect())
	case !failed && link.Hosting() && c.Button(right, widget.Button{Name: "copy invitation", Label: c.T("Copy invitation")}):
		share.Invitation(c, f.Director, link.Invitation())
	case !done:
		return
	}
	f.Director.Sound.Play(sound.Tap, 0)
	f.Director.Dismiss(c)
}

func (f *friendPlay) linkText(c *widget.Context) string {
	switch status, name := f.side.Status(), f.name(c); {
	case status.State == live.Linked:
		return c.T("You are connected to {name}. If either of you leaves, the match waits until both have it open again.", name)
	case status.State == live.Failed || errors.Is(status.Err, live.ErrVersion):
		return share.LinkFault(c, status.Err)
	default:
		return c.T("{name} is not connected. The match goes on by itself once you both have it open, and can reach each other.", name)
	}
}
