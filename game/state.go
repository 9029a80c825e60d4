// Package game holds what all of Tetrad's games share: states and the steps
// between them, the record, the session that plays it, and the puzzle board.
package game

import "tetrad/lattice/usererr"

// Move is a move in its game's notation, such as "2,2,2" or "left".
type Move string

// Resign is the move by which the seat to move gives up a game of two seats. No list of legal moves has it.
const Resign Move = "resign"

// ErrOver is the error for a move, or a request for one, after a game's end.
var ErrOver = usererr.New("the game is over")

// Rules checks the set-up in a record and returns the opening state, together
// with the record made whole: it then holds the lattice or starting board and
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
	// Details returns the facts that are particular to this game.
	Details() Details
}

// Speller is a State whose moves can be written in several ways.
type Speller interface {
	// Spell returns the one way in which records write a legal move.
	Spell(Move) Move
}

// Spell returns a move that is legal in a state as records write it.
func Spell(state State, move Move) Move {
	if speller, ok := state.(Speller); ok {
		return speller.Spell(move)
	}
	return move
}

// Puzzle is a State of one player with pieces on a Board.
type Puzzle interface {
	State
	Board() *Board
	// Piece returns what stands on a cell of the board.
	Piece(cell int) Piece
}

// Details are the parts of a Report that only some games have; the rest stay nil.
type Details struct {
	Winner    *int     `json:"winner,omitzero"`    // Align: 1 or 2; 0 during play and for a draw
	Board     []string `json:"board,omitzero"`     // puzzles: the rows, top first
	Remaining *int     `json:"remaining,omitzero"` // Drain: bricks left
	Waves     []int    `json:"waves,omitzero"`     // Match-3: cubes cleared by each wave of the last move
	Won       *bool    `json:"won,omitzero"`       // 2048: whether a 2048 tile has been made
}

// Report describes the position that a session has reached.
type Report struct {
	Over   bool  `json:"over"`
	Scores []int `json:"scores"`
	Points []int `json:"points"` // what each move earned
	Legal  int   `json:"legal"`
	Details
	// Goal and Stars are set in a challenge.
	Goal  GoalStatus `json:"goal,omitzero"`
	Stars *int       `json:"stars,omitzero"`
}
