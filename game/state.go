// Package game holds what all of Tetrad's games share: states and the steps
// between them, the record, the session that plays it, and the puzzle board.
package game

import "tetrad/lattice/usererr"

// Move is a move in its game's notation, such as "2,2,2" or "left".
type Move string

// ErrOver is the error for a move, or a request for one, after a game's end.
var ErrOver = usererr.New("the game is over")

// Rules checks the set-up in a record and returns the opening state, together
// with the record normalised: it then holds the lattice or starting board and
// every option in force. Rules do not look at the record's moves.
type Rules func(Record) (State, Record, error)

// State is an immutable position. It owns its random generator, so playing the
// same move on it always has the same result.
type State interface {
	// Play returns the next state and the steps that lead there, or why the move is illegal.
	Play(Move) (State, []Step, error)
	// Moves lists the legal moves; there are none once the game is over.
	Moves() []Move
	// Over reports whether the rules have ended the game.
	Over() bool
	// Scores returns one number for each player.
	Scores() []int
	// Turn returns the seat to move, counted from 0.
	Turn() int
	// Outcome says how the game stands.
	Outcome() Outcome
	// Progress says how far a challenge has got, and reports false in a game that is none. A decided challenge is Over.
	Progress() (Progress, bool)
	// Spell returns the one way in which records write a legal move.
	Spell(Move) Move
}

// Puzzle is a State of one player with pieces on a Board.
type Puzzle interface {
	State
	Board() *Board
	// Piece returns what stands on a cell of the board.
	Piece(cell int) Piece
	// Rows returns the board as a record writes it, top row first.
	Rows() []string
}
