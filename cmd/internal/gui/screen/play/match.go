package play

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/distant"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/game"
	"tetrad/render/scene"
)

// friendMatch is the screen's part in a match with a friend. Its Side is nil in any other game.
type friendMatch struct {
	*distant.Side
	// heard is the link's status when the player was last told of it.
	heard live.Status
	// away says that the window is not the active one, so that another may be playing this match.
	away  bool
	claim claimText
}

// Live returns the screen of a match whose two sides have met. The link belongs to it from then on.
func Live(d *screen.Director, link *live.Link) (*Screen, error) {
	record := link.Status().Match.Record()
	stored, _ := d.Store.Find(record.Game, record.ID)
	record.Moves = stored.Moves // the rest come from the link, so that an end among them is recorded
	session, g, err := catalog.Open(record)
	if err != nil {
		return nil, err
	}
	s := Resume(d, g, session)
	s.friend.Attach(link)
	return s, nil
}

func (s *Screen) withFriend() bool { return s.friend.Side != nil }
func (s *Screen) isLive() bool     { return s.withFriend() && s.friend.Link() != nil }
func (s *Screen) byMessage() bool  { return s.withFriend() && s.friend.Link() == nil }

// seatFriend finds the friend at the table on show, if there is one.
func (s *Screen) seatFriend() {
	if !s.withFriend() || s.friend.Table() != s.table {
		s.friend = friendMatch{Side: distant.At(s.table, s.d.LinkOptions())}
	}
}

func (s *Screen) enterMatch() {
	if s.withFriend() {
		s.followMatch(s.friend.Enter(s.d.Settings.Name))
	}
}

// Close hangs up, which a screen that is only covered does not.
func (s *Screen) Close() {
	if s.withFriend() && s.friend.Close() {
		s.d.Notify(i18n.Msg("The live match waits until you open it again."))
	}
}

// followMatch shows what a step of the match has led to.
func (s *Screen) followMatch(err error) {
	if err != nil {
		s.d.Warn(i18n.Msg("This game cannot be opened: {error}", i18n.Err("error", err)))
	}
	if next := s.friend.Table(); next != s.table {
		if next.Session().Setup().ID != s.Session().Setup().ID {
			s.d.Sound.Play(sound.Shuffle, 0)
		}
		s.sitAt(next)
	}
}

// updateMatch takes in what the friend, or another window, has done.
func (s *Screen) updateMatch(c *widget.Context) {
	if !s.withFriend() {
		return
	}
	if s.friend.away && c.Active {
		s.followMatch(s.friend.Reload())
	}
	s.friend.away = !c.Active
	s.followMatch(s.friend.Update())
	s.announceLink(c)
}

// play makes the move of a person at this screen.
func (s *Screen) play(move game.Move) error {
	if !s.withFriend() {
		return s.table.Play(move)
	}
	defer s.followMatch(nil)
	return s.friend.Play(move)
}

// friendName is the placeholder {name}, for the person elsewhere.
func (s *Screen) friendName(c *widget.Context) i18n.Arg {
	setup := s.Session().Setup()
	friend, _ := match.FriendSeat(setup)
	return i18n.Text("name", view.PlayerName(c, setup.Players[friend].Name))
}

// frameMatchActions stands in for undo and hints, which a match with a friend does not have. It reports
// whether it has used the lower place too, which is otherwise that of New game.
func (s *Screen) frameMatchActions(c *widget.Context, upper, lower scene.Rect) bool {
	if s.isLive() {
		s.frameLink(c, upper)
		s.frameOffer(c, lower)
		return true
	}
	return s.frameMessages(c, upper, lower)
}

// matchNews returns what the player should know of the match, if anything.
func (s *Screen) matchNews(c *widget.Context) string {
	if !s.withFriend() {
		return ""
	}
	return cmp.Or(s.liveNews(c), s.messageNews(c))
}

// matchChoices are those of the banner. A live rematch needs the friend to be there.
func (s *Screen) matchChoices(leave choice) [3]choice {
	switch {
	case s.isLive() && s.friend.Status().State != live.Linked:
		return [3]choice{reviewGame, leave}
	case s.byMessage() && s.friend.Match().MineLast():
		return [3]choice{sendLastMove, rematch, reviewGame}
	default:
		return [3]choice{rematch, reviewGame, leave}
	}
}

func (s *Screen) frameForget(c *widget.Context) {
	content := c.Dialog(c.T("Forget this match?"), 460, 200)
	buttons := content.CutBottom(widget.RowHeight)
	c.Paragraph(content, c.T("It counts as neither a win nor a loss. A code from your friend brings it back."), widget.Body, c.Theme.Muted)
	if c.Button(buttons.Column(0, 2, widget.Gap), widget.Button{Name: "keep", Label: c.T("Keep it"), Key: widget.Escape, Primary: true}) {
		s.open(c, noOverlay)
	}
	if c.Button(buttons.Column(1, 2, widget.Gap), widget.Button{Name: "forget it", Label: c.T("Forget it")}) {
		side := s.friend.Side
		s.friend = friendMatch{}
		side.Forget()
		s.d.Pop()
	}
}
