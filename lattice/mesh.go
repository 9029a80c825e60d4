package lattice

import (
	"math"
	"slices"
	"strings"

	"tetrad/lattice/textfile"
	"tetrad/lattice/usererr"
)

// Mesh is a way of packing cells in space.
type Mesh uint8

// The meshes. Cubic is the zero value.
const (
	Cubic Mesh = iota
	Hex
	Kepler
)

type geometry struct {
	name string
	// basis holds the positions of the unit steps along x, y and z.
	basis [3][3]float64
	// nearest and diagonal hold one step of each opposite pair.
	nearest, diagonal []Cell
}

var geometries = [...]geometry{
	Cubic: {
		name:    "cubic",
		basis:   [3][3]float64{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
		nearest: []Cell{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
		diagonal: []Cell{
			{1, 1, 0}, {-1, 1, 0}, {1, 0, 1}, {-1, 0, 1}, {0, 1, 1}, {0, -1, 1},
			{1, 1, 1}, {-1, 1, 1}, {1, -1, 1}, {-1, -1, 1},
		},
	},
	Hex: {
		name:     "hex",
		basis:    [3][3]float64{{1, 0, 0}, {0.5, math.Sqrt(3) / 2, 0}, {0, 0, 1}},
		nearest:  []Cell{{1, 0, 0}, {0, 1, 0}, {-1, 1, 0}, {0, 0, 1}},
		diagonal: []Cell{{1, 0, 1}, {-1, 0, 1}, {0, 1, 1}, {0, -1, 1}, {-1, 1, 1}, {1, -1, 1}},
	},
	Kepler: {
		name:     "kepler",
		basis:    [3][3]float64{{1, 0, 0}, {0.5, math.Sqrt(3) / 2, 0}, {0.5, math.Sqrt(3) / 6, math.Sqrt(2.0 / 3)}},
		nearest:  []Cell{{1, 0, 0}, {0, 1, 0}, {-1, 1, 0}, {0, 0, 1}, {-1, 0, 1}, {0, -1, 1}},
		diagonal: []Cell{{-1, 1, 1}, {1, -1, 1}, {-1, -1, 1}},
	},
}

// String returns the mesh's name in files.
func (m Mesh) String() string { return geometries[m].name }

// MarshalText writes the mesh's name.
func (m Mesh) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a mesh's name in any letter case; "fcc" is Kepler.
func (m *Mesh) UnmarshalText(text []byte) error {
	if strings.EqualFold(strings.TrimSpace(string(text)), "fcc") {
		*m = Kepler
		return nil
	}
	names := make([]string, len(geometries))
	for mesh, g := range geometries {
		names[mesh] = g.name
	}
	mesh, err := textfile.Choose("mesh", string(text), names)
	*m = Mesh(mesh)
	return err
}

// Position returns where a cell lies. Nearest neighbours are one unit apart.
func (m Mesh) Position(c Cell) [3]float64 {
	basis := &geometries[m].basis
	var p [3]float64
	for axis := range p {
		p[axis] = float64(c.X)*basis[0][axis] + float64(c.Y)*basis[1][axis] + float64(c.Z)*basis[2][axis]
	}
	return p
}

// Directions returns one step of each opposite pair: the nearest neighbours
// first, then the diagonals if they are asked for.
func (m Mesh) Directions(diagonals bool) []Cell {
	g := &geometries[m]
	if diagonals {
		return slices.Concat(g.nearest, g.diagonal)
	}
	return slices.Clone(g.nearest)
}

// squaredLength returns the square of a cell's distance from the origin, which is whole on every mesh.
func (m Mesh) squaredLength(c Cell) int {
	square := c.X*c.X + c.Y*c.Y + c.Z*c.Z
	if m != Cubic {
		square += c.X * c.Y
	}
	if m == Kepler {
		square += (c.X + c.Y) * c.Z
	}
	return square
}

// doubleDot returns twice the dot product of two cells' positions, which is whole too.
func (m Mesh) doubleDot(a, b Cell) int {
	return m.squaredLength(a.Add(b)) - m.squaredLength(a) - m.squaredLength(b)
}

func (m Mesh) check() error {
	if int(m) >= len(geometries) {
		return usererr.New("there is no mesh number %d", uint8(m))
	}
	return nil
}
