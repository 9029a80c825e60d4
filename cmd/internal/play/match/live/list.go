package live

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"tetrad/cmd/internal/store"
	"tetrad/game/align"
)

// Standing says what a match waits for.
type Standing string

// The standings that a list shows.
const (
	MyTurn Standing = "my-turn"
	// Ended: the player has yet to see the end.
	Ended Standing = "ended"
	// Unsent: the room has yet to confirm the player's move.
	Unsent Standing = "unsent"
	// Gone: the room is no more.
	Gone      Standing = "gone"
	TheirTurn Standing = "their-turn"
	// Invited: the other seat is open.
	Invited Standing = "invited"
	// Rematch: the player has offered one.
	Rematch Standing = "rematch"
)

// The standings of a ticket that no list shows.
const (
	// Withdrawn: the room has yet to hear that the player has taken the invitation back.
	Withdrawn Standing = "withdrawn"
	done      Standing = "done"
)

// Calls reports whether the match waits for the player.
func (s Standing) Calls() bool { return s == MyTurn || s == Ended }

// Listed is a match as a list shows it.
type Listed struct {
	// ID is that of its present round.
	ID       string   `json:"id"`
	Standing Standing `json:"standing"`
	Moves    int      `json:"moves"`
	// When is the time of the last change.
	When time.Time `json:"when,omitzero"`
	store.Summary

	// Site is the server's, and Direct says that there is a room but no server. A match by message has neither.
	Site   string `json:"-"`
	Direct bool   `json:"-"`
	slot   string
}

// Created reports whether the match is one that the player has created.
func (l Listed) Created() bool { return strings.HasPrefix(l.slot, hostSlot) }

// listed describes the match of a link that has a seat. The caller holds the lock.
func (l *Link) listed() Listed {
	listed, m := l.ticket.Listed, l.status.Match
	if listed.ID == "" {
		listed.Board = store.BoardOf(m.Setup(), align.Start)
	}
	listed.Summary, listed.Standing = store.Summarise(listed.Board, m.Session()), l.standing()
	listed.ID, listed.Moves = m.Session().Setup().ID, m.Session().Played()
	return listed
}

func (l *Link) standing() Standing {
	switch s := l.status; {
	case s.Open && s.Unsent > 0:
		return Withdrawn
	case s.Open:
		return Invited
	case s.Match.Over() && s.Unsent == 0 && l.ticket.SeenAt != len(s.Match.Log()):
		return Ended
	case errors.Is(s.Err, ErrGone) && s.Match.Over() && s.Unsent == 0:
		return done
	case errors.Is(s.Err, ErrGone):
		return Gone
	case s.Unsent > 0 && (l.hall == nil || s.Match.Over()): // a host's own room has a move at once
		return Unsent
	case s.Match.MyTurn():
		return MyTurn
	case !s.Match.Over():
		return TheirTurn
	case s.Offered():
		return Rematch
	default:
		return done
	}
}

func playersTickets(files *store.Store) (tickets []ticket) {
	for _, data := range files.Tickets() {
		if t, ok := parseTicket(data); ok && !t.Robot {
			tickets = append(tickets, t)
		}
	}
	return tickets
}

// List returns the player's open matches in rooms, in the order of Compare.
func List(files *store.Store) (list []Listed) {
	for _, t := range playersTickets(files) {
		m := t.Listed
		if m.Standing != done && m.Standing != Withdrawn && len(m.Names) == 2 && len(m.Scores) == 2 && m.Seat >= 1 && m.Seat <= 2 {
			m.Site, m.Direct, m.slot = t.Invitation.Site, t.Invitation.Direct(), t.Slot
			list = append(list, m)
		}
	}
	slices.SortFunc(list, Compare)
	return list
}

// Find returns the match that a link or a stored game belongs to, if the player has a seat in it.
func Find(files *store.Store, id string) (Listed, bool) {
	host, guest := slots(id)
	for _, slot := range []string{host, guest} {
		data, _ := files.Ticket(slot)
		if t, ok := parseTicket(data); ok {
			t.Listed.Site, t.Listed.Direct, t.Listed.slot = t.Invitation.Site, t.Invitation.Direct(), slot
			return t.Listed, true
		}
	}
	return Listed{}, false
}

// Compare puts the matches that wait for the player first, and otherwise the latest.
func Compare(a, b Listed) int {
	switch {
	case a.Standing.Calls() == b.Standing.Calls():
		return cmp.Or(b.When.Compare(a.When), cmp.Compare(a.ID, b.ID))
	case a.Standing.Calls():
		return -1
	default:
		return 1
	}
}

// keptAfterEnd is how long a seat is kept for a rematch, once the player has seen the end.
const keptAfterEnd = 3 * 24 * time.Hour

// Refresh brings the tickets of the player's open matches on servers up to date, and delivers what is unsent in them.
// It waits for the network. The friend does not see the player come and go.
func Refresh(ctx context.Context, options Options) {
	unreachable := map[string]bool{}
	for _, t := range playersTickets(options.Files) {
		switch standing := t.Listed.Standing; {
		case (standing == done || standing == Rematch) && time.Since(t.Listed.When) > keptAfterEnd:
			options.Files.KeepTicket(t.Slot, nil)
			options.Wake()
		case standing == done || standing == Ended || t.Invitation.Direct() || unreachable[t.Invitation.Site] || ctx.Err() != nil:
		default:
			if l := readTicket(t.Slot, options); l != nil {
				unreachable[t.Invitation.Site] = errors.Is(l.runErrand(ctx).Err, ErrNoServer)
			}
		}
	}
}

// runErrand makes one connection with a link that has not been started, closes it, and returns how it then stood.
func (l *Link) runErrand(ctx context.Context) Status {
	defer l.Wait()
	defer l.Close()
	wake, before := l.options.Wake, l.stored
	l.errand, l.options.Wake = true, func() {}
	if err := l.connect(ctx); err != nil {
		l.dropped(err)
	}
	if !bytes.Equal(l.stored, before) { // so that a screen at rest stays so
		wake()
	}
	return l.Status()
}
