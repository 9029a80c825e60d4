package match3

import (
	"errors"
	"slices"

	"tetrad/game"
	"tetrad/game/internal/chance"
	"tetrad/game/match3/internal/cascade"
)

// State is an immutable position. It always has a legal swap until the game is over.
type State struct {
	rules   *cascade.Rules
	cubes   []game.Piece
	source  chance.Source
	waves   []int
	score   int
	played  int
	limited bool
}

// Board returns the board.
func (s *State) Board() *game.Board { return s.rules.Board }

// Piece returns the cube on a cell.
func (s *State) Piece(cell int) game.Piece { return s.cubes[cell] }

// MovesLeft returns how many moves remain, if the mode limits them.
func (s *State) MovesLeft() (n int, limited bool) {
	if !s.limited {
		return 0, false
	}
	return moveLimit - s.played, true
}

// Over reports whether the moves have run out. The clock of a timed game is the session's.
func (s *State) Over() bool { return s.limited && s.played == moveLimit }

// Turn returns 0: there is one player.
func (s *State) Turn() int { return 0 }

// Scores returns the points so far.
func (s *State) Scores() []int { return []int{s.score} }

// Details reports the board and the waves of the last move.
func (s *State) Details() game.Details {
	return game.Details{Board: notation.Format(s.Board(), s.cubes), Waves: append([]int{}, s.waves...)}
}

// Moves lists the legal swaps, each pair once.
func (s *State) Moves() []game.Move {
	if s.Over() {
		return nil
	}
	var moves []game.Move
	for swap := range s.rules.Swaps(s.cubes) {
		moves = append(moves, s.Swap(swap.A, swap.B))
	}
	return moves
}

// Play swaps two cubes on beat 0. Each wave then has a beat of Fired, Scored
// and Went, one of Appeared if it made special cubes, and one of Fell and
// Dropped. A rainbow that passes on a power does so first, in a beat of
// Appeared. A reshuffle is a last beat: Shuffled, then Moved or Appeared.
func (s *State) Play(move game.Move) (game.State, []game.Step, error) {
	swap, err := s.legalSwap(move)
	if err != nil {
		return nil, nil, err
	}
	field := s.rules.NewField(s.cubes, s.source)
	field.Narrate = true
	next := *s
	next.score += field.Play(swap)
	next.cubes, next.source, next.waves, next.played = field.Cubes, field.Source, field.Waves, s.played+1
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
		return swap, errors.New("the two cells do not share a side")
	case s.cubes[a].Value == 0 || s.cubes[b].Value == 0:
		return swap, errors.New("an empty cell cannot be swapped")
	case !s.rules.Legal(s.cubes, swap):
		return swap, errors.New("the swap makes no run of three")
	}
	return swap, nil
}
