package engine

import (
	"math"

	"tetrad/game/internal/chance"
	"tetrad/game/slide/internal/layout"
)

// Where several tiles appear at once there are too many outcomes to list, so
// the search draws this many of its own.
const (
	rootSamples  = 24
	innerSamples = 4
)

// noMove is below the worth of any position.
const noMove = -math.MaxFloat32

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

// slid returns a board after a move, before any new tile.
func slid(ranks *layout.Ranks, way layout.Way) (after layout.Ranks) {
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

// outcomes appends what may follow a move: everything if one tile appears, and otherwise some samples.
func (e *Engine) outcomes(list []outcome, after *layout.Ranks, samples int) []outcome {
	var room [layout.MaxCells]int
	if e.Spawns == 1 {
		cells := e.Openings(room[:0], after)
		for _, cell := range cells {
			two := outcome{ranks: *after, odds: (1 - layout.FourOdds) / float32(len(cells))}
			four := outcome{ranks: *after, odds: layout.FourOdds / float32(len(cells)), four: true}
			two.ranks[cell], four.ranks[cell] = 1, 2
			list = append(list, two, four)
		}
		return list
	}
	// Every move gets the same random tiles, which keeps noise out of their comparison.
	var source chance.Source
	for range samples {
		sample := outcome{ranks: *after, odds: 1 / float32(samples)}
		e.Spawn(room[:0], &sample.ranks, &source)
		list = append(list, sample)
	}
	return list
}

// generalTree searches any board.
type generalTree struct {
	counter
	*Engine
	// lists holds the outcomes under search at each depth.
	lists [MaxDepth][]outcome
}

func (t *generalTree) value(ranks *layout.Ranks, depth int) (float32, bool) {
	best := float32(noMove)
	for _, way := range t.Ways {
		if after := slid(ranks, way); after != *ranks {
			best = max(best, t.afterMove(&after, depth-1))
		}
	}
	if best == noMove {
		best = t.worth(ranks) - t.lossCost()
	}
	// A move here costs about as much as one packed move for each cell.
	t.count(len(t.Ways) * t.Board.Len())
	return best, !t.stopped
}

func (t *generalTree) afterMove(after *layout.Ranks, depth int) (mean float32) {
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

func (t *generalTree) lossCost() float32 { return float32(t.weights.Loss) }
