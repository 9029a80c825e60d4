package search

import (
	"cmp"
	"math"
	"slices"

	"tetrad/game"
	"tetrad/game/slide/internal/engine"
	"tetrad/game/slide/internal/layout"
)

// The kinds of reason. Groups holds the cells of the tiles in question, before the move.
const (
	// OnlyMove: no other move is legal.
	OnlyMove game.ReasonKind = "only-move"
	// MeetsGoal: the move meets a challenge's goal.
	MeetsGoal game.ReasonKind = "meets-goal"
	// Merges: Number is the largest tile that the move makes.
	Merges game.ReasonKind = "merges"
	// LinesUp: the move brings two equal tiles together. Number is the tile that they can then make.
	LinesUp game.ReasonKind = "lines-up"
	// ReturnsToCorner: the move puts the largest tile, Number, in a corner.
	ReturnsToCorner game.ReasonKind = "returns-to-corner"
	// KeepsCorner: the move leaves the largest tile, Number, in its corner.
	KeepsCorner game.ReasonKind = "keeps-corner"
	// KeepsOrder: nothing more particular speaks for the move.
	KeepsOrder game.ReasonKind = "keeps-order"

	// RisksEnd: the new tile may end the game at once. Number is the chance, in percent.
	RisksEnd game.ReasonKind = "risks-end"
	// LeavesCorner: the move pulls the largest tile, Number, out of its corner.
	LeavesCorner game.ReasonKind = "leaves-corner"
	// MissesMerge: the best move makes the tile Number, and this one makes none as large.
	MissesMerge game.ReasonKind = "misses-merge"
	// TrapsTile: the move shuts the small tile Number in between much larger ones.
	TrapsTile game.ReasonKind = "traps-tile"
	// BreaksOrder: nothing more particular speaks against the move. Groups holds the large tiles that it shifts, if any.
	BreaksOrder game.ReasonKind = "breaks-order"
)

const (
	// largeRank is that of the smallest tile whose place is worth a mention.
	largeRank = 5
	// trapRanks is how much larger a tile's neighbours must all be to shut it in.
	trapRanks = 3
)

func about(kind game.ReasonKind, rank uint8, cells ...int) game.Reason {
	return game.Reason{Kind: kind, Number: 1 << rank, Groups: [][]int{cells}}
}

// merits says what speaks for a move, the weightiest first.
func (p *position) merits(c engine.Prospect) (reasons []game.Reason) {
	if c.Meets {
		reasons = append(reasons, game.Reason{Kind: MeetsGoal})
	}
	if len(p.choices) == 1 {
		reasons = append(reasons, game.Reason{Kind: OnlyMove})
	}
	merge := p.largestMerge(c.Way)
	if merge.Number > 0 {
		reasons = append(reasons, merge)
	}
	if pair := p.newPair(c.Choice); pair.Number > merge.Number {
		reasons = append(reasons, pair)
	}
	if top, cell := p.largest(); top >= largeRank && p.goal == nil && p.cornered(&c.After) {
		kind := ReturnsToCorner
		if p.cornered(&p.ranks) {
			kind = KeepsCorner
		}
		reasons = append(reasons, about(kind, top, cell))
	}
	if len(reasons) == 0 {
		return []game.Reason{{Kind: KeepsOrder}}
	}
	return reasons
}

// faults says how a move falls short of the best one, the weightiest first.
func (p *position) faults(played, best engine.Choice) (reasons []game.Reason) {
	if risk := p.EndsNow(played); risk > p.EndsNow(best) {
		reasons = append(reasons, game.Reason{Kind: RisksEnd, Number: int(math.Round(100 * risk))})
	}
	top, cell := p.largest()
	if top >= largeRank && p.cornered(&p.ranks) && p.cornered(&best.After) && !p.cornered(&played.After) {
		reasons = append(reasons, about(LeavesCorner, top, cell))
	}
	if missed := p.largestMerge(best.Way); missed.Number > max(p.largestMerge(played.Way).Number, 1<<(largeRank-1)) {
		missed.Kind = MissesMerge
		reasons = append(reasons, missed)
	}
	var shifted []int
	for to, from := range p.origins(played.Way) {
		if len(from) != 1 {
			continue
		}
		if p.trapped(&played.After, to) && !p.trapped(&p.ranks, from[0]) {
			return append(reasons, about(TrapsTile, played.After[to], from[0]))
		}
		if from[0] != to && p.ranks[from[0]] >= largeRank && best.After[from[0]] >= p.ranks[from[0]] {
			shifted = append(shifted, from[0])
		}
	}
	switch {
	case len(reasons) > 0:
		return reasons
	case len(shifted) > 0:
		return []game.Reason{{Kind: BreaksOrder, Groups: [][]int{shifted}}}
	}
	return []game.Reason{{Kind: BreaksOrder}}
}

// origins returns, for each cell, the one or two cells whose tiles a move brings there.
func (p *position) origins(way layout.Way) [][]int {
	origins := make([][]int, p.Board.Len())
	for _, row := range way.Rows {
		place := -1
		for _, cell := range row {
			if p.ranks[cell] == 0 {
				continue
			}
			if place < 0 || len(origins[row[place]]) == 2 || p.ranks[origins[row[place]][0]] != p.ranks[cell] {
				place++
			}
			origins[row[place]] = append(origins[row[place]], cell)
		}
	}
	return origins
}

func (p *position) merges(way layout.Way) (merges []game.Reason) {
	for _, from := range p.origins(way) {
		if len(from) == 2 {
			merges = append(merges, about(Merges, p.ranks[from[0]]+1, from...))
		}
	}
	return merges
}

// largestMerge returns the zero Reason if the move merges nothing.
func (p *position) largestMerge(way layout.Way) game.Reason {
	return slices.MaxFunc(append(p.merges(way), game.Reason{}), func(a, b game.Reason) int { return cmp.Compare(a.Number, b.Number) })
}

// newPair returns the largest two equal tiles that a move makes neighbours, or the zero Reason.
func (p *position) newPair(c engine.Choice) (pair game.Reason) {
	origins := p.origins(c.Way)
	for cell, from := range origins {
		for _, next := range p.Board.Neighbours(cell) {
			rank, other := c.After[cell], origins[next]
			if rank < largeRank-2 || c.After[next] != rank || 2<<rank <= pair.Number {
				continue
			}
			if len(from)+len(other) > 2 || !slices.Contains(p.Board.Neighbours(from[0]), other[0]) {
				pair = about(LinesUp, rank+1, slices.Concat(from, other)...)
			}
		}
	}
	return pair
}

// largest returns the highest rank and a cell that has it, in a corner if there is one.
func (p *position) largest() (rank uint8, cell int) {
	rank = slices.Max(p.ranks[:])
	for i := range p.Board.Len() {
		if p.ranks[i] == rank && (p.ranks[cell] != rank || p.isCorner(i)) {
			cell = i
		}
	}
	return rank, cell
}

func (p *position) isCorner(cell int) bool { return 2*len(p.Board.Neighbours(cell)) <= len(p.Ways) }

// cornered reports whether the largest tile of a board stands in a corner.
func (p *position) cornered(ranks *layout.Ranks) bool {
	top := slices.Max(ranks[:])
	for cell := range p.Board.Len() {
		if ranks[cell] == top && p.isCorner(cell) {
			return true
		}
	}
	return false
}

func (p *position) trapped(ranks *layout.Ranks, cell int) bool {
	return !slices.ContainsFunc(p.Board.Neighbours(cell), func(next int) bool { return ranks[next] < ranks[cell]+trapRanks })
}
