// Package drain holds the rules of Drain: take away groups of bricks of one
// colour, the larger the better, on a flat or a deep board.
package drain

import (
	"cmp"
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/lattice/usererr"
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
	// challenge is nil in free play.
	challenge      *challenge
	points, played int

	// The rest follows from the above. left counts the cells by colour.
	left                    [maxColours + 1]int
	remaining, legal, bonus int
}

func newState(w *well, bricks []uint8) *State { return (&State{well: w, bricks: bricks}).counted() }

// counted completes a new state by counting its bricks.
func (s *State) counted() *State {
	for cell, colour := range s.bricks {
		s.left[colour]++
		if !s.outOfMoves() && s.well.clickable(s.bricks, cell) {
			s.legal++
		}
	}
	s.remaining = len(s.bricks) - s.left[0]
	switch {
	case s.remaining == 0:
		s.bonus = ClearBonus
	case s.Over():
		for _, n := range s.left[1:] {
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
	next := &State{well: s.well, bricks: bricks, challenge: s.challenge, points: s.points + points, played: s.played + 1}
	return next.counted(), steps, nil
}

// Spell returns a move as records write it. A group is named by its lowest brick in its
// leftmost column, on a deep board in its frontmost slice.
func (s *State) Spell(m game.Move) game.Move {
	cell, err := s.well.aim(s.bricks, m)
	if err != nil {
		return m
	}
	first := slices.MinFunc(s.Group(cell), func(a, b int) int {
		p, q := s.well.Cell(a), s.well.Cell(b)
		return cmp.Or(p.Z-q.Z, p.X-q.X, p.Y-q.Y)
	})
	return game.Move(s.well.CellName(first))
}

// Moves names every brick that can be clicked.
func (s *State) Moves() []game.Move {
	moves := make([]game.Move, 0, s.legal)
	for cell := range s.bricks {
		if !s.Over() && s.well.clickable(s.bricks, cell) {
			moves = append(moves, game.Move(s.well.CellName(cell)))
		}
	}
	return moves
}

// Group returns the cells that a click on a cell would empty, nearest first,
// or nil if the cell is not in a group of two or more.
func (s *State) Group(cell int) []int {
	if cell < 0 || cell >= len(s.bricks) || s.Over() || !s.well.clickable(s.bricks, cell) {
		return nil
	}
	return s.well.take(slices.Clone(s.bricks), cell)
}

// Remaining returns the number of bricks on the board.
func (s *State) Remaining() int { return s.remaining }

// Count returns the number of bricks on the board that have a colour.
func (s *State) Count(colour int) int {
	if colour < 1 || colour > maxColours {
		return 0
	}
	return s.left[colour]
}

// Legal returns the number of bricks that can be clicked.
func (s *State) Legal() int { return s.legal }

// Bonus returns what the end of the game added to the score: ClearBonus, or a
// penalty of zero or less for the bricks left. It is 0 during play.
func (s *State) Bonus() int { return s.bonus }

// Over reports whether no group is left, or in a challenge no move.
func (s *State) Over() bool { return s.legal == 0 }

// Scores returns the one player's score, with the Bonus.
func (s *State) Scores() []int { return []int{s.score()} }

func (s *State) score() int { return s.points + s.bonus }

// Turn returns 0: there is one player.
func (s *State) Turn() int { return 0 }

// Board returns the board's geometry.
func (s *State) Board() *game.Board { return s.well.Board }

// Piece returns the brick on a cell; its Value is its colour.
func (s *State) Piece(cell int) game.Piece { return piece(s.bricks[cell]) }

// Rows returns the board as a record writes it.
func (s *State) Rows() []string { return s.well.format(s.bricks) }

func piece(colour uint8) game.Piece { return game.Piece{Value: int(colour)} }

// aim returns the cell that a legal move names. Spaces may stand for its commas.
func (w *well) aim(bricks []uint8, m game.Move) (int, error) {
	name := string(m)
	if numbers := strings.Fields(name); len(numbers) > 1 && !strings.Contains(name, ",") {
		name = strings.Join(numbers, ",")
	}
	cell, err := w.FindCell(name)
	switch {
	case err != nil:
		return 0, err
	case bricks[cell] == 0:
		return 0, usererr.New("there is no brick at %s", w.CellName(cell))
	case !w.clickable(bricks, cell):
		return 0, usererr.New("the brick at %s touches no other of its colour", w.CellName(cell))
	}
	return cell, nil
}
