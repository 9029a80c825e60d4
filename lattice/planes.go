package lattice

import "slices"

// Plane is a flat cut through a lattice that holds lines in at least two directions.
type Plane struct {
	// Normal is the same for parallel planes, and differs for all others.
	Normal Cell
	// Cells are all that lie in it, and Lines the places in Lines() of its lines. Both are in rising order.
	Cells, Lines []int
}

// Holds reports whether a cell lies in the plane.
func (p Plane) Holds(cell int) bool {
	_, found := slices.BinarySearch(p.Cells, cell)
	return found
}

// Planes returns the planes through a cell, the level one first.
func (l *Lattice) Planes(through int) (planes []Plane) {
	for _, normal := range l.normals() {
		plane, offset := Plane{Normal: normal}, normal.dot(l.Cell(through))
		for i, cell := range l.design.Cells {
			if normal.dot(cell) != offset {
				continue
			}
			plane.Cells = append(plane.Cells, i)
			for _, crossing := range l.Crossings(i) {
				if crossing.At == 0 && normal.dot(l.Step(int(crossing.Line))) == 0 {
					plane.Lines = append(plane.Lines, int(crossing.Line))
				}
			}
		}
		slices.Sort(plane.Lines)
		// Lines are listed direction by direction.
		if n := len(plane.Lines); n > 1 && l.Step(plane.Lines[0]) != l.Step(plane.Lines[n-1]) {
			planes = append(planes, plane)
		}
	}
	return planes
}

// Step returns the direction of one of the Lines.
func (l *Lattice) Step(line int) Cell { return l.Cell(l.lines[line][1]).Sub(l.Cell(l.lines[line][0])) }

// normals returns one for each way in which two of the lattice's directions span a plane.
func (l *Lattice) normals() []Cell {
	normals, directions := []Cell{{Z: 1}}, l.Directions()
	for i, a := range directions {
		for _, b := range directions[:i] {
			normal := a.cross(b)
			if !slices.ContainsFunc(normals, func(known Cell) bool { return known.cross(normal) == Cell{} }) {
				normals = append(normals, normal)
			}
		}
	}
	return normals
}

func (c Cell) dot(o Cell) int { return c.X*o.X + c.Y*o.Y + c.Z*o.Z }

func (c Cell) cross(o Cell) Cell {
	return Cell{c.Y*o.Z - c.Z*o.Y, c.Z*o.X - c.X*o.Z, c.X*o.Y - c.Y*o.X}
}
