package align

import (
	"fmt"
	"slices"

	"tetrad/game"
	"tetrad/lattice"
)

const seats = 2

// State is an immutable position. Seats are counted from 0, and the owner of a
// sphere is its seat plus one.
type State struct {
	board   *lattice.Lattice
	target  int
	spheres [seats]cellSet
	scores  [seats]int
	links   *linkHistory
	played  int
	last    int
	// live counts the windows in which somebody can still score.
	live int
}

func newState(board *lattice.Lattice, target int) *State {
	none := newCellSet(board.Len())
	s := &State{board: board, target: target, spheres: [seats]cellSet{none, none}}
	for _, line := range board.Lines() {
		s.live += len(line) - board.Align() + 1
	}
	return s
}

// Lattice returns the board.
func (s *State) Lattice() *lattice.Lattice { return s.board }

// Target returns the score that wins at once, or 0 if there is none.
func (s *State) Target() int { return s.target }

// Owner returns who has taken a cell: 1 or 2, or 0 if it is free.
func (s *State) Owner(cell int) int {
	for seat, spheres := range &s.spheres {
		if spheres.has(cell) {
			return seat + 1
		}
	}
	return 0
}

// Free returns the number of spheres that nobody has taken.
func (s *State) Free() int { return s.board.Len() - s.played }

// Last returns the cell played last, if any has been.
func (s *State) Last() (cell int, ok bool) { return s.last, s.played > 0 }

// Turn returns the seat to move.
func (s *State) Turn() int { return s.played % seats }

// Score returns the number of links of the player in a seat.
func (s *State) Score(seat int) int { return s.scores[seat] }

// Scores returns the score of each seat.
func (s *State) Scores() []int { return slices.Clone(s.scores[:]) }

// Over reports whether a player has reached the target or nobody can score again.
func (s *State) Over() bool {
	return s.live == 0 || s.target > 0 && max(s.scores[0], s.scores[1]) >= s.target
}

// Winner returns 1 or 2, or 0 during play and for a draw.
func (s *State) Winner() int {
	switch {
	case !s.Over() || s.scores[0] == s.scores[1]:
		return 0
	case s.scores[0] > s.scores[1]:
		return 1
	}
	return 2
}

// Details reports the winner.
func (s *State) Details() game.Details { return game.Details{Winner: new(s.Winner())} }

// Moves lists the free spheres while the match is on.
func (s *State) Moves() []game.Move {
	if s.Over() {
		return nil
	}
	moves := make([]game.Move, 0, s.Free())
	for cell := range s.board.Len() {
		if s.Owner(cell) == 0 {
			moves = append(moves, game.Move(s.board.Cell(cell).String()))
		}
	}
	return moves
}

// Play takes the sphere "x,y,z". It appears on beat 0. Any new links then grow
// outward, one gap a beat, and the move's points come with the last of them.
func (s *State) Play(move game.Move) (game.State, []game.Step, error) {
	cell, err := s.freeCell(move)
	if err != nil {
		return nil, nil, err
	}
	seat := s.Turn()
	sphere := game.Piece{Value: seat + 1}
	links := s.linkSteps(cell, sphere)

	next := *s
	next.spheres[seat] = s.spheres[seat].with(cell)
	next.played, next.last = s.played+1, cell
	next.live += next.liveWindows(cell) - s.liveWindows(cell)
	steps := append([]game.Step{{Kind: game.Appeared, From: cell, To: cell, Piece: sphere}}, links...)
	if len(links) > 0 {
		next.scores[seat] += len(links)
		next.links = &linkHistory{steps: links, earlier: s.links}
		steps = append(steps, game.Step{
			Kind: game.Scored, Beat: links[len(links)-1].Beat, From: cell, To: cell, Piece: sphere, Points: len(links),
		})
	}
	return &next, steps, nil
}

func (s *State) freeCell(move game.Move) (int, error) {
	if s.Over() {
		return 0, game.ErrOver
	}
	place, err := lattice.ParseCell(string(move))
	if err != nil {
		return 0, err
	}
	cell, ok := s.board.Index(place)
	switch {
	case !ok:
		return 0, fmt.Errorf("the board has no sphere at %v", place)
	case s.Owner(cell) != 0:
		return 0, fmt.Errorf("the sphere at %v is already taken", place)
	}
	return cell, nil
}

// liveWindows counts the windows through a cell that have a free sphere and spheres of at most one player.
func (s *State) liveWindows(cell int) int {
	live, length := 0, s.board.Align()
	for _, crossing := range s.board.Crossings(cell) {
		line, at := s.board.Lines()[crossing.Line], int(crossing.At)
		reach := line[max(at-length+1, 0):min(at+length, len(line))]
		var held [seats + 1]int // by owner, in the window that ends at i
		for i, c := range reach {
			held[s.Owner(c)]++
			if i < length-1 {
				continue
			}
			if held[0] > 0 && min(held[1], held[2]) == 0 {
				live++
			}
			held[s.Owner(reach[i-length+1])]--
		}
	}
	return live
}
