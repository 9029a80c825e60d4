package engine

import (
	"math/bits"
	"slices"
)

// tracer plays moves and remembers where each brick began. Falling and closing
// up never change the order of the bricks' spots, so the n-th brick of the board
// is the n-th of those that are left.
type tracer struct {
	*Finder
	board   Board
	origins []Spot
}

func newTracer(f *Finder, start Board) *tracer {
	t := &tracer{Finder: f, board: slices.Clone(start)}
	for i, w := range start {
		for cells := w.filled(); cells != 0; cells &= cells - 1 {
			t.origins = append(t.origins, Spot(i*blockCells+bits.TrailingZeros64(cells)))
		}
	}
	return t
}

// take plays a legal move, and returns where the bricks of its group began.
func (t *tracer) take(s Spot) (taken []Spot) {
	t.findJoints(t.board)
	t.findGroup(s)
	before := 0 // bricks in earlier blocks
	for i, w := range t.board[:t.group.last+1] {
		for cells := t.group.cells[i]; cells != 0; cells &= cells - 1 {
			n := before + bits.OnesCount64(w.filled()&(cells&-cells-1)) - len(taken)
			taken = append(taken, t.origins[n])
			t.origins = slices.Delete(t.origins, n, n+1)
		}
		before += bits.OnesCount64(w.filled())
	}
	t.remove(t.board, &t.group)
	return taken
}

// locate returns where the brick that began on a spot is now, if it is still on the board.
func (t *tracer) locate(origin Spot) (Spot, bool) {
	n, present := slices.BinarySearch(t.origins, origin)
	if !present {
		return 0, false
	}
	i := 0
	for ; n >= bits.OnesCount64(t.board[i].filled()); i++ {
		n -= bits.OnesCount64(t.board[i].filled())
	}
	cells := t.board[i].filled()
	for range n {
		cells &= cells - 1
	}
	return Spot(i*blockCells + bits.TrailingZeros64(cells)), true
}

// Groups returns, for each of some legal moves, where the bricks that it takes stand at the start.
func (f *Finder) Groups(start Board, spots []Spot) [][]Spot {
	t, groups := newTracer(f, start), make([][]Spot, len(spots))
	for i, s := range spots {
		groups[i] = t.take(s)
	}
	return groups
}

// Reorder returns legal moves that begin with first and then take the bricks that
// a line takes, in its order, as far as they still form groups. If first merely
// comes earlier than in the line, they end in the same position.
func (f *Finder) Reorder(start Board, line []Spot, first Spot) []Spot {
	t := newTracer(f, start)
	t.take(first)
	return append([]Spot{first}, t.follow(f.Groups(start, line))...)
}

// follow takes some bricks of the start, group by group, as far as they still form groups. It returns those moves.
func (t *tracer) follow(groups [][]Spot) (spots []Spot) {
	for _, origins := range groups {
		t.findJoints(t.board)
		for _, origin := range origins {
			s, present := t.locate(origin)
			if !present {
				continue
			}
			if t.findGroup(s); t.group.size >= 2 {
				t.take(s)
				spots = append(spots, s)
				break
			}
		}
	}
	return spots
}

// Band is a stretch of a line and of the board: the moves from Since on that take a brick of the columns Left to Right.
type Band struct{ Since, Left, Right int }

// Without returns some legal moves less those of a band, and less all that need them. The rest take the same bricks as before.
func (f *Finder) Without(start Board, line []Spot, band Band) []Spot {
	t := newTracer(f, start)
	inBand := func(origin Spot) bool { return band.Left <= f.column(origin) && f.column(origin) <= band.Right }
	outsideGroup := func(origin Spot) bool {
		s, _ := t.locate(origin)
		return t.group.cells[s.block()]>>s.bit()&1 == 0
	}
	var spots []Spot
	for i, origins := range f.Groups(start, line) {
		if i >= band.Since && slices.ContainsFunc(origins, inBand) {
			continue
		}
		s, _ := t.locate(origins[0])
		t.findJoints(t.board)
		if t.findGroup(s); t.group.size == len(origins) && !slices.ContainsFunc(origins, outsideGroup) {
			t.take(s)
			spots = append(spots, s)
		}
	}
	return spots
}

// Strays returns the column at the start of each brick that a line leaves, or that has the colour of its largest group but is not in it.
func (f *Finder) Strays(start Board, line []Spot, largest Largest) (columns []int) {
	t := newTracer(f, start)
	for i, s := range line {
		for _, origin := range t.take(s) {
			if i+1 != largest.Moves && start.colourAt(origin) == largest.Colour {
				columns = append(columns, f.column(origin))
			}
		}
	}
	for _, origin := range t.origins {
		columns = append(columns, f.column(origin))
	}
	return columns
}
