// Package align holds the rules of Align: two players take the spheres of a
// lattice in turn, and score a link for each gap in a long enough row of their own.
package align

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"tetrad/game"
	"tetrad/game/internal/keys"
	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

// SwapOpening is the Record.Opening in which the second move may be Swap.
const SwapOpening = "swap"

// Rungs is the number of computer opponents on the ladder. They are counted from 1, the weakest.
const Rungs = 8

const (
	plainOpening   = "plain"
	defaultLattice = "cube-5"
	defaultTarget  = 20
)

// colourNames are the players' default names, by colour.
var colourNames = [...]string{1: "Amber", 2: "Sky"}

// IsColourName reports whether a name is only that of a colour, as a player who gives none has.
func IsColourName(name string) bool { return name == colourNames[1] || name == colourNames[2] }

// Defaults returns the options of a new match: first to 20 on cube-5.
func Defaults() game.Record {
	// Were the built-in board unreadable, Start would try it again and say why.
	board, _ := lattice.Builtin(defaultLattice)
	return game.Record{Format: game.Format, Game: "align", Lattice: board, Target: defaultTarget}
}

// Start is the game.Rules of Align. It fills in the lattice and both players.
func Start(record game.Record) (game.State, game.Record, error) {
	record, err := complete(record)
	if err != nil {
		return nil, game.Record{}, err
	}
	board := record.Lattice
	if len(board.Lines()) == 0 {
		return nil, game.Record{}, usererr.New("nobody could score on the board %.40q: it has no line of %d spheres in a row",
			board.Name(), board.Align())
	}
	state := newState(optionsOf(record))
	if record.Challenge == nil {
		return state, record, nil
	}
	if state, record.Challenge, err = state.pose(*record.Challenge); err != nil {
		return nil, game.Record{}, usererr.New("challenge: %w", err)
	}
	return state, record, nil
}

// options are the keys of a normalised record that the rules play by.
type options struct {
	board *lattice.Lattice
	// target is the match's, and targets each seat's after any handicap.
	target        int
	targets       [seats]int
	swap, follows bool
}

func optionsOf(r game.Record) options {
	o := options{board: r.Lattice, target: r.Target, swap: r.Opening == SwapOpening, follows: r.Rule == FollowRule}
	for seat, player := range r.Players {
		o.targets[seat] = cmp.Or(player.Target, r.Target)
	}
	return o
}

// newState returns the empty board.
func newState(o options) *State {
	board := o.board
	none := newCellSet(board.Len())
	s := &State{board: board, target: o.target, targets: o.targets, swapOpening: o.swap, follows: o.follows, spheres: [seats]cellSet{none, none}}
	for _, line := range board.Lines() {
		s.live += len(line) - board.Align() + 1
	}
	return s
}

func complete(record game.Record) (game.Record, error) {
	if err := keys.Only(record, "align", "lattice", "target", "players", "opening", "rule", "challenge", "clock"); err != nil {
		return record, err
	}
	if record.Target < 0 {
		return record, usererr.New("the target is %d; it must be a number of points, or 0 for none", record.Target)
	}
	var err error
	if record.Opening, err = keys.Word("opening", record.Opening, plainOpening, SwapOpening); err != nil {
		return record, err
	}
	if record.Opening == plainOpening {
		record.Opening = "" // so that the record keeps format 1
	}
	if record.Rule, err = keys.Word("rule", record.Rule, FreeRule, FollowRule); err != nil {
		return record, err
	}
	if record.Rule == FreeRule {
		record.Rule = ""
	}
	if record.Players, err = seatPlayers(record.Players); err != nil {
		return record, err
	}
	if record.Lattice == nil {
		record.Lattice, err = lattice.Builtin(defaultLattice)
	}
	return record, err
}

// seatPlayers returns two players, each with a name and a colour of their own.
func seatPlayers(given []game.Player) ([]game.Player, error) {
	players := make([]game.Player, seats)
	if copy(players, given) < len(given) {
		return nil, usererr.New("align has two players, not %d", len(given))
	}
	for seat, player := range players {
		if err := checkPlayer(player); err != nil {
			return nil, usererr.New("player %d: %w", seat+1, err)
		}
	}
	first, second := &players[0], &players[1]
	first.Colour = cmp.Or(first.Colour, otherColour(second.Colour))
	second.Colour = cmp.Or(second.Colour, otherColour(first.Colour))
	if first.Colour == second.Colour {
		return nil, usererr.New("both players have colour %d; one must have 1 and the other 2", first.Colour)
	}
	for seat, player := range players {
		players[seat].Name = cmp.Or(strings.TrimSpace(player.Name), colourNames[player.Colour])
	}
	return players, nil
}

func checkPlayer(player game.Player) error {
	switch length := utf8.RuneCountInString(player.Name); {
	case length > game.MaxPlayerName:
		return usererr.New("the name has %d characters; the limit is %d", length, game.MaxPlayerName)
	case player.Colour < 0 || player.Colour >= len(colourNames):
		return usererr.New("the colour is %d; it must be 1 (amber) or 2 (sky)", player.Colour)
	case player.Wins < 0:
		return usererr.New("the number of wins is negative")
	case player.Target < 0:
		return usererr.New("the target is %d; it must be a number of points, or 0 for the match's", player.Target)
	case player.Rung < 0 || player.Rung > Rungs:
		return usererr.New("the rung is %d; the ladder goes from 1 to %d", player.Rung, Rungs)
	}
	return nil
}

func otherColour(colour int) int {
	if colour == 1 {
		return 2
	}
	return 1
}
