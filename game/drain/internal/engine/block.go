package engine

// block is 64 cells as four bit planes: plane k holds bit k of each cell's
// colour, and colour 0 is no brick. As a struct of four words it stays in registers.
type block struct{ p0, p1, p2, p3 uint64 }

// solid returns a block filled with one colour.
func solid(colour int) block {
	c := uint64(colour)
	return block{-(c & 1), -(c >> 1 & 1), -(c >> 2 & 1), -(c >> 3 & 1)}
}

func (b block) colourAt(bit uint) int {
	return int(b.p0>>bit&1 | b.p1>>bit&1<<1 | b.p2>>bit&1<<2 | b.p3>>bit&1<<3)
}

// filled returns the cells that hold a brick.
func (b block) filled() uint64 { return b.p0 | b.p1 | b.p2 | b.p3 }

// same returns the cells in which two blocks agree, even on being empty.
func (b block) same(c block) uint64 {
	return ^((b.p0 ^ c.p0) | (b.p1 ^ c.p1) | (b.p2 ^ c.p2) | (b.p3 ^ c.p3))
}

func (b block) and(mask uint64) block {
	return block{b.p0 & mask, b.p1 & mask, b.p2 & mask, b.p3 & mask}
}

func (b block) or(c block) block { return block{b.p0 | c.p0, b.p1 | c.p1, b.p2 | c.p2, b.p3 | c.p3} }
func (b block) shl(n uint) block { return block{b.p0 << n, b.p1 << n, b.p2 << n, b.p3 << n} }
func (b block) shr(n uint) block { return block{b.p0 >> n, b.p1 >> n, b.p2 >> n, b.p3 >> n} }
