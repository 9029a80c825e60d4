package align

import (
	"cmp"
	"iter"
	"slices"

	"tetrad/game"
	"tetrad/lattice"
)

// Link joins two neighbouring spheres of one owner. From is the end nearer the move that drew it.
type Link struct{ From, To, Owner int }

// linkHistory holds the Linked steps of a scoring move. States share the earlier ones.
type linkHistory struct {
	steps   []game.Step
	earlier *linkHistory
}

// Links yields every link on the board, those of the latest move first.
func (s *State) Links() iter.Seq[Link] {
	return func(yield func(Link) bool) {
		for move := s.links; move != nil; move = move.earlier {
			for _, step := range move.steps {
				if !yield(Link{From: step.From, To: step.To, Owner: step.Piece.Value}) {
					return
				}
			}
		}
	}
}

// Gain returns the points that an owner, 1 or 2, would earn by taking a cell: none if it is taken.
func (s *State) Gain(cell, owner int) int {
	if s.Owner(cell) != 0 {
		return 0
	}
	points := 0
	for _, crossing := range s.board.Crossings(cell) {
		back, forward := s.newLinks(crossing, owner)
		points += back + forward
	}
	return points
}

// newLinks returns how many links a sphere would draw along a line, each way.
func (s *State) newLinks(crossing lattice.Crossing, owner int) (back, forward int) {
	length := s.board.Align()
	back, forward = s.run(crossing, -1, owner), s.run(crossing, +1, owner)
	if back+1+forward < length {
		return 0, 0
	}
	// A run that is long enough has its links already, and lacks only the one that joins it on.
	if back == length {
		back = 1
	}
	if forward == length {
		forward = 1
	}
	return back, forward
}

// run counts an owner's spheres in a row from a crossing, going one way, up to the length that links.
func (s *State) run(crossing lattice.Crossing, way, owner int) int {
	line, spheres := s.board.Lines()[crossing.Line], s.spheres[owner-1]
	n := 0
	for at := int(crossing.At) + way; n < s.board.Align() && at >= 0 && at < len(line) && spheres.has(line[at]); at += way {
		n++
	}
	return n
}

// linkSteps returns the links that a sphere would draw from a free cell, nearest first.
func (s *State) linkSteps(cell int, sphere game.Piece) []game.Step {
	var steps []game.Step
	for _, crossing := range s.board.Crossings(cell) {
		line, at := s.board.Lines()[crossing.Line], int(crossing.At)
		grow := func(way, links int) {
			for i := range links {
				from := at + i*way
				steps = append(steps, game.Step{Kind: game.Linked, Beat: i + 1, From: line[from], To: line[from+way], Piece: sphere})
			}
		}
		back, forward := s.newLinks(crossing, sphere.Value)
		grow(-1, back)
		grow(+1, forward)
	}
	slices.SortStableFunc(steps, func(a, b game.Step) int { return cmp.Compare(a.Beat, b.Beat) })
	return steps
}
