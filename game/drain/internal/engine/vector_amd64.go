package engine

import "golang.org/x/sys/cpu"

// A flat board of up to 16×16 fits one AVX2 register for each bit plane, with a column in each 16-bit lane.
const (
	vectorBlocks = 4
	vectorLane   = 16
)

type vector [vectorBlocks]uint64

// planes is a board stored plane by plane, where a Board is stored block by block.
type planes [4]vector

func (p *planes) set(i int, w block) { p[0][i], p[1][i], p[2][i], p[3][i] = w.p0, w.p1, w.p2, w.p3 }

// vectorChild is one move's input to makeChildren, and its output.
type vectorChild struct {
	group       vector
	board       planes
	hash        uint64
	late, early int32
	_           [16]byte // keeps the vectors of the next child aligned
}

// vectorTables is what makeChildren needs to know of a pass.
type vectorTables struct {
	saved, keys planes
	upper       [3]vector
	weights     [counted][vectorBlocks][2]int32 // late and early
}

// makeChildren takes each child's group off the parent, and hashes and measures what is left.
//
//go:noescape
func makeChildren(parent *planes, tables *vectorTables, children []vectorChild)

// vectorMaker is the childMaker that uses AVX2.
type vectorMaker struct {
	finder    *Finder
	estimator *estimator
	*vectorMemory
}

// vectorMemory is allocated apart and holds no pointer, which aligns it for vector loads.
type vectorMemory struct {
	tables   vectorTables
	parent   planes
	children [MaxBreadth]vectorChild
}

func newChildMaker(f *Finder, e *estimator) childMaker {
	if cpu.X86.HasAVX2 && !f.deep && f.lane == vectorLane && f.blocks <= vectorBlocks {
		return &vectorMaker{f, e, new(vectorMemory)}
	}
	return newPlainMaker(f, e)
}

func (v *vectorMaker) reset() {
	t := &v.tables
	for i, weights := range v.estimator.perCell {
		t.saved.set(i, v.estimator.savedBlock)
		t.keys.set(i, hashKeys[i])
		for k, mask := range v.finder.upper {
			t.upper[k][i] = mask
		}
		for k, weight := range weights {
			t.weights[k][i][0], t.weights[k][i][1] = weight.halves()
		}
	}
}

func (v *vectorMaker) add(i int) {
	copy(v.children[i].group[:], v.finder.group.cells)
}

func (v *vectorMaker) measure(position Board, moves []candidate) {
	for i, w := range position {
		v.parent.set(i, w)
	}
	makeChildren(&v.parent, &v.tables, v.children[:len(moves)])
	for i := range moves {
		c := &v.children[i]
		moves[i].hash, moves[i].shape = c.hash, blend(c.late)+blend(c.early)<<32
	}
}

func (v *vectorMaker) write(i int, to Board) {
	p := &v.children[i].board
	for k := range to {
		to[k] = block{p[0][k], p[1][k], p[2][k], p[3][k]}
	}
}
