package search

import (
	"math"

	"tetrad/game/slide/internal/layout"
)

var (
	emptyWorth       float32 = 270
	pairWorth        float32 = 700
	lossCost         float32 = 1e6
	fourCost                 = 0
	rootFour                 = false
	leafFours                = 16
	wideEmpties              = 16
	heights, burdens         = powers(47, 4), powers(11, 3.5)
)

func powers(scale, exponent float64) (table [layout.MaxCells]float32) {
	for rank := range table {
		table[rank] = float32(scale * math.Pow(float64(rank), exponent))
	}
	return table
}

// rowWorth judges one row of ranks.
func rowWorth(row []uint8) float32 {
	var worth, rises, falls float32
	var last uint8
	paired := false
	for i, rank := range row {
		if i > 0 {
			step := heights[rank] - heights[row[i-1]]
			rises, falls = rises+max(step, 0), falls+max(-step, 0)
		}
		if rank == 0 {
			worth += emptyWorth
			continue
		}
		worth -= burdens[rank]
		if rank == last {
			worth += pairWorth
			if !paired {
				worth += pairWorth
			}
		}
		paired = rank == last
		last = rank
	}
	return worth - min(rises, falls)
}
