package engine

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/chance"
)

const (
	// maxOpenings bounds the kinds of first sphere that are searched on an irregular board.
	maxOpenings = 24
	// All kinds are searched with shortlistShare of the budget, and the most even few with the rest.
	shortlistShare, shortlisted = 0.25, 4
	// openingReplies is how many replies to a first sphere are searched.
	openingReplies = 5
	// openingSpread is added to a player's misjudgement of first spheres, in log-odds. Values so early
	// are rough, so always taking the sphere that looks most even would repeat the same error in every match.
	openingSpread = 0.35
)

// opening is a first sphere with its log-odds for the opener, to which chance has added the bonus.
type opening struct {
	first        spot
	value, bonus float64
}

// evenOpening returns a first sphere that leaves the other player little to gain by swapping or not.
func (s *searcher) evenOpening(source *chance.Source, misjudgement float64) spot {
	var list []opening
	for _, first := range s.openings(source) {
		list = append(list, opening{first: first, bonus: upTo(source, misjudgement+openingSpread)})
	}
	s.rankOpenings(list, 0, shortlistShare, source)
	s.rankOpenings(list[:min(len(list), shortlisted)], shortlistShare, 1, source)
	return list[0].first
}

// rankOpenings values openings with the budget between two of its shares, and puts the best first.
func (s *searcher) rankOpenings(list []opening, from, to float64, source *chance.Source) {
	for i := range list {
		o := &list[i]
		// forSecond values the position for the player who moves next, when a part of this sphere's budget is spent.
		forSecond := func(part float64) float64 {
			s.play(o.first)
			defer s.undo(o.first)
			share := from + (to-from)*(float64(i)+part)/float64(len(list))
			return LogOdds(s.searchRoot(rootOptions{share: share, source: source, width: openingReplies, wantValue: true}).chance)
		}
		if s.targets[0] == s.targets[1] {
			o.value = o.bonus - math.Abs(forSecond(1))
			continue
		}
		kept := -forSecond(0.5)
		s.pass()
		o.value = o.bonus + min(kept, forSecond(1))
		s.pass()
	}
	slices.SortStableFunc(list, func(a, b opening) int { return cmp.Compare(b.value, a.value) })
}

func upTo(source *chance.Source, most float64) float64 {
	return most * float64(source.IntN(1000)) / 1000
}

// openings returns one spot, at random, of each kind on an empty board.
func (b *board) openings(source *chance.Source) []spot {
	kinds := b.openingKinds()
	spots := make([]spot, min(len(kinds), maxOpenings))
	for i := range spots {
		alike := kinds[i*len(kinds)/len(spots)]
		spots[i] = alike[source.IntN(len(alike))]
	}
	return spots
}

// openingKinds groups the spots of an empty board, the weakest first. Spots are of one
// kind if they and their windows have the same potentials, as those alike under symmetry do.
func (b *board) openingKinds() [][]spot {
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
	var weakestFirst [][]spot
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		weakestFirst = append(weakestFirst, kinds[kind])
	}
	return weakestFirst
}

// prefersSwap compares the log-odds of swapping and of replying, each blurred by the player's misjudgement.
// Where the two mirror each other, their difference is twice the distance from an even game.
func (p Player) prefersSwap(swapped, kept float64, source *chance.Source) bool {
	return swapped+upTo(source, 2*p.Misjudgement) > kept+upTo(source, 2*p.Misjudgement)
}

// swapOrReply takes over the first sphere if that is worth more than the best reply.
func (p Player) swapOrReply(ctx context.Context, state *align.State, budget game.Budget, source *chance.Source) Choice {
	search := func(state *align.State) (game.Move, float64) {
		s := p.newSearcher(ctx, state, Part(budget, 0.5))
		r := s.searchRoot(rootOptions{share: 1, source: source, variety: p.Variety, wantValue: true})
		return s.move(r.spot), LogOdds(r.chance)
	}
	reply, kept := search(state)
	_, forOpener := search(after(state, align.Swap))
	switch {
	case p.prefersSwap(-forOpener, kept, source):
		return Choice{Move: align.Swap}
	case p.Style != Searching:
		return p.glance(pack(state), source)
	}
	return Choice{Move: reply}
}
