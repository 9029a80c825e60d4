package search

// The weights of a position's worth, found by self-play. A tile's height is the square of its rank.
const (
	pairWorth  = 19    // two equal tiles that a move would bring together
	burdenCost = 3     // for each unit of height, which merging lessens
	zigzagCost = 6     // for each unit of height by which a row fails to slope one way
	lossCost   = 20000 // the game is over
)

// rowWorth judges one row of ranks. A position is worth the sum of its rows along every axis.
func rowWorth(row []uint8) float32 {
	var pairs, burden, rises, falls int
	var lastTile uint8
	for i, rank := range row {
		if i > 0 {
			step := height(rank) - height(row[i-1])
			rises, falls = rises+max(step, 0), falls+max(-step, 0)
		}
		if rank == 0 {
			continue
		}
		if rank == lastTile {
			pairs++
		}
		burden += height(rank)
		lastTile = rank
	}
	return float32(pairWorth*pairs - burdenCost*burden - zigzagCost*min(rises, falls))
}

func height(rank uint8) int { return int(rank) * int(rank) }
