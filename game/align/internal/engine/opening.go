package engine

import (
	"context"
	"maps"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/chance"
)

const (
	// maxOpenings bounds the kinds of first sphere that are searched on an irregular board.
	maxOpenings = 24
	// openingVariety is the least that any player gives up to vary its first
	// sphere and its swap: about the error of a value so early in a match.
	openingVariety = 250
)

// evenOpening returns a first sphere that leaves the other player little to gain by swapping or not.
func (s *searcher) evenOpening(source *chance.Source, variety int) spot {
	spots := s.openings(source)
	values, deeper := make([]int, len(spots)), make([]int, len(spots))
	for depth := 0; depth < maxDepth; depth += depthStep {
		for i, first := range spots {
			deeper[i] = s.openingValue(first, depth)
		}
		if s.stopped && depth > 0 {
			break
		}
		copy(values, deeper)
		s.allow(1)
	}
	for i := range values {
		values[i] += source.IntN(max(variety, openingVariety))
	}
	return spots[slices.Index(values, slices.Max(values))]
}

// openingValue returns what a first sphere is worth, once the other player has swapped or not as suits them.
func (s *searcher) openingValue(first spot, depth int) int {
	// value is for the player who moves second.
	value := func() int {
		s.play(first)
		defer s.undo(first)
		if depth == 0 {
			return s.evaluate(&bothThreats{})
		}
		return s.search(depth, -infinity, infinity)
	}
	kept := -value()
	swapped := -kept
	if s.targets[0] != s.targets[1] {
		s.pass()
		swapped = value()
		s.pass()
	}
	return min(kept, swapped)
}

// openings returns one spot, at random, of each kind on an empty board. Spots are of one
// kind if they and their windows have the same potentials, as those alike under symmetry do.
func (b *board) openings(source *chance.Source) []spot {
	kinds := map[int][]spot{}
	for i := range b.cells {
		around := 0
		for _, w := range b.through[i] {
			for _, s := range b.windows[w].spots[:b.align] {
				around += b.tally(s).potential()
			}
		}
		kind := b.tallies[i].potential()<<32 + around
		kinds[kind] = append(kinds[kind], spot(i))
	}
	weakestFirst := slices.Sorted(maps.Keys(kinds))
	spots := make([]spot, min(len(kinds), maxOpenings))
	for i := range spots {
		alike := kinds[weakestFirst[i*len(kinds)/len(spots)]]
		spots[i] = alike[source.IntN(len(alike))]
	}
	return spots
}

// swapOrReply takes over the first sphere if that is worth more than the best reply.
func (p Player) swapOrReply(ctx context.Context, state *align.State, budget game.Budget, source *chance.Source) Choice {
	search := func(state *align.State) (game.Move, int) {
		s := p.newSearcher(ctx, state, Part(budget, 0.5))
		r := s.searchRoot(s.rootMoves(source, p.Variety), 1, true)
		return s.move(r.spot), r.value
	}
	reply, kept := search(state)
	_, forOpener := search(after(state, align.Swap))
	doubt := max(p.Variety, openingVariety)
	switch {
	case -forOpener+source.IntN(2*doubt) > kept+source.IntN(2*doubt):
		return Choice{Move: align.Swap}
	case p.Style != Searching:
		return p.glance(pack(state), source)
	}
	return Choice{Move: reply}
}
