package play

import (
	"cmp"
	"time"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/distant"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/cmd/internal/play/table"
	"tetrad/game"
)

// friendPlay is the mode of a match with a friend at another screen, live or by message.
type friendPlay struct {
	freePlay
	side *distant.Side
	// heard is the link's status when the player was last told of it.
	heard live.Status
	// sentBy is when the screen begins to say that a move is on its way.
	sentBy time.Time
	// away says that the window is not the active one, so that another may be playing this match.
	away bool
	// explaining says that the link's dialog is open.
	explaining bool
	claim      claimText
}

// Live returns the screen of a match in a room, for a player or a watcher. The link belongs to it from then on.
func Live(d *screen.Director, link *live.Link) (*Screen, error) {
	g, err := catalog.Find(match.Game)
	if err != nil {
		return nil, err
	}
	side, err := distant.Linked(link, g.Kind, table.Options{Files: d.Store, Search: d.Searcher, Wake: d.Wake}, d.LinkOptions())
	if err != nil {
		return nil, err
	}
	s := &Screen{Screen: board.Screen{Director: d, Game: g}, footer: footerHeight, introduced: side.Watching()}
	s.mode = &friendPlay{freePlay: freePlay{s}, side: side}
	s.Mode = s.mode
	s.sitAt(side.Table())
	return s, nil
}

// friend returns the mode if it is that of a match with a friend, and otherwise nil.
func (s *Screen) friend() *friendPlay {
	friend, _ := s.mode.(*friendPlay)
	return friend
}

// Close hangs up, which a screen that is only covered does not.
func (s *Screen) Close() {
	f, link := s.friend(), s.Link()
	if f == nil || !f.side.Close() {
		return
	}
	switch s.Director.LookAtMatches(); {
	case link.Status().Clock.Running != 0:
		s.Director.Notify(i18n.Msg("The clock runs on while you are away."))
	case link.Invitation().Direct():
		s.Director.Notify(i18n.Msg("The live match waits until you open it again."))
	}
}

func (f *friendPlay) isLive() bool { return f.side.Link() != nil }
func (f *friendPlay) enter()       { f.follow(f.side.Enter(f.Director.Settings.Name)) }
func (f *friendPlay) shared()      { f.side.MarkSent() }

// follow shows what a step of the match has led to.
func (f *friendPlay) follow(err error) {
	if err != nil {
		f.Director.CannotOpen(err)
	}
	if next := f.side.Table(); next != f.table {
		if next.Session().Setup().ID != f.Session().Setup().ID {
			f.Director.Sound.Play(sound.Shuffle, 0)
		}
		f.sitAt(next)
	}
}

// Update first takes in what the friend, or another window, has done.
func (f *friendPlay) Update(c *widget.Context) {
	if f.away && c.Active {
		if f.follow(f.side.Reload()); f.isLive() {
			f.Link().Check()
		}
	}
	f.away = !c.Active
	f.follow(f.side.Update())
	f.announceLink(c)
	f.freePlay.Update(c)
}

func (f *friendPlay) Play(_ *widget.Context, move game.Move) error {
	defer f.follow(nil)
	return f.side.Play(move)
}

// name is the placeholder {name}, for the person elsewhere.
func (f *friendPlay) name(c *widget.Context) i18n.Arg {
	setup := f.Session().Setup()
	friend, _ := match.FriendSeat(setup)
	return i18n.Text("name", view.PlayerName(c, setup.Players[friend].Name))
}

// actions stand in for undo and hints, which a match with a friend does not have.
func (f *friendPlay) actions(c *widget.Context) board.Bar {
	if f.isLive() {
		return f.liveActions(c)
	}
	return f.messageActions(c)
}

func (f *friendPlay) act(c *widget.Context, name string) {
	if f.Director.Sound.Play(sound.Tap, 0); f.isLive() {
		f.actLive(name)
	} else {
		f.actByMessage(c, name)
	}
}

func (f *friendPlay) offerMenu(c *widget.Context) {
	if f.isLive() {
		f.offerLiveMenu(c)
	} else {
		f.offerWatch(c)
	}
	if f.side.Watching() {
		return
	}
	// A friend who is there is owed a resignation.
	if f.offerResign(c, !f.side.Match().Over()); f.table.Over() || f.side.Status().FriendHere() || !f.Director.Commands.Item(c, command.Forget, true) {
		return
	}
	cost := i18n.Msg("It counts as neither a win nor a loss. A code from your friend brings it back.")
	if f.isLive() {
		cost = i18n.Msg("It counts as neither a win nor a loss. You give up your seat, and your friend is not told.")
	}
	f.Director.Ask(i18n.Msg("Forget this match?"), cost,
		screen.Answer{Name: "keep", Label: "Keep it"},
		screen.Answer{Name: "forget it", Label: "Forget it", Do: func() {
			f.mode = f.freePlay // so that closing says nothing of a live match
			f.side.Forget()
			f.Director.Pop()
		}})
}

// tip does not tell a watcher how to move.
func (f *friendPlay) tip(c *widget.Context) string {
	if f.side.Watching() {
		return c.T("Both seats are taken, so you are watching.")
	}
	return f.freePlay.tip(c)
}

func (f *friendPlay) news(c *widget.Context) string { return cmp.Or(f.liveNews(c), f.messageNews(c)) }

func (f *friendPlay) choices(leave choice) [3]choice {
	again := choice{rematch.name, rematch.label, func(s *Screen, c *widget.Context) { s.friend().rematch(c) }}
	switch status := f.side.Status(); {
	case f.side.Watching():
		return [3]choice{reviewGame, leave}
	case !f.isLive() && f.side.Match().MineLast():
		return [3]choice{{"share result", f.copyLabel(), shareResult.do}, again, reviewGame}
	case f.isLive() && status.Offered():
		again.do = nil
	case f.isLive() && !f.canOfferRematch():
		return [3]choice{reviewGame, leave}
	}
	return [3]choice{again, reviewGame, leave}
}

func (f *friendPlay) rematch(c *widget.Context) {
	switch {
	case f.isLive():
		f.offer(match.Rematch)
	case f.table.Over() && f.table.Touched() && f.side.Match().MineLast() && !f.side.Sent():
		f.Director.Refuse(i18n.Msg("Copy the code and send it first, or your friend will not see how the match ended."))
	default:
		f.again(c)
	}
}
