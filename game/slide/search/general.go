package search

import (
	"tetrad/game/internal/chance"
	"tetrad/game/slide"
	"tetrad/game/slide/internal/layout"
)

// Where several tiles appear at once there are too many outcomes to list, so
// the search draws this many of its own.
const (
	rootSamples  = 24
	innerSamples = 4
)

// rules play on any board, without steps or scores.
type rules struct{ *layout.Layout }

// outcome is a position that the new tiles may lead to.
type outcome struct {
	ranks layout.Ranks
	odds  float32
	four  bool
}

// depth returns how far to search on from the outcome, when depth moves remain.
func (o *outcome) depth(depth int) int {
	if o.four {
		return depthAfterFour(depth)
	}
	return depth
}

// depthAfterFour spends less on the rarer tile, which buys more depth for the commoner.
func depthAfterFour(depth int) int { return max(depth-1, 1) }

func (r *rules) slide(ranks *layout.Ranks, way layout.Way) (after layout.Ranks) {
	for _, row := range way.Rows {
		slideRow(&after, ranks, row)
	}
	return after
}

// slideRow fills a row, which must be empty, with the same row of the board before, slid toward its first cell.
func slideRow(after, before *layout.Ranks, row []int) {
	place, open := 0, uint8(0) // open is the last rank placed, while it can still merge
	for _, cell := range row {
		switch rank := before[cell]; rank {
		case 0:
		case open:
			after[row[place-1]]++
			open = 0
		default:
			after[row[place]], open = rank, rank
			place++
		}
	}
}

func (r *rules) worth(ranks *layout.Ranks) (worth float32) {
	var line [slide.MaxSide]uint8
	for i := 0; i < len(r.Ways); i += 2 {
		for _, row := range r.Ways[i].Rows {
			for place, cell := range row {
				line[place] = ranks[cell]
			}
			worth += rowWorth(line[:len(row)])
		}
	}
	return worth
}

// outcomes appends what may follow a move: everything if one tile appears, and otherwise some samples.
func (r *rules) outcomes(list []outcome, after *layout.Ranks, samples int) []outcome {
	var room [layout.MaxCells]int
	if r.Spawns == 1 {
		cells := r.Openings(room[:0], after)
		for _, cell := range cells {
			two := outcome{ranks: *after, odds: (1 - layout.FourOdds) / float32(len(cells))}
			four := outcome{ranks: *after, odds: layout.FourOdds / float32(len(cells)), four: true}
			two.ranks[cell], four.ranks[cell] = 1, 2
			list = append(list, two, four)
		}
		return list
	}
	// Every move meets the same luck, which keeps noise out of their comparison.
	var source chance.Source
	for range samples {
		sample := outcome{ranks: *after, odds: 1 / float32(samples)}
		r.Spawn(room[:0], &sample.ranks, &source)
		list = append(list, sample)
	}
	return list
}

// generalTree searches any board.
type generalTree struct {
	counter
	*rules
	// lists holds the outcomes under search at each depth.
	lists [maxDepth][]outcome
}

func (t *generalTree) value(ranks *layout.Ranks, depth int) (float32, bool) {
	best := float32(noMove)
	for _, way := range t.Ways {
		if after := t.slide(ranks, way); after != *ranks {
			best = max(best, t.mean(&after, depth-1))
		}
	}
	if best == noMove {
		best = t.worth(ranks) - lossCost
	}
	// A move here costs about as much as one packed move for each cell.
	t.count(len(t.Ways) * t.Board.Len())
	return best, !t.stopped
}

// mean returns the worth of a position before its new tiles appear.
func (t *generalTree) mean(after *layout.Ranks, depth int) (mean float32) {
	if depth == 0 {
		return t.worth(after)
	}
	t.lists[depth] = t.outcomes(t.lists[depth][:0], after, innerSamples)
	for i := 0; i < len(t.lists[depth]) && !t.stopped; i++ {
		o := &t.lists[depth][i]
		worth, _ := t.value(&o.ranks, o.depth(depth))
		mean += o.odds * worth
	}
	return mean
}
