package engine

import (
	"math/bits"
	"sync"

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

// flipped reverses the order of the rows.
func (p packed) flipped() packed {
	p = p<<32 | p>>32
	return p&0x0000ffff0000ffff<<16 | p>>16&0x0000ffff0000ffff
}

// halfTurned reverses the order of the cells.
func (p packed) halfTurned() packed {
	p = packed(bits.ReverseBytes64(uint64(p)))
	return p&0x0f0f0f0f0f0f0f0f<<4 | p>>4&0x0f0f0f0f0f0f0f0f
}

// square returns the first two cells of the first two rows.
func (p packed) square() uint16 { return uint16(p&0xff | p>>8&0xff00) }

// axe returns the first row, and the first two cells of the second.
func (p packed) axe() packed { return p & 0xffffff }

// block returns the first three cells of the first two rows.
func (p packed) block() packed { return p&0xfff | p>>4&0xfff000 }

// slides holds where every row of four ranks slides to.
type slides struct{ left, right [1 << 16]uint16 }

var slideTables = sync.OnceValue(func() *slides {
	s := new(slides)
	for row := range s.left {
		var before, left, right layout.Ranks
		for i := range packedSide {
			before[i] = uint8(row >> (4 * i) & 15)
		}
		slideRow(&left, &before, []int{0, 1, 2, 3})
		slideRow(&right, &before, []int{3, 2, 1, 0})
		s.left[row], s.right[row] = uint16(pack(&left)), uint16(pack(&right))
	}
	return s
})

// slid returns the board after a move, or 0 if the move changes nothing.
func (p packed) slid(table *[1 << 16]uint16) packed {
	after := packed(table[uint16(p)]) | packed(table[uint16(p>>16)])<<16 |
		packed(table[uint16(p>>32)])<<32 | packed(table[p>>48])<<48
	if after == p {
		return 0
	}
	return after
}

// moves returns the boards after left, right, down and up. A board is worth as much as its
// transpose, so down and up are played as left and right on that, and it is never turned back.
func (s *slides) moves(p packed) [packedWays]packed {
	q := p.transposed()
	return [...]packed{p.slid(&s.left), p.slid(&s.right), q.slid(&s.left), q.slid(&s.right)}
}
