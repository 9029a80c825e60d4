package align

import "slices"

// cellSet is an immutable set of cells, a bit each, so that a move on the
// largest board copies only 8 KiB.
type cellSet []uint64

func newCellSet(cells int) cellSet { return make(cellSet, (cells+63)/64) }

func (s cellSet) has(cell int) bool { return s[cell/64]&(1<<(cell%64)) != 0 }

func (s cellSet) with(cell int) cellSet {
	s = slices.Clone(s)
	s[cell/64] |= 1 << (cell % 64)
	return s
}
