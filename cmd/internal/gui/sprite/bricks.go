package sprite

import "math"

// Joins says which of the eight cells around a square one belong to the same piece.
type Joins uint8

// Toward returns the join with the cell x to the right and y up, each from -1 to 1.
func Toward(x, y int) Joins {
	return [3][3]Joins{{1, 2, 4}, {8, 0, 16}, {32, 64, 128}}[y+1][x+1]
}

// piece returns a cell's part of a fused piece, which keeps a gap from all other cells.
func (j Joins) piece(gap, radius float64) figure {
	// No bevel or outline reaches this deep. Painting skips ahead by a point's depth, which must not carry it past the next quarter's edge.
	const far = 0.4
	return func(p point) float64 { return max(j.quarter(p, gap, radius), -far) }
}

// quarter is piece for the quarter of the cell that a point lies in.
func (j Joins) quarter(p point, gap, radius float64) float64 {
	x, y := int(math.Copysign(1, p.x)), int(math.Copysign(1, p.y))
	pastX, pastY := math.Abs(p.x)-1+gap, math.Abs(p.y)-1+gap
	switch across, along := j&Toward(x, 0) != 0, j&Toward(0, y) != 0; {
	case across && along && j&Toward(x, y) != 0:
		return math.Inf(-1)
	case across && along:
		return -pastCorner(-pastX, -pastY)
	case across:
		return pastY
	case along:
		return pastX
	default:
		return pastCorner(pastX+radius, pastY+radius) - radius
	}
}

func paintBrick(c canvas, p Picture) {
	colour, mark := pigmentOf(p.Colour), marks[p.Mark].scaled(0.42)
	c.emboss(p.Joins.piece(0.045, 0.26), 0.28, solid(colour))
	c.fill(mark.moved(0, -0.04), colour.lit(0.3))
	c.fill(mark, colour.lit(-0.62))
}
