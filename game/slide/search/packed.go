package search

import (
	"sync"

	"tetrad/game"
	"tetrad/game/slide/internal/layout"
)

const (
	packedSide  = 4
	packedCells = packedSide * packedSide
	// packedSum is the most that the tiles may add up to if no search is to make one past 32768.
	packedSum = 1<<16 - 4*maxDepth - 1
)

var packedSize = game.Size{W: packedSide, H: packedSide, D: 1}

// packed is a 4×4 board with four bits for each rank, cell 0 lowest.
type packed uint64

func fitsPacked(board *game.Board, ranks *layout.Ranks) bool {
	sum := 0
	for _, rank := range ranks {
		if rank > 0 {
			sum += 1 << rank
		}
	}
	return board.Size() == packedSize && sum <= packedSum
}

func pack(ranks *layout.Ranks) (p packed) {
	for cell, rank := range ranks[:packedCells] {
		p |= packed(rank) << (4 * cell)
	}
	return p
}

// transposed swaps rows with columns: first within each 2×2 block, then block with block.
func (p packed) transposed() packed {
	swap := (p ^ p>>12) & 0x0000f0f00000f0f0
	p ^= swap | swap<<12
	swap = (p ^ p>>24) & 0x00000000ff00ff00
	return p ^ (swap | swap<<24)
}

// empties returns a 1 in the place of each empty cell.
func (p packed) empties() packed {
	p |= p >> 2
	return ^(p | p>>1) & 0x1111111111111111
}

// rows holds the answer for every row of four ranks.
type rows struct {
	left, right [1 << 16]uint16
	worths      [1 << 16]float32
}

var rowTables = sync.OnceValue(buildRows)

func buildRows() *rows {
	t := new(rows)
	for row := range t.worths {
		var before, left, right layout.Ranks
		for i := range packedSide {
			before[i] = uint8(row >> (4 * i) & 15)
		}
		slideRow(&left, &before, []int{0, 1, 2, 3})
		slideRow(&right, &before, []int{3, 2, 1, 0})
		t.left[row], t.right[row] = uint16(pack(&left)), uint16(pack(&right))
		t.worths[row] = rowWorth(before[:packedSide])
	}
	return t
}

func (p packed) slid(table *[1 << 16]uint16) packed {
	return packed(table[uint16(p)]) | packed(table[uint16(p>>16)])<<16 |
		packed(table[uint16(p>>32)])<<32 | packed(table[p>>48])<<48
}

// across returns the worth of a board's rows, without that of its columns.
func (t *rows) across(p packed) float32 {
	return (t.worths[uint16(p)] + t.worths[uint16(p>>16)]) + (t.worths[uint16(p>>32)] + t.worths[p>>48])
}

func (t *rows) worth(p packed) float32 { return t.across(p) + t.across(p.transposed()) }
