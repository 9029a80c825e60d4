package engine

import "tetrad/game/slide/internal/layout"

// Weights say what a position is worth on any board: the sum of its rows along
// every axis. A tile's height is the square of its rank.
type Weights struct {
	Pair   int // for two equal tiles that a move would bring together
	Height int // the cost of each unit of height, which merging lowers
	Zigzag int // the cost of each unit of height by which a row fails to slope one way
	Loss   int // the cost of the end of the game
}

func (e *Engine) worth(ranks *layout.Ranks) float32 {
	var pairs, heights, zigzag int
	for _, row := range e.lines {
		var rises, falls int
		var lastTile uint8
		before := height(ranks[row[0]])
		for _, cell := range row {
			rank := ranks[cell]
			step := height(rank) - before
			rises, falls, before = rises+max(step, 0), falls+max(-step, 0), height(rank)
			if rank == 0 {
				continue
			}
			if rank == lastTile {
				pairs++
			}
			heights, lastTile = heights+before, rank
		}
		zigzag += min(rises, falls)
	}
	return float32(e.weights.Pair*pairs - e.weights.Height*heights - e.weights.Zigzag*zigzag)
}

func height(rank uint8) int { return int(rank) * int(rank) }
