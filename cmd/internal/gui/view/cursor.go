package view

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// facing rounds a camera's yaw to a turn that leaves a mesh's rows running from left
// to right: quarters on the cubic mesh, and sixths on the others.
func facing(mesh lattice.Mesh, yaw float32) float64 {
	step := math.Pi / 3
	if mesh == lattice.Cubic {
		step = math.Pi / 2
	}
	return math.Round(float64(yaw)/step) * step
}

// seenFrom returns how far to the right, and how far back, a cell lies for an eye with a yaw.
func seenFrom(mesh lattice.Mesh, cell lattice.Cell, yaw float64) (right, back float64) {
	p := mesh.Position(cell)
	sin, cos := math.Sincos(yaw)
	return p[0]*cos + p[1]*sin, p[1]*cos - p[0]*sin
}

// Walk moves a keyboard cursor over a stack, and reports whether the event was
// one of its keys. The arrows go within a layer, as the board is now turned and as
// the layer map shows it. Page Up and Page Down, or Q and C, go between layers.
func (s *Stack) Walk(c *widget.Context, cursor *int, camera scene.Camera) bool {
	if way := Climb(c); way != 0 {
		*cursor = s.next(*cursor, func(c lattice.Cell) (ahead int, lane [2]int) { return way * c.Z, lane })
		return true
	}
	x, y, ok := c.Steer()
	if !ok {
		return false
	}
	mesh := s.Lattice.Mesh()
	yaw := facing(mesh, camera.Yaw)
	*cursor = s.next(*cursor, func(c lattice.Cell) (ahead int, lane [2]int) {
		const grain = 12 // finer than the distance between any two rows or columns
		right, back := seenFrom(mesh, c, yaw)
		column, row := int(math.Round(right*grain)), int(math.Round(back*grain))
		if y != 0 {
			return -int(y) * row, [2]int{c.Z}
		}
		return int(x) * column, [2]int{c.Z, row}
	})
	return true
}

// Climb returns 1 for Page Up or the key at Q and -1 for Page Down or the key at C, and uses the event up.
func Climb(c *widget.Context) int {
	switch {
	case c.Pressed(widget.PageUp) || c.PressedAt('Q'):
		return 1
	case c.Pressed(widget.PageDown) || c.PressedAt('C'):
		return -1
	default:
		return 0
	}
}

// Middle returns the cell nearest the middle of the stack.
func (s *Stack) Middle() (middle int) {
	for cell, p := range s.places {
		if p.LenSqr() < s.places[middle].LenSqr() {
			middle = cell
		}
	}
	return middle
}

// next returns the cell that a key leads to. Measure says how far ahead a cell lies, and in
// which lane: of the cells in from's lane, it takes the nearest of those least ahead.
// Going by rows and layers in this way, the cursor can reach every cell of any board.
func (s *Stack) next(from int, measure func(lattice.Cell) (ahead int, lane [2]int)) int {
	origin, ownLane := measure(s.Lattice.Cell(from))
	best, bestAhead, bestDistance := from, math.MaxInt, float32(0)
	for cell, p := range s.places {
		ahead, lane := measure(s.Lattice.Cell(cell))
		// Ties go toward the middle, so that a zigzag path does not drift.
		distance := p.Sub(s.places[from]).LenSqr() + 1e-3*p.Len()
		if lane == ownLane && ahead > origin && (ahead < bestAhead || ahead == bestAhead && distance < bestDistance) {
			best, bestAhead, bestDistance = cell, ahead, distance
		}
	}
	return best
}
