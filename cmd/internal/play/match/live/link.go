// Package live is a player's link to a room, which is on a server or, in a direct match, in the host's own program.
//
// The room's log holds. An act of the player's is shown at once and kept in the store until the room has
// confirmed it, and a link that drops is made again.
package live

import (
	"context"
	"encoding/hex"
	"strings"
	"sync"

	"tetrad/cmd/internal/play/match"
	"tetrad/cmd/internal/play/match/protocol"
	"tetrad/cmd/internal/play/match/room"
	"tetrad/cmd/internal/store"
	"tetrad/game"
	"tetrad/lattice/usererr"
)

var (
	errStale  = usererr.New("the position has changed")
	errNotNow = usererr.New("that cannot be offered now")
)

// Options say how a link is run.
type Options struct {
	// Files is where its ticket is kept.
	Files *store.Store
	// Dial reaches a server, and Network, which a browser lacks, another copy of the program.
	Dial    match.Dialer
	Network match.Network
	// Listen is where a direct host listens: HOST, :PORT, both or neither. The default is its address on the home network.
	Listen string
	// Wake is called, from any goroutine, when there is a new Status. It must not block.
	Wake func()
	// Slot, if not empty, is the name of a host's ticket in place of the match's own.
	Slot string
	// Robot keeps the match out of the player's list.
	Robot bool
}

// Link is one visitor's side of a room. Only Wait waits for the disk or the network.
type Link struct {
	options Options
	ctx     context.Context
	cancel  context.CancelFunc
	work    sync.WaitGroup
	// errand says that the link only brings its ticket up to date, with nobody looking.
	errand bool
	// retry holds a signal when a link that is lost should try at once.
	retry chan struct{}
	// firstTry is closed by tried, once the room has answered or failed to.
	firstTry chan struct{}
	tried    func()

	mu     sync.Mutex
	ticket ticket
	// stored is the ticket as it was last read or written.
	stored []byte
	status Status
	// confirmed is the match as the room has it.
	confirmed *match.Match
	// phrases counts those that the room has told of, or is negative until it has told anything.
	phrases int
	// spoken counts the player's since the last act.
	spoken int
	// current is the connection to the room, if there is one.
	current *connection
	// hall and listeners are a direct host's.
	hall      *room.Hall
	listeners []match.Listener
}

func newLink(t ticket, options Options) *Link {
	l := &Link{options: options, ticket: t, retry: make(chan struct{}, 1), firstTry: make(chan struct{}), phrases: -1}
	l.tried = sync.OnceFunc(func() { close(l.firstTry) })
	l.ctx, l.cancel = context.WithCancel(context.Background())
	return l
}

// Status returns how the link and its match stand.
func (l *Link) Status() Status {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.status
}

// Hosting reports whether the room is in this program.
func (l *Link) Hosting() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.ticket.Hosting != nil
}

// Invitation returns the invitation to this match.
func (l *Link) Invitation() Invitation {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.ticket.Invitation
}

// SeatLink returns the private link that gives the player's seat on a server to whoever opens it.
func (l *Link) SeatLink() Invitation {
	l.mu.Lock()
	defer l.mu.Unlock()
	inv := l.ticket.Invitation
	inv.Seat, inv.Creator = l.ticket.Secret, strings.HasPrefix(l.ticket.Slot, hostSlot)
	return inv
}

// Sit asks for the open seat, under a name that may be empty. Whoever comes too late stays a watcher.
func (l *Link) Sit(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ticket.Secret != nil {
		return
	}
	l.ticket.Secret, l.ticket.Name = randomBytes(secretSize), protocol.CleanName(name)
	if other := readTicket(l.ticket.Slot, l.options); other != nil { // another window has asked already
		l.ticket.Secret = other.ticket.Secret
	}
	l.status.Sitting = true
	l.publish()
	l.sendSit()
}

func (l *Link) sendSit() {
	l.current.send(protocol.Request{Type: protocol.Sit, Secret: hex.EncodeToString(l.ticket.Secret), Name: l.ticket.Name})
}

// Play makes this side's move, unless the match has gone on from the one that the player saw.
// If the link is lost, the move is sent once it is back. Resigning while a seat is open withdraws the invitation.
func (l *Link) Play(seen *match.Match, move game.Move) error {
	return l.change(seen, func() error {
		next, err := seen.Play(move)
		if err != nil {
			return err
		}
		if l.status.Open && move != game.Resign {
			return match.ErrNotYourTurn
		}
		act := next.Log()[len(seen.Log())]
		l.current.send(protocol.Request{Type: protocol.Act, At: len(seen.Log()), Act: act})
		l.ticket.Unsent = append(l.ticket.Unsent, act)
		l.status.Match, l.status.Unsent, l.status.Offers = next, len(l.ticket.Unsent), match.Offers{}
		return nil
	})
}

// Offer makes this side's offer, unless the match has gone on from the one that the player saw. It needs a connection.
func (l *Link) Offer(seen *match.Match, offer match.Act) error {
	return l.change(seen, func() error {
		s := &l.status
		if s.State != Linked || s.Mine != "" || !seen.CanOffer(offer) && (offer != match.Refusal || !s.Asked()) {
			return errNotNow
		}
		s.Mine = offer
		l.current.send(protocol.Request{Type: protocol.Offer, At: len(seen.Log()), Act: offer})
		return nil
	})
}

func (l *Link) change(seen *match.Match, change func() error) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.ctx.Err() != nil || !l.status.Seated || seen != l.status.Match {
		return errStale
	}
	err := change()
	if err == nil {
		l.publish()
	}
	return err
}

// Say sends a phrase, which comes back in the Status once the room has it. It reports false if
// the player has said as much as is allowed between two acts.
func (l *Link) Say(phrase protocol.Phrase) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.spoken++; l.spoken > protocol.MaxPhrases {
		return false
	}
	l.current.send(protocol.Request{Type: protocol.Say, Phrase: phrase})
	return true
}

// Check finds out soon whether the room is still there, as after the device has slept.
func (l *Link) Check() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.current.send(protocol.Request{Type: protocol.Ping})
	select {
	case l.retry <- struct{}{}:
	default:
	}
}

// MarkSeen notes that the player has seen how the round ended, so that no list asks for that.
func (l *Link) MarkSeen() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.status.Seated && l.confirmed.Over() && l.ticket.SeenAt != len(l.confirmed.Log()) {
		l.ticket.SeenAt = len(l.confirmed.Log())
		l.publish()
	}
}

// publish passes a change on to the store and the screen. The caller holds the lock.
func (l *Link) publish() {
	l.keepTicket()
	l.options.Wake()
}

// Close hangs up, and stops listening. The status changes no more, and the match can be resumed.
func (l *Link) Close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stop()
}

// Discard is Close for good: the match is over, or goes on by message.
func (l *Link) Discard() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stop()
	l.dropTicket()
}

func (l *Link) dropTicket() {
	if l.ticket.Secret != nil {
		l.ticket.Secret, l.stored = nil, nil
		l.options.Files.KeepTicket(l.ticket.Slot, nil)
		l.options.Wake()
	}
}

// Wait returns once a closed link has hung up.
func (l *Link) Wait() { l.work.Wait() }

func (l *Link) stop() {
	l.cancel()
	for _, listener := range l.listeners {
		listener.Close()
	}
}
