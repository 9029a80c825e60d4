package live

import (
	"slices"
	"strconv"
	"strings"

	"tetrad/cmd/internal/play/match"
	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice/usererr"
)

// Game names the one game that is played live.
const Game = "align"

// Offer is what one side proposes in a position, or answers to the other's proposal.
type Offer string

// The offers. A side has one in each position and cannot withdraw it, so an answer never crosses a change of mind.
const (
	noOffer Offer = ""
	// undoOne takes back the last move, and undoTwo the one before it as well.
	undoOne Offer = "undo 1"
	undoTwo Offer = "undo 2"
	// Rematch begins the next match, with the seats changed.
	Rematch Offer = "rematch"
	// Refusal turns the other side's offer down.
	Refusal Offer = "no"
)

var (
	errNotYourTurn = usererr.New("it is the other player's turn")
	errNotAgreed   = usererr.New("both players must agree to that")
	errNotNow      = usererr.New("that cannot be offered now")
)

// state is one side's copy of a run of matches: the first set-up, and a log of acts that only
// ever grows. An act is a move, or an offer that both have made. Only the seat to move adds to
// the log, so the two copies never conflict: one is at most longer than the other.
type state struct {
	first game.Record
	log   []string

	session *game.Session
	// round counts the rematches.
	round int
	// mine and theirs are the offers in the present position.
	mine, theirs Offer
}

// newMatch replays a log. The set-up has the other player's seat marked Elsewhere.
func newMatch(first game.Record, log []string) (*state, error) {
	if first.Game != Game {
		return nil, usererr.New("only %s is played live, not %.40q", Game, first.Game)
	}
	if _, ok := match.FriendSeat(first); !ok {
		return nil, usererr.New("a live match has one player here and one elsewhere")
	}
	session, err := game.Open(align.Start, first)
	if err != nil {
		return nil, err
	}
	m := &state{first: session.Setup(), session: session}
	for _, act := range log {
		if err := m.apply(act); err != nil {
			return nil, err
		}
	}
	return m, nil
}

// terms returns what of a set-up belongs to a live match: the rules, and two people.
func terms(setup game.Record, id string) game.Record {
	agreed := game.Record{
		Format: setup.Format, Game: setup.Game, ID: id, Seed: setup.Seed, Lattice: setup.Lattice, Target: setup.Target, Opening: setup.Opening,
	}
	for _, p := range setup.Players {
		agreed.Players = append(agreed.Players, game.Player{Name: p.Name, Elsewhere: p.Elsewhere, Target: p.Target, Colour: p.Colour})
	}
	return agreed
}

// myTurn reports whether this side is the one that may add to the log, which after the end one still is.
func (m *state) myTurn() bool { return !m.session.Setup().Players[m.session.State().Turn()].Elsewhere }

// possible reports whether the present position allows an offer.
func (m *state) possible(offer Offer) bool {
	switch over, played := m.session.Over(), m.session.Played(); offer {
	case undoOne:
		return !over && played >= 1
	case undoTwo:
		return !over && played >= 2
	case Rematch:
		return over
	default:
		return offer == Refusal
	}
}

// undo returns the offer that takes back this side's last move.
func (m *state) undo() Offer {
	if m.myTurn() {
		return undoTwo
	}
	return undoOne
}

// apply checks an act by the rules, whoever made it, and adds it to the log.
func (m *state) apply(act string) error {
	switch offer := Offer(act); {
	case offer == Refusal || !m.possible(offer):
		if _, err := m.session.Play(game.Move(act)); err != nil {
			return usererr.New("move %d, %.40q: %w", m.session.Played()+1, act, err)
		}
	case offer == Rematch:
		if err := m.rematch(); err != nil {
			return err
		}
	case offer == undoTwo:
		m.session.Undo()
		m.session.Undo()
	default:
		m.session.Undo()
	}
	m.log, m.mine, m.theirs = append(m.log, act), noOffer, noOffer
	return nil
}

func (m *state) rematch() error {
	next := m.session.Setup().Restarted()
	next.ID, next.Players = m.first.ID+"-"+strconv.Itoa(m.round+2), slices.Clone(next.Players)
	if winner := m.session.Outcome().Winner; winner > 0 {
		next.Players[winner-1].Wins++
	}
	slices.Reverse(next.Players)
	session, err := game.Open(align.Start, next)
	if err == nil {
		m.session, m.round = session, m.round+1
	}
	return err
}

// seriesOf returns the ID of the first match in a run, given that of any.
func seriesOf(id string) string {
	first, _, _ := strings.Cut(id, "-")
	return first
}

// add makes an act of this side's or of the other's.
func (m *state) add(act string, mine bool) error {
	switch {
	case mine != m.myTurn():
		return usererr.New("%.40q: %w", act, errNotYourTurn)
	case m.possible(Offer(act)) && (Offer(act) != m.mine || mine && m.theirs != m.mine):
		return usererr.New("%.40q: %w", act, errNotAgreed)
	default:
		return m.apply(act)
	}
}

// offer makes this side's offer in the present position.
func (m *state) offer(offer Offer) error {
	if m.mine != noOffer || !m.possible(offer) {
		return errNotNow
	}
	m.mine = offer
	return m.settle()
}

// settle carries out an offer that both have made, if that falls to this side.
func (m *state) settle() error {
	if m.mine == noOffer || m.mine == Refusal || m.mine != m.theirs || !m.myTurn() {
		return nil
	}
	return m.add(string(m.mine), true)
}

// receive takes in what the other side says of its copy.
func (m *state) receive(u update) error {
	switch {
	case u.Act != "" && u.At == len(m.log)+1:
		if err := m.add(u.Act, false); err != nil {
			return err
		}
	case u.At < 0 || u.At > len(m.log) || u.Act != "" && (u.At == 0 || m.log[u.At-1] != u.Act):
		return usererr.New("the moves are not those of this match")
	}
	if u.At < len(m.log) || u.Offer == noOffer {
		return nil // an offer ends with its position
	}
	if !m.possible(u.Offer) || m.theirs != noOffer && m.theirs != u.Offer {
		return usererr.New("%.40q: %w", u.Offer, errNotNow)
	}
	m.theirs = u.Offer
	return m.settle()
}
