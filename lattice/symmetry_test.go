package lattice_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tetrad/lattice"
)

var symmetries = []lattice.Symmetry{lattice.NoSymmetry, lattice.Mirror, lattice.Rotate, lattice.Full}

func TestRegularBoardsFallOnThemselves(t *testing.T) {
	for file, want := range map[string][4]int{
		`mesh="cubic"; shape="box"; size=[5,5,5]`:                                                {1, 2, 4, 48},
		`mesh="cubic"; shape="box"; size=[4,4,4]`:                                                {1, 2, 4, 48},
		`mesh="cubic"; shape="box"; size=[7,7,3]`:                                                {1, 2, 4, 16},
		`mesh="cubic"; shape="box"; size=[4,5,6]`:                                                {1, 2, 2, 8},
		`mesh="hex"; shape="prism"; radius=3; height=4`:                                          {1, 2, 6, 24},
		`mesh="hex"; shape="box"; size=[4,4,3]`:                                                  {1, 2, 2, 8},
		`mesh="hex"; layers=["oooo\nooo\noo\no"]; add=[[0,4,0],[1,3,0],[2,2,0],[3,1,0],[4,0,0]]`: {1, 2, 3, 12},
		`mesh="kepler"; shape="cuboctahedron"; radius=2`:                                         {1, 2, 3, 48},
		`mesh="kepler"; shape="pyramid"; height=6`:                                               {1, 2, 3, 24},
	} {
		l := mustRead(t, file)
		for i, symmetry := range symmetries {
			orbits := l.Orbits(symmetry)
			if got := len(orbits.Of(lattice.Cell{X: 17, Y: 46, Z: 101})); got != want[i] {
				t.Errorf("%s: %v gives %d images, want %d", file, symmetry, got, want[i])
			}
			for _, c := range l.Design().Cells {
				for _, image := range orbits.Of(c) {
					if _, ok := l.Index(image); !ok {
						t.Fatalf("%s: %v takes %v off the board, to %v", file, symmetry, c, image)
					}
				}
			}
		}
	}
}

func TestMirrorIsLeftRightAndIgnoresABump(t *testing.T) {
	orbits := mustRead(t, `mesh="cubic"; shape="box"; size=[4,4,4]; add=[[1,1,4]]`).Orbits(lattice.Mirror)
	if got, want := orbits.Of(lattice.Cell{Y: 1, Z: 2}), []lattice.Cell{{Y: 1, Z: 2}, {X: 3, Y: 1, Z: 2}}; !slices.Equal(got, want) {
		t.Errorf("orbit = %v, want %v", got, want)
	}
	if got := orbits.Centre(); got != [3]float64{1.5, 1.5, 1.5} {
		t.Errorf("centre = %v", got)
	}
}

func TestImagesPastTheLimitAreLeftOut(t *testing.T) {
	orbits := mustRead(t, `mesh="cubic"; add=[[1000,0,0]]`).Orbits(lattice.Mirror)
	if got := orbits.Of(lattice.Cell{X: 999}); len(got) != 1 {
		t.Errorf("orbit = %v", got)
	}
}

func TestOrbitsAreClosedAndKeepTheirDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawBoard(t)
		symmetry := rapid.SampledFrom(symmetries).Draw(t, "symmetry")
		orbits, c := l.Orbits(symmetry), drawCell(t, 9)
		orbit := orbits.Of(c)
		radius := distance(l.Mesh().Position(c), orbits.Centre())
		for _, image := range orbit {
			if got := distance(l.Mesh().Position(image), orbits.Centre()); math.Abs(got-radius) > 1e-9 {
				t.Fatalf("%v is %v from the centre, but its image %v is %v", c, radius, image, got)
			}
			if other := orbits.Of(image); !sameCells(other, orbit) {
				t.Fatalf("the orbit of %v is %v, but that of %v is %v", c, orbit, image, other)
			}
			if symmetry != lattice.Full && image.Z != c.Z {
				t.Fatalf("%v takes %v to another layer, %v", symmetry, c, image)
			}
		}
	})
}
