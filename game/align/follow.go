package align

import (
	"slices"

	"tetrad/lattice"
)

// The values of Record.Rule. A normalised record leaves FreeRule out.
const (
	// FreeRule lets a move take any free sphere.
	FreeRule = "free"
	// FollowRule has a move take a sphere on a line through the one taken last, if any of those is free.
	FollowRule = "follow"
)

// Follows reports whether the match is played under the follow rule.
func (s *State) Follows() bool { return s.follows }

// Confined reports whether the seat to move must stay on the lines through the last sphere.
// Under the follow rule it need not on the first move, or when those lines are full.
func (s *State) Confined() bool { return s.confined }

// Allows reports whether the rule lets the seat to move take a cell.
func (s *State) Allows(cell int) bool {
	return s.Owner(cell) == 0 && (!s.confined || s.inLine(cell, s.last))
}

// Allowed lists the cells that the rule lets the seat to move take, in rising order.
func (s *State) Allowed() []int {
	if s.confined {
		return s.freeInLine(s.last)
	}
	cells := make([]int, 0, s.Free())
	for cell := range s.board.Len() {
		if s.Owner(cell) == 0 {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Answers is what a move leaves to the other seat.
type Answers struct {
	// Cells are those that it could then take, in rising order. There are none if the move ends the match.
	Cells []int
	// Anywhere says that those are all the free cells.
	Anywhere bool
	// Scoring are the Cells on which it would score, and Points is the most that one of them earns.
	Scoring []int
	Points  int
	// Wins says that those points would reach its target.
	Wins bool
}

// AnswersTo returns what taking a cell would leave to the other seat: nothing, if the cell may not be taken.
func (s *State) AnswersTo(cell int) Answers {
	if s.Over() || !s.Allows(cell) {
		return Answers{}
	}
	next, _ := s.take(cell)
	if next.Over() {
		return Answers{}
	}
	seat := next.Turn()
	answers := Answers{Cells: next.Allowed(), Anywhere: !next.confined}
	for _, answer := range answers.Cells {
		if points := next.Gain(answer, seat+1); points > 0 {
			answers.Scoring, answers.Points = append(answers.Scoring, answer), max(answers.Points, points)
		}
	}
	answers.Wins = s.targets[seat] > 0 && s.scores[seat]+answers.Points >= s.targets[seat]
	return answers
}

func (s *State) inLine(a, b int) bool {
	return slices.ContainsFunc(s.board.Crossings(a), func(one lattice.Crossing) bool {
		return slices.ContainsFunc(s.board.Crossings(b), func(other lattice.Crossing) bool { return one.Line == other.Line })
	})
}

// freeInLine lists the free cells on the lines through a taken one, in rising order.
func (s *State) freeInLine(taken int) []int {
	var cells []int
	for _, crossing := range s.board.Crossings(taken) {
		for _, cell := range s.board.Lines()[crossing.Line] {
			if s.Owner(cell) == 0 {
				cells = append(cells, cell)
			}
		}
	}
	slices.Sort(cells)
	return cells
}
