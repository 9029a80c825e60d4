package sketch

import (
	"math"
	"slices"

	"tetrad/lattice"
)

// leastCanvas is half the width of the smallest canvas, so that a tiny board has room to be drawn on.
const leastCanvas = 2

// Bounds is the room that a board takes, in the space of lattice.Mesh.Position.
type Bounds struct {
	// Centre and Half describe the box around it.
	Centre, Half [3]float64
	// Radius is that of the upright cylinder around it.
	Radius float64
}

// Bounds measures the board.
func (s *Sketch) Bounds() (b Bounds) {
	position := func(i int) [3]float64 { return s.design.Mesh.Position(s.outline.Cell(i)) }
	low, high := position(0), position(0)
	for i := range s.outline.Len() {
		for axis, v := range position(i) {
			low[axis], high[axis] = min(low[axis], v), max(high[axis], v)
		}
	}
	for axis := range low {
		b.Centre[axis], b.Half[axis] = (high[axis]+low[axis])/2, (high[axis]-low[axis])/2
	}
	for i := range s.outline.Len() {
		p := position(i)
		b.Radius = max(b.Radius, math.Hypot(p[0]-b.Centre[0], p[1]-b.Centre[1]))
	}
	return b
}

// Canvas returns the sites to paint on: a sheet a little wider than the board for each layer, and
// for one more above and below. Past the limit for cells, it is the board and as many ghosts as fit.
func (s *Sketch) Canvas() *lattice.Lattice {
	// The longest lines are the fewest to find.
	canvas := lattice.Design{Mesh: s.design.Mesh, Align: lattice.MaxAlign, Cells: s.sheets()}
	if canvas.Cells == nil {
		canvas.Cells = slices.Concat(s.design.Cells, s.ghosts[:min(len(s.ghosts), lattice.MaxCells-s.Len())])
	}
	if l, err := lattice.New(canvas); err == nil {
		return l
	}
	return s.outline
}

// sheets returns nil if they would hold too many sites.
func (s *Sketch) sheets() (sites []lattice.Cell) {
	const margin, cornerMargin = 1.01, 1.45
	mesh, b := s.design.Mesh, s.Bounds()
	halfWidth, halfDepth := max(b.Half[0], leastCanvas)+margin, max(b.Half[1], leastCanvas)+margin
	radius, rowGap := max(b.Radius, leastCanvas)+cornerMargin, mesh.Position(lattice.Cell{Y: 1})[1]
	if mesh == lattice.Cubic {
		radius = halfWidth + halfDepth // its sheets keep their corners
	}
	// span returns the coordinates that lie within half of a middle.
	span := func(middle, half float64) (first, last int) {
		return max(int(math.Ceil(middle-half)), -lattice.MaxCoordinate), min(int(math.Floor(middle+half)), lattice.MaxCoordinate)
	}
	bottom, top := s.outline.Cell(0).Z, s.outline.Cell(s.outline.Len()-1).Z
	for z, lastZ := span(float64(bottom+top)/2, float64(top-bottom)/2+margin); z <= lastZ; z++ {
		for y, lastY := span((b.Centre[1]-mesh.Position(lattice.Cell{Z: z})[1])/rowGap, halfDepth/rowGap); y <= lastY; y++ {
			row := mesh.Position(lattice.Cell{Y: y, Z: z})
			chord := math.Sqrt(radius*radius - (row[1]-b.Centre[1])*(row[1]-b.Centre[1]))
			for x, lastX := span(b.Centre[0]-row[0], min(halfWidth, chord)); x <= lastX; x++ {
				sites = append(sites, lattice.Cell{X: x, Y: y, Z: z})
			}
			if len(sites) > lattice.MaxCells {
				return nil
			}
		}
	}
	return sites
}

// neighbours returns the empty sites next to a lattice's cells, within the limit for coordinates.
func neighbours(l *lattice.Lattice) (sites []lattice.Cell) {
	seen := map[lattice.Cell]bool{}
	for _, step := range l.Mesh().Directions(false) {
		for _, row := range l.Rows(step) {
			for _, c := range [...]lattice.Cell{l.Cell(row[0]).Sub(step), l.Cell(row[len(row)-1]).Add(step)} {
				if !seen[c] && max(c.X, -c.X, c.Y, -c.Y, c.Z, -c.Z) <= lattice.MaxCoordinate {
					seen[c], sites = true, append(sites, c)
				}
			}
		}
	}
	return sites
}
