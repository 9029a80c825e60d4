package view

import (
	"math"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// Walk moves a keyboard cursor over a stack, and reports whether the event was
// one of its keys. The arrows go within a layer, as the board is now turned, and
// Page Up and Page Down, or Q and C, go between layers.
func (s *Stack) Walk(c *ui.Context, cursor *int, camera scene.Camera) bool {
	if way := Climb(c); way != 0 {
		*cursor = s.next(*cursor, func(c lattice.Cell) (ahead, held int) { return way * c.Z, 0 })
		return true
	}
	x, y, ok := c.Steer()
	if !ok {
		return false
	}
	quarters := math.Round(float64(camera.Yaw) / (math.Pi / 2))
	sin, cos := math.Sincos(quarters * math.Pi / 2)
	right, back := int(math.Round(float64(x)*cos+float64(y)*sin)), int(math.Round(float64(x)*sin-float64(y)*cos))
	*cursor = s.next(*cursor, func(c lattice.Cell) (ahead, held int) {
		if back != 0 {
			return back * c.Y, c.Z
		}
		return right * c.X, c.Z*4*lattice.MaxCoordinate + c.Y
	})
	return true
}

// Climb returns 1 for Page Up or the key at Q and -1 for Page Down or the key at C, and uses the event up.
func Climb(c *ui.Context) int {
	switch {
	case c.Pressed(ui.PageUp) || c.PressedAt('Q'):
		return 1
	case c.Pressed(ui.PageDown) || c.PressedAt('C'):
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

// next returns, of the cells that share from's held measure, the nearest of those
// least ahead of it. Going by rows and layers, it can reach every cell of any board.
func (s *Stack) next(from int, measure func(lattice.Cell) (ahead, held int)) int {
	origin, line := measure(s.Lattice.Cell(from))
	best, bestAhead, bestDistance := from, math.MaxInt, float32(0)
	for cell, p := range s.places {
		ahead, held := measure(s.Lattice.Cell(cell))
		// Ties go toward the middle, so that a zigzag path does not drift.
		distance := p.Sub(s.places[from]).LenSqr() + 1e-3*p.Len()
		if held == line && ahead > origin && (ahead < bestAhead || ahead == bestAhead && distance < bestDistance) {
			best, bestAhead, bestDistance = cell, ahead, distance
		}
	}
	return best
}
