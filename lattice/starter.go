package lattice

import "fmt"

const starterFile = `# A Tetrad board. Change it, save it, and see its figures with
#     tetrad lattice info FILE

# name = "My board" # the file's name if left out
mesh = %q
align = 4 # spheres in a row that make a line, from 3 to 8
diagonals = true # false keeps lines to nearest neighbours

# The board is shape + layers + add, less remove. Each may be left out.
%s
# On any mesh there are also:
#     shape = "box" with size = [5, 5, 5], the cells along x, y and z
#     shape = "ball" with radius = 2.5, where neighbours are one unit apart

# One picture for each layer from z = 0. The first row is y = 0 and its first
# mark is x = 0; o is a sphere and . is none.
# layers = ["""
# o o o o
# o . . o
# """]

# Single cells, each as [x, y, z].
add = []
remove = []
`

var starterShapes = [...]string{
	Cubic: `shape = "box"
size = [5, 5, 5]
`,
	Hex: `shape = "prism"
radius = 3 # steps from the middle of a layer to its rim
height = 4 # layers
`,
	Kepler: `shape = "cuboctahedron" # or "pyramid", with a height in place of the radius
radius = 3 # steps from the centre
`,
}

// Starter returns a playable lattice file on a mesh, with comments that explain every key.
func Starter(mesh Mesh) []byte {
	return fmt.Appendf(nil, starterFile, mesh, starterShapes[mesh])
}
