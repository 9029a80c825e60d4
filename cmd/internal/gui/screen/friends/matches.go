package friends

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/invite"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/view/catalog"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/game/align"
)

// OpenMatch shows one of the player's matches over the screen on show.
func OpenMatch(d *screen.Director, m live.Listed) {
	if link, ok := live.Open(m, d.LinkOptions()); ok {
		if seat := link.SeatLink(); !seat.Direct() && GoesElsewhere(d, seat.Site, seat.String()) {
			link.Close()
		} else {
			d.Push(invite.Lobby(d, link))
		}
		return
	}
	record, ok := d.Store.Find(match.Game, m.ID)
	session, g, err := catalog.Open(record)
	if !ok || err != nil {
		d.Warn(i18n.Msg("This match cannot be read. Paste your friend's latest code to go on."))
		return
	}
	d.Push(play.Resume(d, g, session))
}

// Opponent returns what a list calls the friend in a match.
func Opponent(m live.Listed) i18n.Message {
	if name := m.MyNames()[1]; !align.IsColourName(name) {
		return i18n.Msg("{name}", i18n.Text("name", name))
	}
	return i18n.Msg("A friend")
}

// Standing says in a word or two what a match waits for.
func Standing(m live.Listed) i18n.Phrase {
	switch m.Standing {
	case live.MyTurn:
		return toPlay
	case live.Ended:
		return "See the result"
	case live.Unsent:
		return "Not sent yet"
	case live.Gone:
		return "match|Expired"
	case live.Invited:
		return "match|Invited"
	case live.Rematch:
		return "Rematch offered"
	default:
		if m.Direct { // the friend's moves come only while it is open
			return "match|Live"
		}
		return "Waiting"
	}
}
