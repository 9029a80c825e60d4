package lattice_test

import (
	"flag"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"tetrad/lattice"
)

// TestMain makes the property tests repeatable; -rapid.seed on the command line still wins.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var meshes = []lattice.Mesh{lattice.Cubic, lattice.Hex, lattice.Kepler}

// read reads a file in which "; " stands for a line end.
func read(file string) (*lattice.Lattice, error) {
	return lattice.Read("board.toml", strings.NewReader(strings.ReplaceAll(file, "; ", "\n")))
}

func mustRead(t testing.TB, file string) *lattice.Lattice {
	t.Helper()
	l, err := read(file)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func distance(a, b [3]float64) float64 {
	return math.Hypot(math.Hypot(a[0]-b[0], a[1]-b[1]), a[2]-b[2])
}

func setOf(cells []lattice.Cell) map[lattice.Cell]bool {
	set := map[lattice.Cell]bool{}
	for _, c := range cells {
		set[c] = true
	}
	return set
}

func sameCells(a, b []lattice.Cell) bool { return len(a) == len(b) && maps.Equal(setOf(a), setOf(b)) }

// block returns the cells within reach of the origin along every axis.
func block(reach int) []lattice.Cell {
	var cells []lattice.Cell
	for z := -reach; z <= reach; z++ {
		for y := -reach; y <= reach; y++ {
			for x := -reach; x <= reach; x++ {
				cells = append(cells, lattice.Cell{X: x, Y: y, Z: z})
			}
		}
	}
	return cells
}

func drawCell(t *rapid.T, reach int) lattice.Cell {
	coordinate := rapid.IntRange(-reach, reach)
	return lattice.Cell{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y"), Z: coordinate.Draw(t, "z")}
}

// drawBoard draws a shape, perhaps moved, with anything from no holes to many, and some stray cells.
func drawBoard(t *rapid.T) *lattice.Lattice {
	d := lattice.Design{
		Name:      "a" + rapid.StringN(0, 20, -1).Draw(t, "name"),
		Mesh:      rapid.SampledFrom(meshes).Draw(t, "mesh"),
		Align:     rapid.IntRange(lattice.MinAlign, lattice.MaxAlign).Draw(t, "align"),
		Diagonals: rapid.Bool().Draw(t, "diagonals"),
	}
	side := rapid.IntRange(1, 7)
	cells, err := rapid.SampledFrom(d.Mesh.Shapes()).Draw(t, "shape").Cells(d.Mesh, lattice.Dimensions{
		Size:   [3]int{side.Draw(t, "a"), side.Draw(t, "b"), side.Draw(t, "c")},
		Radius: float64(rapid.IntRange(0, 3).Draw(t, "radius")),
		Height: side.Draw(t, "height"),
	})
	if err != nil {
		t.Fatal(err)
	}
	holes := rapid.SampledFrom([]uint64{0, 1, 5}).Draw(t, "holes in ten")
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	cells = slices.DeleteFunc(cells, func(c lattice.Cell) bool { return c != cells[0] && random.Uint64N(10) < holes })
	shift := drawCell(t, rapid.SampledFrom([]int{0, 1, 990}).Draw(t, "shift"))
	for _, c := range cells {
		d.Cells = append(d.Cells, c.Add(shift))
	}
	for range rapid.IntRange(0, 3).Draw(t, "strays") {
		d.Cells = append(d.Cells, drawCell(t, rapid.SampledFrom([]int{5, lattice.MaxCoordinate}).Draw(t, "reach")))
	}
	l, err := lattice.New(d)
	if err != nil {
		t.Fatal(err)
	}
	return l
}
