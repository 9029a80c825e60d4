package lattice_test

import (
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"tetrad/lattice"
)

func checkShape(t *testing.T, shape lattice.Shape, mesh lattice.Mesh, d lattice.Dimensions, inside func(lattice.Cell) bool) {
	t.Helper()
	got, err := shape.Cells(mesh, d)
	want := slices.DeleteFunc(block(9), func(c lattice.Cell) bool { return !inside(c) })
	if err != nil || !sameCells(got, want) {
		t.Errorf("%v %+v on %v: %d cells, want %d (%v)", shape, d, mesh, len(got), len(want), err)
	}
}

func TestBallsAndBoxesOnEveryMesh(t *testing.T) {
	for _, mesh := range meshes {
		for _, radius := range []float64{0, 0.99, 1, math.Sqrt2, math.Sqrt(3), 2, 2.65, 4.9, 5, 6.2} {
			checkShape(t, lattice.Ball, mesh, lattice.Dimensions{Radius: radius}, func(c lattice.Cell) bool {
				return distance(mesh.Position(c), [3]float64{}) <= radius+1e-9
			})
		}
		checkShape(t, lattice.Box, mesh, lattice.Dimensions{Size: [3]int{1, 3, 4}}, func(c lattice.Cell) bool {
			return min(c.X, c.Y, c.Z) >= 0 && c.X < 1 && c.Y < 3 && c.Z < 4
		})
	}
}

// flood returns the cells that are at most n of the steps from the origin.
func flood(steps []lattice.Cell, n int) map[lattice.Cell]bool {
	reached := map[lattice.Cell]bool{{}: true}
	for range n {
		for _, c := range slices.Collect(maps.Keys(reached)) {
			for _, step := range steps {
				reached[c.Add(step)] = true
			}
		}
	}
	return reached
}

func TestShapesOfOneMesh(t *testing.T) {
	for n := range 5 {
		d := lattice.Dimensions{Radius: float64(n), Height: 5 - n}
		near := flood(stepsByDistance(lattice.Kepler, false), n)
		checkShape(t, lattice.Cuboctahedron, lattice.Kepler, d, func(c lattice.Cell) bool { return near[c] })
		hexagon := flood(stepsByDistance(lattice.Hex, false), n)
		checkShape(t, lattice.Prism, lattice.Hex, d, func(c lattice.Cell) bool {
			return hexagon[lattice.Cell{X: c.X, Y: c.Y}] && c.Z >= 0 && c.Z < d.Height
		})
		checkShape(t, lattice.Pyramid, lattice.Kepler, d, func(c lattice.Cell) bool {
			return min(c.X, c.Y, c.Z) >= 0 && c.X+c.Y+c.Z < d.Height
		})
	}
}

// Refusing a shape from its bounds must never refuse one that fits.
func TestTheLargestShapesFit(t *testing.T) {
	for _, c := range []struct {
		shape  lattice.Shape
		mesh   lattice.Mesh
		radius float64
		height int
	}{
		{lattice.Ball, lattice.Cubic, 24, 0},
		{lattice.Ball, lattice.Hex, 23, 0},
		{lattice.Ball, lattice.Kepler, 22, 0},
		{lattice.Prism, lattice.Hex, 147, 1},
		{lattice.Cuboctahedron, lattice.Kepler, 26, 0},
		{lattice.Pyramid, lattice.Kepler, 0, 72},
	} {
		if _, err := c.shape.Cells(c.mesh, lattice.Dimensions{Radius: c.radius, Height: c.height}); err != nil {
			t.Errorf("%+v: %v", c, err)
		}
		_, err := c.shape.Cells(c.mesh, lattice.Dimensions{Radius: c.radius + 2, Height: c.height + 1})
		if err == nil || !strings.Contains(err.Error(), "65,536") {
			t.Errorf("larger than %+v: error = %v", c, err)
		}
	}
}

func TestCellsRefusesWhatCannotBeBuilt(t *testing.T) {
	for _, c := range []struct {
		shape lattice.Shape
		mesh  lattice.Mesh
		want  string
	}{
		{lattice.Prism, lattice.Cubic, "choices: box, ball"},
		{lattice.Pyramid, lattice.Kepler, "height must be 1 or more"},
		{9, lattice.Cubic, "no shape"},
		{lattice.Ball, 9, "no mesh"},
	} {
		if _, err := c.shape.Cells(c.mesh, lattice.Dimensions{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("error = %v, want %q", err, c.want)
		}
	}
}
