package live

import (
	"time"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/lattice/usererr"
)

// State says how a link stands.
type State uint8

// The states of a link.
const (
	// Opening: it makes its first try.
	Opening State = iota
	// Linked: it is in the room, where the friend may or may not be.
	Linked
	// Lost: the room cannot be reached. The link goes on trying.
	Lost
	// Failed: the link has stopped, and takes no more moves.
	Failed
)

// The causes of a link that is lost or has failed.
var (
	ErrUnreachable = usererr.New("the host cannot be reached")
	ErrNoServer    = usererr.New("the server cannot be reached")
	ErrTaken       = usererr.New("both seats belong to others")
	ErrGone        = usererr.New("there is no such match: it was withdrawn, or has expired")
	ErrVersion     = usererr.New("the other side has another version of live play; both need the same version of Tetrad")
	ErrBroken      = usererr.New("the other side broke the rules")
	ErrRefused     = usererr.New("the server refuses")
)

// Status is a link at one moment. Two are equal if nothing has happened between them.
type Status struct {
	State State
	// Err says why the link has failed or, if that is known, why it is lost.
	Err error
	// Match is nil until the set-up is known. It includes what is Unsent. For a watcher, both its seats are elsewhere.
	Match *match.Match
	// Marks says that threats are shown, to both.
	Marks bool
	// Creating says that the room is not yet known to exist.
	Creating bool
	// Seated says that the player has a seat, Sitting that they have asked for it, and Open that one is still to be taken.
	Seated, Sitting, Open bool
	// OpenSeat is that one, counted from 0.
	OpenSeat int
	// Unsent counts the player's acts that the room has not confirmed.
	Unsent int
	// Present says, by seat, who is connected. It is false while the link is not.
	Present [2]bool
	match.Offers
	// Said is the latest phrase since the link was opened.
	Said  protocol.Said
	Clock Clock
	// Finished says that the player's match is over, and that the friend has no more need of this side.
	Finished bool
}

// Playing reports whether both seats are taken, and one of them is the player's.
func (s Status) Playing() bool { return s.Seated && !s.Open }

// FriendHere reports whether the player of the other seat is connected.
func (s Status) FriendHere() bool { return s.Seated && s.Present[s.friend()] }

func (s Status) friend() int {
	seat, _ := match.FriendSeat(s.Match.Session().Setup())
	return seat
}

// Clock is the room's, as it was last told.
type Clock struct {
	// Told is when that was, or zero if it has not been.
	Told time.Time
	// Running is the seat, 1 or 2, whose time is running out, or 0.
	Running int
	left    [2]time.Duration
}

// Left returns the time that a seat, counted from 0, has now.
func (c Clock) Left(seat int) time.Duration {
	if c.Running == seat+1 {
		return max(c.left[seat]-time.Since(c.Told), 0)
	}
	return c.left[seat]
}
