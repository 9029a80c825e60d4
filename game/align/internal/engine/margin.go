package engine

import (
	"context"
	"slices"

	"tetrad/game"
	"tetrad/game/align"
	"tetrad/game/internal/chance"
	"tetrad/game/internal/effort"
)

const (
	// A margin is the mean of this many playouts at most, and of one at least.
	maxPlayouts = 400
	// playoutMoves cuts a playout short in a match that has far to go.
	playoutMoves = 60
)

// Margin returns the points by which the seat to move can expect to end ahead, given its chance to win.
// Quick playouts say how large a win and a loss would be, but the search knows better how likely each is.
func Margin(ctx context.Context, state *align.State, winChance float64, budget game.Budget) float64 {
	if state.Over() {
		return float64(state.Lead(state.Turn()))
	}
	b, meter := pack(state), effort.Start(ctx, budget)
	var source chance.Source
	// One narrow win and one narrow loss stand in where the playouts have none.
	sums, counts := [2]float64{-1, 1}, [2]float64{1, 1}
	line := make([]spot, 0, playoutMoves)
	for range maxPlayouts {
		var margin int
		margin, line = b.playGreedily(&source, line[:0])
		for side, belongs := range [2]bool{margin <= 0, margin >= 0} {
			if belongs {
				sums[side], counts[side] = sums[side]+float64(margin), counts[side]+1
			}
		}
		if !meter.Spend(int64(len(line)) + 1) {
			break
		}
	}
	return (1-winChance)*sums[0]/counts[0] + winChance*sums[1]/counts[1]
}

// playGreedily returns the mover's lead at the end of a playout, whose moves it appends to a line and takes back.
func (b *board) playGreedily(source *chance.Source, line []spot) (int, []spot) {
	for len(line) < playoutMoves && b.lacks(b.turn^1) > 0 && !b.playable().empty() {
		move, wins := b.winningMove()
		if !wins {
			move = b.greedyMove(source)
		}
		b.play(move)
		line = append(line, move)
	}
	lead := b.lead() * (1 - 2*(len(line)%2))
	for _, move := range slices.Backward(line) {
		b.undo(move)
	}
	return lead, line
}
