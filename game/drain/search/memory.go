package search

import "slices"

// remembered is how many lines an adviser keeps, so that undo finds them again.
const remembered = 16

// route is a line together with the position that it starts from.
type route struct {
	start board
	spots []spot
}

// memory holds the lines found so far. The first one, which on a guaranteed
// deal is the dealer's, is never forgotten.
type memory []route

// recall returns the best line known from a position, and the route that led there.
func (m memory) recall(f *finder, position board, mustClear bool) (best line, approach route) {
	best.outcome, approach.start = noOutcome, position
	// Newest first, so that among equals the line being followed wins.
	for _, r := range slices.Backward(m) {
		played, ok := r.find(f, position)
		if !ok {
			continue
		}
		if l := f.score(position, r.spots[played:]); l.beats(best.outcome, mustClear) {
			best, approach = l, route{r.start, r.spots[:played]}
		}
	}
	return best, approach
}

// find returns after how many moves a route passes through a position, if it does.
func (r route) find(f *finder, position board) (played int, ok bool) {
	b := slices.Clone(r.start)
	for played, s := range r.spots {
		if slices.Equal(b, position) {
			return played, true
		}
		f.play(b, s)
	}
	return 0, false
}

func (m *memory) add(r route) {
	if *m = append(*m, r); len(*m) > remembered {
		*m = slices.Delete(*m, 1, 2)
	}
}
