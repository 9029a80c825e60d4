package play

import (
	"time"

	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
)

// slowSend is how long a move may be on its way before the screen says so.
const slowSend = 500 * time.Millisecond

// Link returns the link of the match on show, if that is in a room.
func (s *Screen) Link() *live.Link {
	if f := s.friend(); f != nil {
		return f.side.Link()
	}
	return nil
}

// announceLink draws attention to a friend's question or phrase, and explains a link that has failed.
func (f *friendPlay) announceLink(c *widget.Context) {
	f.explaining = f.explaining && f.Director.HasDialog()
	was, now := f.heard, f.side.Status()
	if now.Unsent == 0 {
		f.sentBy = c.Now.Add(slowSend)
	} else if c.Now.Before(f.sentBy) {
		c.WakeIn(f.sentBy.Sub(c.Now))
	}
	if f.heard = now; now == was {
		return
	}
	c.Animate() // this pass has shown the status before
	switch {
	case now.State == live.Failed && was.State != live.Failed:
		f.explainLink()
	case now.FriendHere() && !was.FriendHere() && f.explaining:
		f.Director.Dismiss(c)
	case now.Asked() && !was.Asked():
		f.Director.DropNotes() // one would hide the question
		f.Director.Sound.Play(sound.Hint, 0)
	}
	if now.Said != was.Said && now.Said.Seat > 0 {
		f.showPhrase(c, now.Said)
	}
}

// describe adds to a view's frame what the room decides: the threat marks and the clocks.
func (f *friendPlay) describe(c *widget.Context, frame *view.Frame) {
	if !f.isLive() {
		return
	}
	status := f.side.Status()
	frame.Playable = frame.Playable && status.Unsent == 0 && status.State != live.Failed
	if frame.Threats = view.ThreatsHidden; status.Marks {
		frame.Threats = view.ThreatsShown
	}
	if f.Session().Setup().Clock.Initial() == 0 || status.Clock.Told.IsZero() {
		return
	}
	for seat := range frame.Clocks {
		left, running := status.Clock.Left(seat), status.Clock.Running == seat+1
		frame.Clocks[seat] = view.Clock{Text: parts.Countdown(c, left), Urgent: running && left <= littleTime}
		if running && left > 0 {
			c.WakeIn(parts.NextTick(left))
		}
	}
}

// offer proposes something to the friend, or accepts what they have proposed.
func (f *friendPlay) offer(offer match.Act) { parts.ClickSound(f.Director, f.side.Offer(offer) == nil) }

// liveActions are the state of the link, or the answers to a friend who asks to undo; a phrase; and what can be
// proposed: an undo during the match, and a rematch after it. A phone shows the link only while it is down.
func (f *friendPlay) liveActions(c *widget.Context) (bar board.Bar) {
	status, offers := f.side.Status(), &f.Director.Commands
	linked, link := status.State == live.Linked, widget.Button{Name: "link", Label: f.linkLabel(c)}
	if f.side.Watching() {
		bar.Lower[0] = link
		return bar
	}
	say := offers.Button(c, command.Say, linked)
	switch {
	case status.Asked() && status.Theirs != match.Rematch && linked:
		bar.Upper[0] = widget.Button{Name: "allow", Label: c.T("Allow"), Primary: true}
		bar.Upper[1] = widget.Button{Name: "decline", Label: c.T("Decline")}
	case !c.Compact:
		bar.Upper[0], bar.Upper[1] = link, say
	case status.State >= live.Lost:
		bar.Upper[0] = link
	}
	if f.table.Over() {
		bar.Lower[0] = offers.Button(c, command.Rematch, f.canOfferRematch())
		return bar
	}
	bar.Lower[0] = offers.Button(c, command.AskToUndo, linked && status.Offers == match.Offers{} && status.Match.CanOffer(status.Match.Undo()))
	if c.Compact {
		bar.Lower[0].Icon, bar.Lower[1], bar.Takes = sprite.IconUndo, say, true
	}
	return bar
}

// canOfferRematch does not wait for the friend on a server, who may have yet to see the end.
func (f *friendPlay) canOfferRematch() bool {
	status := f.side.Status()
	return status.State == live.Linked && status.Mine == "" && (status.FriendHere() || !f.Link().Invitation().Direct())
}

func (f *friendPlay) linkLabel(c *widget.Context) string {
	switch status := f.side.Status(); {
	case status.State == live.Opening:
		return c.T("Connecting…")
	case status.State != live.Linked:
		return c.T("Not connected")
	case f.side.Watching():
		return c.T("You are watching")
	case status.FriendHere():
		return c.T("Connected")
	default:
		return c.T("Friend away")
	}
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
	case command.Say.Name:
		f.choosePhrase()
	default:
		f.explainLink()
	}
}

func (f *friendPlay) offerLiveMenu(c *widget.Context) {
	offers, seated := &f.Director.Commands, !f.side.Watching()
	if c.Compact && seated && f.banner.shown && offers.Item(c, command.Say, f.side.Status().State == live.Linked) {
		f.choosePhrase()
	}
	if offers.Item(c, command.Connection, true) {
		f.explainLink()
	}
	if seated && !f.Link().Invitation().Direct() && offers.Item(c, command.SeatLink, true) {
		share.SeatLink(f.Director, f.Link())
	}
}

// liveNews returns what the player should know of the link and the offers, if anything.
func (f *friendPlay) liveNews(c *widget.Context) string {
	if !f.isLive() {
		return ""
	}
	status, name := f.side.Status(), f.name(c)
	switch direct := f.Link().Invitation().Direct(); {
	case status.State == live.Failed:
		return c.T("The connection has ended.")
	case status.Unsent > 0 && status.State == live.Lost:
		return c.T("Your move is not sent yet. It is kept, and goes as soon as there is a connection.")
	case status.Unsent > 0 && !c.Now.Before(f.sentBy):
		return c.T("Sending your move…")
	case status.State == live.Opening:
		return ""
	case status.State == live.Lost && !status.Finished && (!direct || f.side.Watching()):
		return c.T("There is no connection. Tetrad keeps trying.")
	case f.side.Watching():
		return ""
	case direct && !status.FriendHere() && !f.table.Over():
		return c.T("Waiting for {name} to connect. No move is lost.", name)
	default:
		return f.friendNews(c)
	}
}

// friendNews tells what the friend has asked or answered, or where they are.
func (f *friendPlay) friendNews(c *widget.Context) string {
	status, over, name := f.side.Status(), f.table.Over(), f.name(c)
	switch here := status.FriendHere(); {
	case status.Asked() && over:
		return c.T("{name} wants a rematch.", name)
	case status.Asked():
		return c.T("{name} asks to take back their last move.", name)
	case status.Offered():
		return c.T("Waiting for {name} to answer.", name)
	case status.Declined():
		return c.T("{name} has declined.", name)
	case over && !here:
		return c.T("{name} is not connected.", name)
	case over || status.Match.MyTurn():
		return ""
	case here:
		return c.T("{name} is to move.", name)
	default:
		return c.T("{name} is to move, but is away and is not notified.", name)
	}
}
