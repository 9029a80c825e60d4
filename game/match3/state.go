package match3

import (
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/match3/internal/cascade"
	"tetrad/lattice/usererr"
)

// State is an immutable position. It always has a legal swap until the game is over.
type State struct {
	rules    *cascade.Rules
	position cascade.Position
	source   chance.Source
	waves    []int
	score    int
	// limit is how many moves may be played, or 0 for any number.
	played, limit int
	// level is nil in the plain game.
	level *level
}

// Board returns the board. That of a level is whole: its holes are pieces.
func (s *State) Board() *game.Board { return s.rules.Board }

// Piece returns what stands on a cell.
func (s *State) Piece(cell int) game.Piece { return s.position.Cubes[cell] }

// Frost returns how many layers of frost lie under a cell.
func (s *State) Frost(cell int) int {
	if s.level == nil {
		return 0
	}
	return int(s.position.Frost[cell])
}

// Exit reports whether keys leave the board from a cell. Only a level with keys has exits.
func (s *State) Exit(cell int) bool { return s.rules.Exit(cell) }

// MovesLeft returns how many moves remain, if the mode or a level limits them.
func (s *State) MovesLeft() (n int, limited bool) {
	if s.limit == 0 {
		return 0, false
	}
	return s.limit - s.played, true
}

// Outcome says how the game stands. The clock of a timed game is the session's.
// A level that is lost ends as GoalFailed; if it has moves left, it had no swap.
func (s *State) Outcome() game.Outcome {
	movesUsed := s.limit > 0 && s.played == s.limit
	switch {
	case s.rules.Met(&s.position):
		return game.Outcome{Ending: game.GoalMet, Won: true}
	case s.level != nil && (movesUsed || s.position.Stuck):
		return game.Outcome{Ending: game.GoalFailed}
	case movesUsed:
		return game.Outcome{Ending: game.MovesUsed}
	}
	return game.Outcome{}
}

// Over reports whether the moves have run out, or a level is decided.
func (s *State) Over() bool { return s.Outcome().Over() }

// Turn returns 0: there is one player.
func (s *State) Turn() int { return 0 }

// Scores returns the points so far.
func (s *State) Scores() []int { return []int{s.score} }

// Rows returns the board as a record writes it, and a level's as a layout.
func (s *State) Rows() []string {
	if s.level == nil {
		return notation.Format(s.Board(), s.position.Cubes)
	}
	return formatLayout(s.Board(), &s.position)
}

// Waves returns how many cubes each wave of the last move cleared.
func (s *State) Waves() []int { return append([]int{}, s.waves...) }

// Moves lists the legal swaps, each pair once.
func (s *State) Moves() []game.Move {
	if s.Over() {
		return nil
	}
	var moves []game.Move
	for swap := range s.rules.Swaps(s.position.Cubes) {
		moves = append(moves, s.Swap(swap.A, swap.B))
	}
	return moves
}

// Play swaps two cubes on beat 0. Each wave then has a beat of Fired, Scored
// and Went, one of Appeared if it made special cubes, and one of Fell and
// Dropped. A rainbow that passes on a power does so first, in a beat of
// Appeared. A reshuffle is a last beat: Shuffled, then Moved or Appeared.
//
// In a level, Cracked, Unchained and Thawed come with Went. A fall may be followed
// by beats of Slid and Dropped, and by one of Exited and another fall. Grew comes
// after the last wave. A win ends with Finale, a beat of Spent for each spare
// move, and more waves.
func (s *State) Play(move game.Move) (game.State, []game.Step, error) {
	swap, err := s.legalSwap(move)
	if err != nil {
		return nil, nil, err
	}
	field := s.rules.NewField(&s.position, s.source)
	field.Narrate = true
	next := *s
	next.played++
	next.score += field.Play(swap)
	if field.Won() {
		next.score += field.Finale(s.limit - next.played)
	}
	next.position, next.source, next.waves = field.Position, field.Source, field.Waves
	return &next, field.Steps, nil
}

func (s *State) legalSwap(move game.Move) (cascade.Swap, error) {
	if s.Over() {
		return cascade.Swap{}, game.ErrOver
	}
	a, b, err := s.Cells(move)
	swap := cascade.Swap{A: a, B: b}
	switch {
	case err != nil:
		return swap, err
	case !slices.Contains(s.Board().Neighbours(a), b):
		return swap, usererr.New("the two cells do not share a side")
	case s.Piece(a) == game.Piece{} || s.Piece(b) == game.Piece{}:
		return swap, usererr.New("an empty cell cannot be swapped")
	case !s.Movable(a) || !s.Movable(b):
		return swap, usererr.New("only keys and cubes without chains can be swapped")
	case !s.rules.Legal(s.position.Cubes, swap):
		return swap, usererr.New("the swap makes no run of three")
	}
	return swap, nil
}

// Movable reports whether a cell holds what a player may pick up: a key, or a cube without a chain.
func (s *State) Movable(cell int) bool { return cascade.Loose(s.Piece(cell)) }
