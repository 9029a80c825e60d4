package lattice

import (
	"iter"
	"math"
	"slices"
	"strings"

	"tetrad/lattice/usererr"
)

// Shape is a regular solid, placed at the origin, that a board can start from.
type Shape uint8

// The shapes. Mesh.Shapes tells which suit a mesh.
const (
	Box           Shape = iota // Size cells along x, y and z from the origin
	Ball                       // every cell within Radius of the origin
	Prism                      // Height hexagons of Radius steps
	Cuboctahedron              // every cell within Radius steps of the origin
	Pyramid                    // a tetrahedron of Height layers
)

// Dimensions say how large a shape is. A shape reads only those that its Keys name.
type Dimensions struct {
	Size   [3]int
	Radius float64 // whole, except for a Ball
	Height int
}

var shapeNames = []string{"box", "ball", "prism", "cuboctahedron", "pyramid"}

// String returns the shape's name in files.
func (s Shape) String() string { return shapeNames[s] }

// Keys returns the dimensions that the shape needs, from "size", "radius" and "height".
func (s Shape) Keys() []string {
	return [...][]string{
		Box: {"size"}, Ball: {"radius"}, Prism: {"radius", "height"}, Cuboctahedron: {"radius"}, Pyramid: {"height"},
	}[s]
}

// Shapes returns the shapes that can be built on the mesh.
func (m Mesh) Shapes() []Shape {
	return [...][]Shape{Cubic: {Box, Ball}, Hex: {Box, Ball, Prism}, Kepler: {Box, Ball, Cuboctahedron, Pyramid}}[m]
}

// Cells returns the cells of a shape. One past the limits of a board is refused before it is built.
func (s Shape) Cells(mesh Mesh, d Dimensions) ([]Cell, error) {
	if err := mesh.check(); err != nil {
		return nil, err
	}
	return solid{s, mesh, d}.cells(MaxCells)
}

// solid is a shape of one size on one mesh.
type solid struct {
	shape Shape
	mesh  Mesh
	Dimensions
}

// leastFill is a share of its bounds that every large solid exceeds; the leanest, a pyramid, fills a sixth.
const leastFill = 1.0 / 8

// cells refuses a solid of more cells than limit.
func (s solid) cells(limit int) ([]Cell, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	tooMany := usererr.New("the %v has too many cells; %s", s.shape, cellLimit)
	if s.boundsVolume()*leastFill > float64(limit) {
		return nil, tooMany
	}
	var cells []Cell
	for c := range s.all() {
		if len(cells) == limit {
			return nil, tooMany
		}
		cells = append(cells, c)
	}
	for _, c := range cells {
		if err := c.check(); err != nil {
			return nil, err
		}
	}
	return cells, nil
}

func (s solid) check() error {
	if err := s.checkShape(); err != nil {
		return err
	}
	for _, key := range s.shape.Keys() {
		if err := s.checkDimension(key); err != nil {
			return err
		}
	}
	return nil
}

func (s solid) checkShape() error {
	if int(s.shape) >= len(shapeNames) {
		return usererr.New("there is no shape number %d", uint8(s.shape))
	}
	if !slices.Contains(s.mesh.Shapes(), s.shape) {
		var offered []string
		for _, shape := range s.mesh.Shapes() {
			offered = append(offered, shape.String())
		}
		return usererr.New("the shape %q does not suit the %v mesh (choices: %s)", s.shape, s.mesh, strings.Join(offered, ", "))
	}
	return nil
}

func (s solid) checkDimension(key string) error {
	switch {
	case key == "size" && slices.Min(s.Size[:]) < 1:
		return usererr.New("size must be 1 or more on every side, or the box has no cell")
	case key == "height" && s.Height < 1:
		return usererr.New("height must be 1 or more, or the %v has no cell", s.shape)
	case key == "radius" && (s.Radius < 0 || math.IsNaN(s.Radius)):
		return usererr.New("radius must be 0 or more, not %v", s.Radius)
	case key == "radius" && s.shape != Ball && s.Radius != math.Trunc(s.Radius):
		return usererr.New("the radius of a %v must be a whole number, not %v", s.shape, s.Radius)
	}
	return nil
}

// bounds returns the first and last coordinates of a block that holds the
// solid. They are floats so that absurd dimensions cannot overflow.
func (s solid) bounds() (low, high [3]float64) {
	r, top := s.Radius, float64(s.Height-1)
	switch s.shape {
	case Box:
		return low, [3]float64{float64(s.Size[0] - 1), float64(s.Size[1] - 1), float64(s.Size[2] - 1)}
	case Prism:
		return [3]float64{-r, -r, 0}, [3]float64{r, r, top}
	case Pyramid:
		return low, [3]float64{top, top, top}
	case Ball:
		// On a slanted mesh a coordinate can be up to √1.5 times the distance.
		r = math.Ceil(r * math.Sqrt(1.5))
	case Cuboctahedron:
	}
	return [3]float64{-r, -r, -r}, [3]float64{r, r, r}
}

func (s solid) boundsVolume() float64 {
	low, high := s.bounds()
	return (high[0] - low[0] + 1) * (high[1] - low[1] + 1) * (high[2] - low[2] + 1)
}

// shell numbers the layers of the shape from the inside out: a solid is the
// cells within its bounds up to its last shell.
func (s solid) shell(c Cell) int {
	switch s.shape {
	case Ball:
		return s.mesh.squaredLength(c)
	case Prism:
		return max(abs(c.X), abs(c.Y), abs(c.X+c.Y))
	case Cuboctahedron:
		return (abs(c.X) + abs(c.Y) + abs(c.Z) + abs(c.X+c.Y+c.Z)) / 2
	case Pyramid:
		return c.X + c.Y + c.Z
	default:
		return 0
	}
}

func (s solid) lastShell() int {
	switch s.shape {
	case Ball:
		// The margin keeps a radius such as √3, rounded in its last digit, inclusive.
		return int(s.Radius*s.Radius + 1e-9)
	case Pyramid:
		return s.Height - 1
	case Prism, Cuboctahedron:
		return int(s.Radius)
	default:
		return 0
	}
}

// all yields the solid's cells in the order of a lattice.
func (s solid) all() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		low, high := s.bounds()
		last := s.lastShell()
		for z := int(low[2]); z <= int(high[2]); z++ {
			for y := int(low[1]); y <= int(high[1]); y++ {
				for x := int(low[0]); x <= int(high[0]); x++ {
					if c := (Cell{x, y, z}); s.shell(c) <= last && !yield(c) {
						return
					}
				}
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }
