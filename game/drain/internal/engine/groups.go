package engine

import (
	"math/bits"
	"slices"

	"tetrad/game"
	"tetrad/game/drain"
)

// group is a set of joined bricks. Its cells lie in the blocks first to last.
type group struct {
	cells       []uint64
	first, last int
	size        int
}

// lowest returns the spot by which records name the group.
func (g *group) lowest() Spot {
	return Spot(g.first*blockCells + bits.TrailingZeros64(g.cells[g.first]))
}

// touches reports whether the group has any of some cells, in any block.
func (g *group) touches(cells uint64) bool {
	return slices.ContainsFunc(g.cells[g.first:g.last+1], func(own uint64) bool { return own&cells != 0 })
}

// joints marks the bricks of a block that have a neighbour of their colour.
type joints struct {
	up, right uint64 // within the block
	beyond    uint64 // in the next block, marked at that neighbour's bit
	unlisted  uint64 // any of these, until its group is listed
}

// Finder finds and plays the groups of boards of one size, without allocating.
type Finder struct {
	*layout
	joints []joints
	group  group
}

// NewFinder returns a finder for boards of one size.
func NewFinder(cells *game.Board) *Finder { return newFinder(newLayout(cells)) }

// Size returns the size of the finder's boards.
func (f *Finder) Size() game.Size { return f.cells.Size() }

func newFinder(l *layout) *Finder {
	return &Finder{layout: l, joints: make([]joints, l.blocks), group: group{cells: make([]uint64, l.blocks)}}
}

// findJoints prepares to list the groups of a board, and reports whether it has any.
func (f *Finder) findJoints(b Board) bool {
	var found uint64
	for i, w := range b {
		filled := w.filled()
		j := joints{up: w.same(w.shr(1)) & filled &^ f.ceiling, right: w.same(w.shr(f.lane)) & filled}
		if i+1 < len(b) {
			j.beyond = b[i+1].same(w.shr(f.seam)) & b[i+1].filled()
		}
		j.unlisted = j.up | j.right | j.beyond<<f.seam
		f.joints[i] = j
		found |= j.unlisted
	}
	return found != 0
}

// next returns a spot of a group that begins in block i and was not listed
// since findJoints, and leaves that group in f.group.
func (f *Finder) next(i int) (Spot, bool) {
	unlisted := f.joints[i].unlisted
	if unlisted == 0 {
		return 0, false
	}
	s := Spot(i*blockCells + bits.TrailingZeros64(unlisted))
	f.findGroup(s)
	return s, true
}

// findGroup leaves the group of the brick on a spot in f.group.
func (f *Finder) findGroup(s Spot) {
	g := &f.group
	for i := g.first; i <= g.last; i++ {
		g.cells[i] = 0
	}
	g.first, g.last, g.size = s.block(), s.block(), 0
	f.flood(s.block(), 1<<s.bit())
}

// flood adds cells of block i to the group, with all that is joined to them.
func (f *Finder) flood(i int, cells uint64) {
	g, j := &f.group, &f.joints[i]
	// With one column to a block the shift wraps to 0, but then right is empty.
	up, right, lane := j.up, j.right, f.lane%blockCells
	grow := func(c uint64) uint64 { return c | (c&up)<<1 | c>>1&up | (c&right)<<lane | c>>lane&right }
	// Most groups are whole after three steps. Taking those untested spares a badly predicted branch.
	for before := uint64(0); cells != before; cells = grow(before) {
		before = grow(grow(grow(cells)))
	}
	g.size += bits.OnesCount64(cells)
	g.cells[i] |= cells
	g.first, g.last = min(g.first, i), max(g.last, i)
	j.unlisted &^= cells

	seam := f.seam % blockCells
	if ahead := cells >> seam & j.beyond; ahead != 0 && ahead&^g.cells[i+1] != 0 {
		f.flood(i+1, ahead&^g.cells[i+1])
	}
	if i > 0 {
		if behind := (cells & f.joints[i-1].beyond) << seam &^ g.cells[i-1]; behind != 0 {
			f.flood(i-1, behind)
		}
	}
}

// Play makes a legal move on a board and returns its points.
func (f *Finder) Play(b Board, s Spot) int {
	f.findJoints(b)
	f.findGroup(s)
	f.remove(b, &f.group)
	return drain.Points(f.group.size)
}
