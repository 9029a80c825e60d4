package engine

import (
	"math/bits"

	"tetrad/game"
	"tetrad/game/drain"
	"tetrad/game/internal/chance"
	"tetrad/lattice"
)

const blockCells = 64

// Board is a packed, mutable position. Each column is a lane of bits in a
// block, with the floor lowest. On a flat board the columns run on from block
// to block; on a deep one each block is a slice.
type Board []block

// Spot is a cell of a board: its block times 64, plus its bit.
type Spot uint16

func (s Spot) block() int { return int(s / blockCells) }
func (s Spot) bit() uint  { return uint(s % blockCells) }

func (b Board) colourAt(s Spot) int { return b[s.block()].colourAt(s.bit()) }

// Key tells positions apart well enough for a proof to rest on it.
func (b Board) Key() uint64 {
	var h uint64
	for _, w := range b {
		for _, plane := range [...]uint64{w.p0, w.p1, w.p2, w.p3} {
			source := chance.Source(h ^ plane)
			h = source.Uint64()
		}
	}
	return h
}

// Tally counts bricks by colour. Index 0 holds the total.
type Tally [10]int16

// Tally counts the bricks.
func (b Board) Tally() Tally {
	var t Tally
	for colour := 1; colour < len(t); colour++ {
		for _, w := range b {
			t[colour] += int16(bits.OnesCount64(w.same(solid(colour))))
		}
		t[0] += t[colour]
	}
	return t
}

func (t *Tally) remove(colour, n int) {
	t[colour] -= int16(n)
	t[0] -= int16(n)
}

// bonus returns what ending the game with these bricks adds to the score.
func (t *Tally) bonus() int {
	if t[0] == 0 {
		return drain.ClearBonus
	}
	penalty := 0
	for _, n := range t[1:] {
		if n > 0 {
			penalty += drain.Points(int(n))
		}
	}
	return -penalty
}

// layout says how boards of one size are packed.
type layout struct {
	cells  *game.Board
	blocks int
	deep   bool
	// lane is the number of bits for a column.
	lane uint
	// seam shifts the cells of a block onto their neighbours in the next one.
	seam uint
	// floor and ceiling are the lowest and the highest bit of every lane.
	floor, ceiling uint64
	// upper marks the cells in the upper half of a column, of each half, and of each quarter.
	upper [3]uint64
}

func newLayout(cells *game.Board) *layout {
	size := cells.Size()
	l := &layout{cells: cells, blocks: size.D, deep: size.D > 1, lane: 8}
	for int(l.lane) < size.H {
		l.lane *= 2
	}
	if !l.deep {
		l.blocks, l.seam = (size.W*int(l.lane)+blockCells-1)/blockCells, blockCells-l.lane
	}
	for bit := uint(0); bit < blockCells; bit += l.lane {
		l.floor |= 1 << bit
	}
	l.ceiling = l.floor << (l.lane - 1)
	for y := range size.H {
		for k := range l.upper {
			if eighth := 8 * y / size.H; eighth&(4>>k) != 0 {
				l.upper[k] |= l.floor << y
			}
		}
	}
	return l
}

// across returns how many eighths of the board's width a bit of block i lies right of the middle.
func (l *layout) across(i, bit int) int {
	if !l.deep {
		bit += i * blockCells
	}
	return bit/int(l.lane)*8/l.cells.Size().W - 4
}

// spans returns, for each column, the cells at or above the lowest of the given
// cells, and those at or below the highest. The top bit always counts as above.
func (l *layout) spans(cells uint64) (over, under uint64) {
	stops := cells | l.ceiling
	over, under = ^((stops - l.floor) &^ stops), cells
	for step, room := uint(1), ^l.ceiling; room != 0; step, room = 2*step, room&(room>>(step%blockCells)) {
		under |= under >> (step % blockCells) & room
	}
	return over, under
}

func (l *layout) spotOf(cell int) Spot {
	c := l.cells.Cell(cell)
	return Spot(c.Z*blockCells + c.X*int(l.lane) + c.Y)
}

// column returns how many columns stand left of a spot.
func (l *layout) column(s Spot) int {
	if l.deep {
		return int(s.bit() / l.lane)
	}
	return int(s) / int(l.lane)
}

// Cell returns the rules' number for the cell at a spot.
func (l *layout) Cell(s Spot) int {
	c := lattice.Cell{X: l.column(s), Y: int(s) % int(l.lane)}
	if l.deep {
		c.Z = s.block()
	}
	cell, _ := l.cells.Index(c)
	return cell
}

// Pack returns a position of the rules as a Board.
func (l *layout) Pack(puzzle game.Puzzle) Board {
	b := make(Board, l.blocks)
	for cell := range l.cells.Len() {
		s := l.spotOf(cell)
		b[s.block()] = b[s.block()].or(solid(puzzle.Piece(cell).Value).and(1 << s.bit()))
	}
	return b
}

// Columns counts the columns that hold a brick.
func (l *layout) Columns(b Board) (count int) {
	for _, w := range b {
		count += bits.OnesCount64(w.filled() & l.floor)
	}
	return count
}

// remove takes a group off the board, lets bricks fall and closes columns. It
// returns the range of blocks that changed or that lie just before a changed cell.
func (l *layout) remove(b Board, g *group) (first, last int) {
	first, last = g.first, g.last
	if first > 0 && g.cells[first]<<l.seam != 0 {
		first--
	}
	for i := g.last; i >= g.first; i-- {
		w := b[i]
		// Each turn takes out the lowest hole of every column at once.
		for holes := g.cells[i]; holes != 0; {
			stops := holes | l.ceiling
			below := (stops - l.floor) &^ stops
			stay := below | (below+l.floor)&^holes
			fall := ^(below | l.ceiling)
			w = w.and(stay).or(w.shr(1).and(fall))
			holes = holes >> 1 & fall
		}
		b[i] = w
		for emptied := g.cells[i] & l.floor &^ w.filled(); emptied != 0; {
			foot := uint64(1) << (bits.Len64(emptied) - 1)
			l.closeColumn(b[i:], foot)
			emptied ^= foot
			if !l.deep {
				last = len(b) - 1
			}
		}
	}
	return first, last
}

// closeColumn closes the empty column whose floor is the bit foot of b[0].
func (l *layout) closeColumn(b Board, foot uint64) {
	b[0] = b[0].and(foot - 1).or(b[0].shr(l.lane).and(-foot))
	for i := 1; i < len(b) && !l.deep; i++ {
		b[i-1] = b[i-1].or(b[i].shl(l.seam))
		b[i] = b[i].shr(l.lane)
	}
}
