package engine

import (
	"math"

	"tetrad/game/slide/internal/layout"
)

// maxRank is past any tile that a board can be given or can make.
const maxRank = 100

// Weights say what a position is worth: the sum of its rows along every axis.
type Weights struct {
	Empty float64 // for an empty cell
	Pair  float64 // for two equal tiles that a move would bring together
	// A tile costs Tile times its rank to the TilePower, so merging lowers the cost.
	Tile, TilePower float64
	// Middle is a further share of that cost in a row that runs through the middle of the board.
	Middle float64
	// A row that both rises and falls costs Zigzag times the lesser of the two, in ranks to the ZigzagPower.
	Zigzag, ZigzagPower float64
	// Step is the cost for each rank by which a tile differs from the next one in its row.
	Step float64
	// Loss is the cost of the end of the game.
	Loss float64
}

// scorer is Weights in a form that is quick to use. Its whole numbers add up alike on every machine.
type scorer struct {
	empty, pair, step, loss float32
	// tile and height are indexed by rank; tile[1] is for rows through the middle.
	tile   [2][maxRank]float32
	height [maxRank]float32
}

func newScorer(w Weights) *scorer {
	whole := func(x float64) float32 { return float32(math.Round(x)) }
	s := &scorer{empty: whole(w.Empty), pair: whole(w.Pair), step: whole(w.Step), loss: whole(w.Loss)}
	for rank := range maxRank {
		cost := w.Tile * math.Pow(float64(rank), w.TilePower)
		s.tile[0][rank], s.tile[1][rank] = whole(cost), whole(cost*(1+w.Middle))
		s.height[rank] = whole(w.Zigzag * math.Pow(float64(rank), w.ZigzagPower))
	}
	return s
}

// row returns the worth of some cells in a row. Middle is 1 if it runs through the middle of the board, or else 0.
func (s *scorer) row(ranks *layout.Ranks, cells []int, middle int) (worth float32) {
	var rises, falls float32
	var lastTile uint8
	before := s.height[ranks[cells[0]]]
	for _, cell := range cells {
		rank := ranks[cell]
		if climb := s.height[rank] - before; climb > 0 {
			rises += climb
		} else {
			falls -= climb
		}
		before = s.height[rank]
		switch {
		case rank == 0:
			worth += s.empty
			continue
		case rank == lastTile:
			worth += s.pair
		case lastTile != 0:
			worth -= s.step * float32(max(rank, lastTile)-min(rank, lastTile))
		}
		worth -= s.tile[middle][rank]
		lastTile = rank
	}
	return worth - min(rises, falls)
}
