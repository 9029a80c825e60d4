package search

import (
	"context"
	"time"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/effort"
)

const (
	// Easy overlooks the other player's threats on one move in this many.
	easyOverlooks = 2
	hardNodes     = 256
	// hardWhim, about a point, is what Hard may give up for variety. Max only breaks ties by chance.
	hardWhim, maxWhim = 200, 1
	// nodeTime is roughly what a node takes; it serves only to size the table.
	nodeTime = time.Microsecond
)

// choose returns the cell to play in a match that is not over, and the length
// of the forced win that it begins, if one was found.
func choose(ctx context.Context, state *align.State, budget game.Budget, seed uint64) (cell, winsIn int) {
	if budget.Level == game.Hard && (budget.Nodes <= 0 || budget.Nodes > hardNodes) {
		budget.Nodes = hardNodes
	}
	meter := effort.Start(ctx, budget)
	b := pack(state)
	last, _ := state.Last()
	source := chance.Play(seed ^ uint64(state.Free())<<40 ^ uint64(last)<<20)
	var v verdict
	switch count, winning := b.winningSpots(b.turn); {
	case count > 0:
		v = verdict{spot: winning, winsIn: 1}
	case budget.Level == game.Easy:
		v.spot = b.casualMove(&source)
	case budget.Level == game.Normal:
		v.spot = b.soundMove(&source)
	case budget.Level == game.Hard:
		v = newSearcher(b, meter, budget).decide(b.rootMoves(&source, hardWhim))
	default:
		v = newSearcher(b, meter, budget).decide(b.rootMoves(&source, maxWhim))
	}
	return b.cells[v.spot], v.winsIn
}

func newSearcher(b *board, meter *effort.Meter, budget game.Budget) *searcher {
	nodes := budget.Nodes
	if nodes <= 0 {
		nodes = max(int64(budget.Time/nodeTime), 0)
	}
	return &searcher{board: b, stage: stage{meter: meter}, table: newTable(nodes)}
}

// casualMove plays as a beginner does: it takes points, adds to rows of its
// own with no eye for double threats, and often overlooks the other player.
func (b *board) casualMove(source *chance.Source) spot {
	watchful := source.IntN(easyOverlooks) != 0
	return b.bestBy(func(s spot) int {
		points := b.gain(s, b.turn)
		if watchful {
			points = max(points, b.gain(s, b.turn^1))
		}
		building := min(b.tallies[s].of(b.turn).potential(), int(windowPotential[2]))
		// The blurred potential stays below the worth of a single point.
		return points<<20 + blur(source, building, 200)
	})
}

// soundMove plays what looks best at a glance, without looking ahead.
func (b *board) soundMove(source *chance.Source) spot {
	if count, block := b.winningSpots(b.turn ^ 1); count > 0 {
		return block
	}
	return b.bestBy(func(s spot) int { return blur(source, b.appeal(s), 60) })
}

// blur returns a hundred times a worth, raised at random by up to so many per cent.
func blur(source *chance.Source, worth, percent int) int {
	return (worth + 1) * (100 + source.IntN(percent))
}

func (b *board) bestBy(worth func(spot) int) spot {
	best, most := noSpot, -infinity
	for i := range b.cells {
		if w := worth(spot(i)); w > most {
			best, most = spot(i), w
		}
	}
	return best
}
