package play

import (
	"errors"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/render/scene"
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

// frameLink lays out the state of the link, or the answers to a friend who asks to undo.
func (f *friendPlay) frameLink(c *widget.Context, row scene.Rect) {
	status := f.side.Status()
	if status.Asked() && status.Theirs != match.Rematch && status.State == live.Linked {
		if c.Button(row.Column(0, 2, buttonGap), widget.Button{Name: "allow", Label: c.T("Allow"), Primary: true}) {
			f.offer(status.Theirs)
		}
		if c.Button(row.Column(1, 2, buttonGap), widget.Button{Name: "decline", Label: c.T("Decline")}) {
			f.offer(match.Refusal)
		}
		return
	}
	label, light := c.T("Not connected"), c.Theme.Danger
	switch status.State {
	case live.Linked:
		label, light = c.T("Connected"), c.Theme.Good
	case live.Opening:
		label, light = c.T("Connecting…"), c.Theme.Accent
	case live.Lost, live.Failed:
	}
	if parts.ClickSound(f.Director, c.Button(row, widget.Button{Name: "link", Label: label})) {
		f.explainLink()
	}
	c.Disc(row.CutLeft(row.H).Centre(), 5, light)
}

// frameOffer lays out what can be proposed: an undo during the match, and a rematch after it.
// While the friend is out of reach, it leads to the other way of playing on.
func (f *friendPlay) frameOffer(c *widget.Context, r scene.Rect) {
	status := f.side.Status()
	if status.State != live.Linked && !status.Finished() {
		if parts.ClickSound(f.Director, c.Button(r, widget.Button{Name: "without link", Label: c.T("By message…")})) {
			f.explainLink()
		}
		return
	}
	offer, cmd := status.Match.Undo(), command.AskToUndo
	enabled := status.Offers == match.Offers{} && status.Match.CanOffer(offer)
	if f.table.Over() {
		offer, cmd, enabled = match.Rematch, command.Rematch, !status.Offered()
	}
	if f.Button(c, r, cmd, enabled && status.State == live.Linked) {
		f.offer(offer)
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
