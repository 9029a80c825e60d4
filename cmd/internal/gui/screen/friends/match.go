package friends

import (
	"tetrad/cmd/internal/format/sharecode"
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/distant"
	"tetrad/game"
	"tetrad/render/scene"
)

// receiveMatch takes in a checked record of a match with a friend. It reports false for one that the player
// neither has nor can join.
func receiveMatch(d *screen.Director, g catalog.Game, session *game.Session, shared sharecode.Shared) (bool, error) {
	sent := session.Record()
	friend, ok := match.FriendSeat(sent)
	if !ok || sent.ID == "" {
		return false, nil
	}
	sent = match.Named(sent, 1-friend, shared.From)
	if stored, known := d.Store.Find(g.Name, sent.ID); known {
		if _, ok := match.FriendSeat(stored); !ok {
			return false, nil
		}
		news, err := merge(d, g, stored, sent)
		if err == nil && news != distant.Moved {
			d.Refuse(unchanged(news))
		}
		return true, err
	}
	seat, sure := match.GuessSeat(sent, d.Settings.Name, shared.Followed)
	switch {
	case !shared.Coded: // a record is the player's own copy
		return true, join(d, g, sent, 1-friend)
	case sure:
		return true, join(d, g, sent, seat)
	case session.Over():
		return false, nil
	default:
		if _, asking := d.Top().(*sideChooser); asking { // the same message again, most likely
			d.Pop()
		}
		d.Push(&sideChooser{d: d, game: g, sent: sent})
		return true, nil
	}
}

// merge shows the player's copy of a match, and then what a sent one adds. A match that is on show keeps its view.
func merge(d *screen.Director, g catalog.Game, own, sent game.Record) (distant.News, error) {
	d.DismissAll()
	s, shown := d.Top().(*play.Screen)
	if !shown || s.Session().Setup().ID != own.ID {
		session, err := game.Open(g.Rules, own)
		if err != nil {
			return 0, err
		}
		s = play.Resume(d, g, session)
		d.OverHome(s)
	}
	return s.Receive(sent)
}

// join takes a seat in a match of which the player has no copy.
func join(d *screen.Director, g catalog.Game, sent game.Record, seat int) error {
	own := match.Named(match.Seated(sent, seat), seat, d.Settings.Name)
	if m, err := match.Of(own); err == nil && len(own.Moves) > 0 && !m.MineLast() {
		own.Moves = own.Moves[:len(own.Moves)-1] // so that the friend's move is seen being made
	}
	_, err := merge(d, g, own, sent)
	return err
}

// unchanged says why a code has changed nothing.
func unchanged(news distant.News) i18n.Message {
	switch news {
	case distant.Own:
		return i18n.Msg("That is your own code. Send it to your friend, and paste their reply.")
	case distant.Unseen:
		return i18n.Msg("That code lacks your last move. Send your friend your code, and paste their reply.")
	case distant.Old:
		return i18n.Msg("That code is from earlier in the match. Look for your friend's latest message.")
	case distant.Diverged:
		return i18n.Msg("That code does not follow from your match, and is kept apart in History. To go on from it, forget your match and paste it again.")
	case distant.Needless:
		return i18n.Msg("You are connected, so this match needs no codes.")
	default:
		return i18n.Msg("You have that move already. Nothing has changed.")
	}
}

// sideChooser asks whose a code is, where the player has no copy of its match and the names do not tell.
type sideChooser struct {
	d    *screen.Director
	game catalog.Game
	sent game.Record
	// next, if not nil, goes on with the other codes of the message.
	next func()
}

func (*sideChooser) Enter() {}
func (*sideChooser) Leave() {}

func (s *sideChooser) Frame(c *widget.Context) {
	const width = 520
	receiver, _ := match.FriendSeat(s.sent)
	name := func(seat int) i18n.Arg {
		return i18n.Text("name", view.PlayerName(c, s.sent.Players[seat].Name))
	}
	var pressed string
	c.Sheet(c.T("Which side is yours?"), width, func(column *scene.Rect) {
		for _, b := range []widget.Button{
			{Name: "receiver", Label: c.T("{name}: my friend sent this code", name(receiver)), Primary: true},
			{Name: "sender", Label: c.T("{name}: this is my own code", name(1-receiver))},
			{Name: "neither", Label: c.T("Neither: only look at it")},
			{Name: "cancel", Label: c.T("Cancel"), Key: widget.Escape},
		} {
			pressed += c.Buttons(column, b)
		}
	})
	if !parts.ClickSound(s.d, pressed != "") {
		return
	}
	var err error
	switch s.d.Pop(); pressed {
	case "receiver":
		err = join(s.d, s.game, s.sent, receiver)
	case "sender":
		err = join(s.d, s.game, s.sent, 1-receiver)
	case "neither":
		err = Open(s.d, sharecode.Shared{Record: match.AsWatched(s.sent)})
	}
	if err != nil {
		s.d.Warn(cannotOpen(err))
	}
	if s.next != nil {
		s.next()
	}
}
