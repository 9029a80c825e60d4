// Package match is a match with a friend at another screen: an ID, a set-up, two seats and a log of acts
// that only grows. However two copies of one meet, through a code, a link or the player's files, Merge
// decides what holds.
//
// Each side also keeps the match as an ordinary record, under its ID, with the other's seat marked Elsewhere.
package match

import (
	"slices"
	"strconv"
	"strings"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/lattice/usererr"
)

// Game names the one game that has matches.
const Game = "align"

// Act is an entry in a log: a move, or one of the acts that need both players' consent.
type Act string

// The acts that need consent. The seat to move adds them.
const (
	// UndoOne takes back the last move, and UndoTwo the one before it as well.
	UndoOne Act = "undo 1"
	UndoTwo Act = "undo 2"
	// Rematch begins the next round, with the seats changed.
	Rematch Act = "rematch"
)

// Match is one side's copy of a match. It is immutable, and the rules have checked every act in it.
type Match struct {
	first game.Record
	log   []Act
	// mine says of each act whether it is the act of the player at this screen.
	mine    []bool
	session *game.Session
	// earlier holds the finished rounds before the present one.
	earlier []game.Record
}

// New replays a log on a set-up, whose own moves are left aside. For a watcher, both seats are elsewhere.
func New(setup game.Record, log []Act) (*Match, error) {
	if setup.Game != Game {
		return nil, usererr.New("only %s is played live, not %.40q", Game, setup.Game)
	}
	if len(setup.Players) != 2 || setup.Challenge != nil || !slices.ContainsFunc(setup.Players, isElsewhere) {
		return nil, usererr.New("a live match has one player here and one elsewhere")
	}
	setup.Moves, setup.Redo = nil, nil
	session, err := game.Open(align.Start, setup)
	if err != nil {
		return nil, err
	}
	return (&Match{first: session.Setup(), session: session}).With(log...)
}

// Of returns the match in a record, whose log is its moves.
func Of(record game.Record) (*Match, error) { return New(record, LogOf(record)) }

// LogOf returns the moves of a record as a log.
func LogOf(record game.Record) []Act {
	log := make([]Act, len(record.Moves))
	for i, move := range record.Moves {
		log[i] = Act(move)
	}
	return log
}

// Setup returns the set-up of the first round.
func (m *Match) Setup() game.Record { return m.first }

// Log returns the acts, which are not to be changed.
func (m *Match) Log() []Act { return slices.Clip(m.log) }

// Round counts the rematches.
func (m *Match) Round() int { return len(m.earlier) }

// Earlier returns the finished rounds before the present one.
func (m *Match) Earlier() []game.Record { return m.earlier }

// Rounds counts the rematches in a log.
func Rounds(log []Act) (n int) {
	for _, act := range log {
		if act == Rematch {
			n++
		}
	}
	return n
}

// Session returns the present round, to be read and not changed.
func (m *Match) Session() *game.Session { return m.session }

// State returns the position.
func (m *Match) State() game.State { return m.session.State() }

// Over reports whether the present round has ended.
func (m *Match) Over() bool { return m.session.Over() }

// Record returns the present round, without the moves that were taken back.
func (m *Match) Record() game.Record {
	record := m.session.Record()
	record.Redo = nil
	return record
}

// MyTurn reports whether the player at this screen is to move.
func (m *Match) MyTurn() bool { return !m.Over() && m.isMine(m.State().Turn()) }

// MineLast reports whether the latest act is that of the player at this screen.
func (m *Match) MineLast() bool { return len(m.mine) > 0 && m.mine[len(m.mine)-1] }

// MyActs returns the acts of the player at this screen, from a place in the log on.
func (m *Match) MyActs(from int) (acts []Act) {
	for i, act := range m.log[from:] {
		if m.mine[from+i] {
			acts = append(acts, act)
		}
	}
	return acts
}

// MayAdd reports whether it falls to the player at this screen to add an act. That is the seat to move,
// even after the end, unless the other seat resigns.
func (m *Match) MayAdd(act Act) bool {
	state := m.State()
	if loser, ok := state.Spell(game.Move(act)).Forfeits(state.Turn()); ok {
		return m.isMine(loser)
	}
	return m.isMine(state.Turn())
}

func (m *Match) isMine(seat int) bool { return !m.session.Setup().Players[seat].Elsewhere }

// Play returns the match after a move of the player at this screen, who may resign on either's turn.
func (m *Match) Play(move game.Move) (*Match, error) {
	if turn := m.State().Turn(); move == game.Resign && !m.isMine(turn) {
		move = game.ResignFor(1 - turn)
	}
	if act := Act(move); !m.MayAdd(act) || m.CanOffer(act) {
		return nil, usererr.New("%.40q: %w", move, ErrNotYourTurn)
	}
	return m.With(Act(move))
}

// ErrNotYourTurn is the error for an act that falls to the other player.
var ErrNotYourTurn = usererr.New("it is the other player's turn")

// With returns the match after more acts, whoever has made them.
func (m *Match) With(acts ...Act) (*Match, error) {
	next := *m
	next.log, next.mine, next.session = slices.Clip(m.log), slices.Clip(m.mine), m.session.Clone()
	for _, act := range acts {
		next.log, next.mine = append(next.log, act), append(next.mine, next.MayAdd(act))
		if err := next.apply(act); err != nil {
			return nil, usererr.New("move %d, %.40q: %w", next.session.Played()+1, act, err)
		}
	}
	return &next, nil
}

func (m *Match) apply(act Act) (err error) {
	switch {
	case !m.CanOffer(act):
		_, err = m.session.Play(game.Move(act))
	case act == Rematch:
		m.earlier = append(slices.Clip(m.earlier), m.Record())
		m.session, err = game.Open(align.Start, m.nextRound())
	case act == UndoTwo:
		m.session.Undo()
		m.session.Undo()
	default:
		m.session.Undo()
	}
	return err
}

func (m *Match) nextRound() game.Record {
	next := m.session.Setup().Restarted()
	next.ID, next.Players = m.first.ID+"-"+strconv.Itoa(m.Round()+1), slices.Clone(next.Players)
	if winner := m.session.Outcome().Winner; winner > 0 {
		next.Players[winner-1].Wins++
	}
	slices.Reverse(next.Players)
	return next
}

// FirstID returns the ID of a match's first round, given that of any.
func FirstID(id string) string {
	first, _, _ := strings.Cut(id, "-")
	return first
}
