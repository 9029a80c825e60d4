package align

import (
	"slices"
	"strings"

	"tetrad/game"
	"tetrad/lattice"
	"tetrad/lattice/usererr"
)

const seats = 2

// Swap is the move by which player 2 takes over the first sphere, in the swap opening.
const Swap game.Move = "swap"

// State is an immutable position. Seats are counted from 0, and the owner of a
// sphere is its seat plus one.
type State struct {
	board *lattice.Lattice
	// target is the match's, and targets are the seats', which a handicap changes.
	target      int
	targets     [seats]int
	swapOpening bool
	follows     bool
	challenge   *challenge

	spheres [seats]cellSet
	scores  [seats]int
	links   *linkHistory
	// played counts the moves and taken the spheres; they differ after a swap.
	played, taken int
	last          int
	// confined says that the next sphere must be in line with the last.
	confined bool
	// live counts the windows in which somebody can still score.
	live int
	// forfeit is the outcome once a seat has given up or run out of time.
	forfeit game.Outcome
}

// Lattice returns the board.
func (s *State) Lattice() *lattice.Lattice { return s.board }

// Target returns the score that wins at once, or 0 if there is none. A handicap overrides it: see TargetOf.
func (s *State) Target() int { return s.target }

// TargetOf returns the score with which a seat wins at once, or 0 if there is none.
func (s *State) TargetOf(seat int) int { return s.targets[seat] }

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
func (s *State) Free() int { return s.board.Len() - s.taken }

// Last returns the cell played last, if any has been.
func (s *State) Last() (cell int, ok bool) { return s.last, s.taken > 0 }

// Turn returns the seat to move.
func (s *State) Turn() int { return s.played % seats }

// Score returns the number of links of the player in a seat.
func (s *State) Score(seat int) int { return s.scores[seat] }

// Scores returns the score of each seat.
func (s *State) Scores() []int { return slices.Clone(s.scores[:]) }

// CanSwap reports whether Swap is legal now.
func (s *State) CanSwap() bool { return s.swapOpening && s.played == 1 && !s.Over() }

// OffersSwap reports whether the sphere taken now is the first of the swap opening.
func (s *State) OffersSwap() bool { return s.swapOpening && s.played == 0 && !s.Over() }

// Moves lists the spheres that may be taken, and then Swap if it is legal, while the match is on.
func (s *State) Moves() []game.Move {
	if s.Over() {
		return nil
	}
	cells := s.Allowed()
	moves := make([]game.Move, 0, len(cells)+1)
	for _, cell := range cells {
		moves = append(moves, game.Move(s.board.Cell(cell).String()))
	}
	if s.CanSwap() {
		moves = append(moves, Swap)
	}
	return moves
}

// Spell writes a move in lower case, without spaces, plus signs or leading zeros. A seat that resigns on its
// own turn is not named.
func (s *State) Spell(move game.Move) game.Move {
	if place, err := lattice.ParseCell(string(move)); err == nil {
		return game.Move(place.String())
	}
	if move = word(move); move == game.ResignFor(s.Turn()) {
		return game.Resign
	}
	return move
}

// word returns a move as it would be spelt if it were Swap or a forfeit.
func word(move game.Move) game.Move {
	return game.Move(strings.ToLower(strings.Join(strings.Fields(string(move)), " ")))
}

// Play takes the sphere "x,y,z". It appears on beat 0. Any new links then grow
// outward, one gap a beat, and the move's points come with the last of them.
// After Swap the first sphere appears again as player 2's. A forfeit has no steps.
func (s *State) Play(move game.Move) (game.State, []game.Step, error) {
	if s.Over() {
		return nil, nil, game.ErrOver
	}
	switch said := word(move); {
	case said.IsForfeit():
		return s.forfeited(said), nil, nil
	case said == Swap:
		return s.swap()
	}
	cell, err := s.allowedCell(move)
	if err != nil {
		return nil, nil, err
	}
	next, steps := s.take(cell)
	return next, steps, nil
}

func (s *State) forfeited(move game.Move) *State {
	loser, _ := move.Forfeits(s.Turn())
	next := *s
	next.forfeit = game.Outcome{Ending: game.Resigned, Winner: seats - loser}
	if move == game.Timeout {
		next.forfeit.Ending = game.TimeUp
	}
	return &next
}

func (s *State) swap() (game.State, []game.Step, error) {
	switch {
	case !s.swapOpening:
		return nil, nil, usererr.New("this match has the plain opening, so there is no swap")
	case !s.CanSwap():
		return nil, nil, usererr.New("only the second move may be a swap")
	}
	next := *s
	next.spheres[0], next.spheres[1] = s.spheres[1], s.spheres[0]
	next.played++
	return &next, []game.Step{{Kind: game.Appeared, From: s.last, To: s.last, Piece: game.Piece{Value: 2}}}, nil
}

func (s *State) take(cell int) (*State, []game.Step) {
	seat := s.Turn()
	sphere := game.Piece{Value: seat + 1}
	links := s.linkSteps(cell, sphere)

	next := *s
	next.spheres[seat] = s.spheres[seat].with(cell)
	next.played, next.taken, next.last = s.played+1, s.taken+1, cell
	next.confined = s.follows && len(next.freeInLine(cell)) > 0
	next.live += next.liveWindows(cell) - s.liveWindows(cell)
	steps := append([]game.Step{{Kind: game.Appeared, From: cell, To: cell, Piece: sphere}}, links...)
	if len(links) > 0 {
		next.scores[seat] += len(links)
		next.links = &linkHistory{steps: links, earlier: s.links}
		steps = append(steps, game.Step{
			Kind: game.Scored, Beat: links[len(links)-1].Beat, From: cell, To: cell, Piece: sphere, Points: len(links),
		})
	}
	return &next, steps
}

func (s *State) allowedCell(move game.Move) (int, error) {
	place, err := lattice.ParseCell(string(move))
	if err != nil {
		return 0, err
	}
	cell, ok := s.board.Index(place)
	switch {
	case !ok:
		return 0, usererr.New("the board has no sphere at %v", place)
	case s.Owner(cell) != 0:
		return 0, usererr.New("the sphere at %v is already taken", place)
	case !s.Allows(cell):
		return 0, usererr.New("the sphere at %v is on no line through %v, the one taken last", place, s.board.Cell(s.last))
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
