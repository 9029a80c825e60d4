// Package drain holds the rules of Drain: take away groups of bricks of one
// colour, the larger the better, on a flat or a deep board.
package drain

import (
	"fmt"
	"slices"

	"tetrad/game"
)

// ClearBonus is added to the score for leaving no brick.
const ClearBonus = 1000

// Points returns what a group of n bricks scores. It is also what n bricks of
// one colour cost when they are left at the end.
func Points(n int) int { return (n - 2) * (n - 2) }

// State is an immutable position of Drain. It is a game.Puzzle.
type State struct {
	well   *well
	bricks []uint8
	points int

	remaining, legal, bonus int
}

func newState(w *well, bricks []uint8, points int) *State {
	s := &State{well: w, bricks: bricks, points: points}
	var left [maxColours + 1]int
	for cell, colour := range bricks {
		left[colour]++
		if w.clickable(bricks, cell) {
			s.legal++
		}
	}
	s.remaining = len(bricks) - left[0]
	switch {
	case s.remaining == 0:
		s.bonus = ClearBonus
	case s.Over():
		for _, n := range left[1:] {
			if n > 0 {
				s.bonus -= Points(n)
			}
		}
	}
	return s
}

// Play takes away the group of the brick that a move names. In the first beat
// of its steps the group Went and Scored; then bricks Fell, if any did; then
// columns Moved, if any did. The Bonus is in no step.
func (s *State) Play(m game.Move) (game.State, []game.Step, error) {
	if s.Over() {
		return nil, nil, game.ErrOver
	}
	cell, err := s.well.aim(s.bricks, m)
	if err != nil {
		return nil, nil, err
	}
	bricks := slices.Clone(s.bricks)
	group := s.well.take(bricks, cell)
	points := Points(len(group))

	var steps []game.Step
	for _, from := range group {
		steps = append(steps, game.Step{Kind: game.Went, From: from, Piece: s.Piece(from)})
	}
	steps = append(steps, game.Step{Kind: game.Scored, To: cell, Points: points})
	nextBeat := func(kind game.StepKind) carry {
		beat := steps[len(steps)-1].Beat + 1
		return func(from, to int) {
			steps = append(steps, game.Step{Kind: kind, Beat: beat, From: from, To: to, Piece: piece(bricks[to])})
		}
	}
	s.well.fall(bricks, group, nextBeat(game.Fell))
	s.well.closeUp(bricks, nextBeat(game.Moved))
	return newState(s.well, bricks, s.points+points), steps, nil
}

// Moves names every brick that can be clicked.
func (s *State) Moves() []game.Move {
	moves := make([]game.Move, 0, s.legal)
	for cell := range s.bricks {
		if s.well.clickable(s.bricks, cell) {
			moves = append(moves, game.Move(s.well.CellName(cell)))
		}
	}
	return moves
}

// Group returns the cells that a click on a cell would empty, nearest first,
// or nil if the cell is not in a group of two or more.
func (s *State) Group(cell int) []int {
	if cell < 0 || cell >= len(s.bricks) || !s.well.clickable(s.bricks, cell) {
		return nil
	}
	return s.well.take(slices.Clone(s.bricks), cell)
}

// Remaining returns the number of bricks on the board.
func (s *State) Remaining() int { return s.remaining }

// Legal returns the number of bricks that can be clicked.
func (s *State) Legal() int { return s.legal }

// Bonus returns what the end of the game added to the score: ClearBonus, or a
// penalty of zero or less for the bricks left. It is 0 during play.
func (s *State) Bonus() int { return s.bonus }

// Over reports whether no group is left.
func (s *State) Over() bool { return s.legal == 0 }

// Scores returns the one player's score, with the Bonus.
func (s *State) Scores() []int { return []int{s.points + s.bonus} }

// Turn returns 0: there is one player.
func (s *State) Turn() int { return 0 }

// Board returns the board's geometry.
func (s *State) Board() *game.Board { return s.well.Board }

// Piece returns the brick on a cell; its Value is its colour.
func (s *State) Piece(cell int) game.Piece { return piece(s.bricks[cell]) }

// Details returns the board's rows and the number of bricks left.
func (s *State) Details() game.Details {
	return game.Details{Board: s.well.format(s.bricks), Remaining: new(s.remaining)}
}

func piece(colour uint8) game.Piece { return game.Piece{Value: int(colour)} }

// aim returns the cell that a legal move names.
func (w *well) aim(bricks []uint8, m game.Move) (int, error) {
	cell, err := w.FindCell(string(m))
	switch {
	case err != nil:
		return 0, err
	case bricks[cell] == 0:
		return 0, fmt.Errorf("there is no brick at %s", w.CellName(cell))
	case !w.clickable(bricks, cell):
		return 0, fmt.Errorf("the brick at %s touches no other of its colour", w.CellName(cell))
	}
	return cell, nil
}
