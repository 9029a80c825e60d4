package engine

import (
	"tetrad/game"
	"tetrad/game/slide/internal/layout"
)

const (
	packedSide  = 4
	packedCells = packedSide * packedSide
	// packedSum is the most that the tiles may add up to if no search is to make one past 32768.
	packedSum = 1<<16 - 4*MaxDepth - 1
)

var packedSize = game.Size{W: packedSide, H: packedSide, D: 1}

// packed is a 4×4 board with four bits for each rank, cell 0 lowest.
type packed uint64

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

// rows holds, for every row of four ranks, where it slides to and what it is worth.
type rows struct {
	left, right [1 << 16]uint16
	// edge and middle are its worth on the board's edge and through its middle.
	edge, middle [1 << 16]float32
	loss         float32
}

func newRows(s *scorer) *rows {
	t, forward := &rows{loss: s.loss}, []int{0, 1, 2, 3}
	for row := range t.edge {
		var before, left, right layout.Ranks
		for i := range packedSide {
			before[i] = uint8(row >> (4 * i) & 15)
		}
		slideRow(&left, &before, forward)
		slideRow(&right, &before, []int{3, 2, 1, 0})
		t.left[row], t.right[row] = uint16(pack(&left)), uint16(pack(&right))
		t.edge[row], t.middle[row] = s.row(&before, forward, 0), s.row(&before, forward, 1)
	}
	return t
}

func (p packed) slid(table *[1 << 16]uint16) packed {
	return packed(table[uint16(p)]) | packed(table[uint16(p>>16)])<<16 |
		packed(table[uint16(p>>32)])<<32 | packed(table[p>>48])<<48
}

// across returns the worth of a board's rows, without that of its columns.
func (t *rows) across(p packed) float32 {
	return (t.edge[uint16(p)] + t.middle[uint16(p>>16)]) + (t.middle[uint16(p>>32)] + t.edge[p>>48])
}

func (t *rows) worth(p packed) float32 { return t.across(p) + t.across(p.transposed()) }
