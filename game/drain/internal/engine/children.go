package engine

import "tetrad/game/internal/chance"

// endGame is the number of plain bricks below which small groups of the saved colour may be taken too.
const endGame = 106

// candidate is a move that a beam tries, with what a childMaker finds out about the position after it.
type candidate struct {
	spot         Spot
	colour, size int
	hash         uint64
	shape        blend // the weighted features that depend on where bricks stand
}

// childMaker makes the positions one move away. The plain one serves every board,
// and gives the very same results as the one that uses vector instructions.
type childMaker interface {
	// reset is called when the estimator has changed.
	reset()
	// add is told that move i takes the finder's present group.
	add(i int)
	// measure fills in the hash and shape of each move's child.
	measure(position Board, moves []candidate)
	// write copies the child of move i to a board.
	write(i int, to Board)
}

// moveFilter says which moves to pass over.
type moveFilter struct {
	leastSaved int    // groups of the saved colour with fewer bricks,
	spareSaved int    // unless they have no more than this
	spared     uint64 // other groups with any of these cells of a block
	firstBlock int    // groups that lie before it
}

// listMoves fills b.moves for a position whose joints have been found. It returns the
// size of the largest group of the saved colour, or 0 if the pass's breadth cut the list short.
func (b *Beam) listMoves(position Board, left *Tally, hash uint64) (largestSaved int) {
	largestSaved = b.listGroups(position, b.filterAt(position, left), hash)
	if len(b.moves) == 0 && b.furthest == b.now { // the pass would end for lack of moves
		b.findJoints(position)
		return b.listGroups(position, moveFilter{}, hash)
	}
	return largestSaved
}

func (b *Beam) filterAt(position Board, left *Tally) (r moveFilter) {
	saved := int(left[b.pass.Saved])
	early := int(left[0])-saved > endGame
	switch least := b.pass.Least; {
	case least > 0 && saved >= least:
		if r.leastSaved = least; !early {
			r.spareSaved = saved - least
		}
	case early:
		r.leastSaved = (saved + 1) / 2
	}
	if b.pass.Foundation > 0 && saved >= int(b.spentBelow) {
		r.spared, b.Exhaustive = b.floor<<b.pass.Foundation-b.floor, false
	}
	if b.pass.Window > 0 {
		r.firstBlock = max(b.Columns(position)-b.pass.Window, 0) * int(b.lane) / blockCells
		b.Exhaustive = b.Exhaustive && r.firstBlock == 0
	}
	return r
}

func (b *Beam) listGroups(position Board, r moveFilter, hash uint64) (largestSaved int) {
	b.moves, largestSaved = b.moves[:0], 2
	// Where breadth cuts the list short, each position starts it somewhere else.
	i := r.firstBlock + int(hash>>32*uint64(b.blocks-r.firstBlock)>>32)
	for range b.blocks - r.firstBlock {
		if i++; i == b.blocks {
			i = r.firstBlock
		}
		for s, ok := b.next(i); ok; s, ok = b.next(i) {
			if len(b.moves) == b.pass.Breadth {
				b.Exhaustive = false
				return 0
			}
			colour := position.colourAt(s)
			if colour == b.pass.Saved {
				if largestSaved = max(largestSaved, b.group.size); b.group.size < r.leastSaved && b.group.size > r.spareSaved {
					b.Exhaustive = false
					continue
				}
			} else if r.spared != 0 && b.group.touches(r.spared) {
				continue
			}
			b.children.add(len(b.moves))
			b.moves = append(b.moves, candidate{spot: s, colour: colour, size: b.group.size})
		}
	}
	return largestSaved
}

// hashKeys holds a random block for each block of the largest board.
var hashKeys = func() (keys [64]block) {
	var source chance.Source
	for i := range keys {
		keys[i] = block{source.Uint64(), source.Uint64(), source.Uint64(), source.Uint64()}
	}
	return keys
}()

// hash is what block i adds to its board's hash in a beam. This is the NH hash
// of UMAC: a sum, so only changed blocks need it again, of products that vectorise.
func (b block) hash(i int) uint64 {
	product := func(plane, key uint64) uint64 {
		return uint64(uint32(plane)+uint32(key)) * uint64(uint32(plane>>32)+uint32(key>>32))
	}
	k := &hashKeys[i]
	return product(b.p0, k.p0) + product(b.p1, k.p1) + product(b.p2, k.p2) + product(b.p3, k.p3)
}

// plainMaker plays each move on a copy of the position, measures the blocks that changed, and puts them back.
type plainMaker struct {
	finder    *Finder
	estimator *estimator
	groups    [MaxBreadth]group
	position  Board
	hashes    []uint64 // of the position's blocks
}

func newPlainMaker(f *Finder, e *estimator) *plainMaker {
	p := &plainMaker{finder: f, estimator: e, position: make(Board, f.blocks), hashes: make([]uint64, f.blocks)}
	for i := range p.groups {
		p.groups[i].cells = make([]uint64, f.blocks)
	}
	return p
}

func (p *plainMaker) reset() {}

func (p *plainMaker) add(i int) {
	from, to := &p.finder.group, &p.groups[i]
	to.first, to.last = from.first, from.last
	for k := from.first; k <= from.last; k++ {
		to.cells[k] = from.cells[k]
	}
}

func (p *plainMaker) measure(position Board, moves []candidate) {
	var hash uint64
	for i, w := range position {
		p.position[i], p.hashes[i] = w, w.hash(i)
		hash += p.hashes[i]
	}
	p.estimator.setParent(position)
	for i := range moves {
		m := &moves[i]
		first, last := p.finder.remove(p.position, &p.groups[i])
		m.hash, m.shape = hash, p.estimator.weighShape(p.position, first, last)
		for k := first; k <= last; k++ {
			m.hash += p.position[k].hash(k) - p.hashes[k]
			p.position[k] = position[k]
		}
	}
}

func (p *plainMaker) write(i int, to Board) {
	copy(to, p.position)
	p.finder.remove(to, &p.groups[i])
}
