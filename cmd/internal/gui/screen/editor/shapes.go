package editor

import (
	"math"
	"slices"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/store"
	"tetrad/lattice"
)

const (
	longestSide = 64
	// mostShells bounds the square of a ball's radius.
	mostShells = 400
)

var (
	meshNames  = []i18n.Phrase{"Cubic", "board|Hex", "Kepler"}
	shapeNames = map[lattice.Shape]i18n.Phrase{
		lattice.Box: "Box", lattice.Ball: "Ball", lattice.Prism: "Prism", lattice.Cuboctahedron: "Cuboctahedron", lattice.Pyramid: "Pyramid",
	}
)

// shapeOptions are what the player has asked of a shape.
type shapeOptions struct {
	mesh           lattice.Mesh
	shape          lattice.Shape
	size           [3]int
	radius, height int
	// shell is the square of a ball's radius, which is whole for every sphere on every mesh.
	shell int
}

// shapeForm is the controls that make a board from a mesh and a shape.
type shapeForm struct {
	shapeOptions
	// board was made from built, whose mesh has the shapes that are named.
	built  shapeOptions
	board  store.LatticeFile
	shapes []lattice.Shape
	names  []i18n.Phrase
	keys   []string
}

func newShapeForm() shapeForm {
	f := shapeForm{shapeOptions: shapeOptions{size: [3]int{5, 5, 5}, radius: 3, height: 5, shell: 6}}
	f.build()
	return f
}

// frame returns the board as the controls stand, or why there can be none.
func (f *shapeForm) frame(c *widget.Context, form parts.Form) store.LatticeFile {
	c.NameNext(c.T("Mesh"))
	f.mesh = lattice.Mesh(form.Choice("mesh", "", meshNames, int(f.mesh)))
	c.NameNext(c.T("Shape"))
	f.shape = f.shapes[form.Choice("shape", "", f.names, slices.Index(f.shapes, f.shape))]
	measure := func(name i18n.Phrase, shown string, value *int, high int) {
		*value = form.Stepper(string(name), name, shown, *value, 1, high)
	}
	for _, key := range f.keys {
		switch {
		case key == "size":
			for axis, name := range [...]i18n.Phrase{"Width", "Depth", "Layers"} {
				measure(name, c.Number(f.size[axis]), &f.size[axis], longestSide)
			}
		case key == "height":
			measure("Layers", c.Number(f.height), &f.height, longestSide)
		case f.shape == lattice.Ball:
			// Rounded up, the radius that is shown makes the same ball in a file.
			measure("Radius", c.Decimal(math.Ceil(100*math.Sqrt(float64(f.shell)))/100, 2), &f.shell, mostShells)
		default:
			measure("Radius", c.Number(f.radius), &f.radius, longestSide)
		}
	}
	if f.shapeOptions != f.built {
		f.build()
	}
	return f.board
}

func (f *shapeForm) build() {
	f.shapes, f.names = f.mesh.Shapes(), nil
	for _, shape := range f.shapes {
		f.names = append(f.names, shapeNames[shape])
	}
	if f.mesh != f.built.mesh {
		f.shape = [...]lattice.Shape{lattice.Box, lattice.Prism, lattice.Cuboctahedron}[f.mesh]
	}
	f.built, f.keys = f.shapeOptions, f.shape.Keys()

	dimensions := lattice.Dimensions{Size: f.size, Radius: float64(f.radius), Height: f.height}
	if f.shape == lattice.Ball {
		dimensions.Radius = math.Sqrt(float64(f.shell))
	}
	design := blank
	design.Name, design.Mesh, f.board = f.shape.String(), f.mesh, store.LatticeFile{}
	if design.Cells, f.board.Err = f.shape.Cells(f.mesh, dimensions); f.board.Err == nil {
		f.board.Lattice, f.board.Err = lattice.New(design)
	}
}
