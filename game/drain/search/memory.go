package search

import (
	"slices"

	"tetrad/game/drain/internal/engine"
)

// remembered is how many lines an adviser keeps, so that undo finds them again.
const remembered = 16

// route is a line together with the position that it starts from and the goal there.
type route struct {
	start engine.Board
	goal  engine.Goal
	spots []engine.Spot
}

// memory holds the lines advised so far. The first one, which on a guaranteed
// deal is the dealer's, is never forgotten.
type memory []route

// recall returns the best line known from a position, and the route that led there.
func (m memory) recall(f *engine.Finder, position engine.Board, goal engine.Goal) (best engine.Line, approach route) {
	best, approach = engine.NoLine, route{start: position, goal: goal}
	// Newest first, so that among equals the line being followed wins.
	for _, r := range slices.Backward(m) {
		played, ok := r.find(f, position)
		if !ok || r.goal.After(played).Moves != goal.Moves {
			continue
		}
		if l := f.Score(position, r.spots[played:]); goal.Prefers(l.Result, best.Result) {
			best, approach = l, route{r.start, r.goal, r.spots[:played]}
		}
	}
	return best, approach
}

// find returns after how many moves a route passes through a position, if it does.
func (r route) find(f *engine.Finder, position engine.Board) (played int, ok bool) {
	b := slices.Clone(r.start)
	for played, s := range r.spots {
		if slices.Equal(b, position) {
			return played, true
		}
		f.Play(b, s)
	}
	return 0, false
}

func (m *memory) add(r route) {
	if *m = append(*m, r); len(*m) > remembered {
		*m = slices.Delete(*m, 1, 2)
	}
}
