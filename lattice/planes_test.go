package lattice_test

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"tetrad/lattice"
)

// slowPlanes tries every pair of lines in space, and returns the cells of each plane through a cell.
func slowPlanes(l *lattice.Lattice, through int) map[string]bool {
	between := func(from, to int) [3]float64 { return l.Mesh().Position(l.Cell(to).Sub(l.Cell(from))) }
	volume := func(a, b, c [3]float64) float64 {
		return a[0]*(b[1]*c[2]-b[2]*c[1]) - a[1]*(b[0]*c[2]-b[2]*c[0]) + a[2]*(b[0]*c[1]-b[1]*c[0])
	}
	planes := map[string]bool{}
	for i, a := range l.Lines() {
		for _, b := range l.Lines()[:i] {
			u, v := between(a[0], a[1]), between(b[0], b[1])
			inPlane := func(cell int) bool { return math.Abs(volume(u, v, between(through, cell))) < 1e-6 }
			if u == v || !inPlane(a[0]) || !inPlane(b[0]) {
				continue
			}
			var cells []int
			for cell := range l.Len() {
				if inPlane(cell) {
					cells = append(cells, cell)
				}
			}
			planes[fmt.Sprint(cells)] = true
		}
	}
	return planes
}

func TestThePlanesAreThoseThatTwoLinesSpan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := drawBoard(t)
		through := rapid.IntRange(0, l.Len()-1).Draw(t, "cell")
		planes, got := l.Planes(through), map[string]bool{}
		for _, plane := range planes {
			got[fmt.Sprint(plane.Cells)] = true
			for number, line := range l.Lines() {
				if inside := plane.Holds(line[0]) && plane.Holds(line[1]); inside != slices.Contains(plane.Lines, number) {
					t.Fatalf("the plane %v is wrong about the line %v", plane, line)
				}
			}
		}
		if want := slowPlanes(l, through); !maps.Equal(got, want) || len(planes) != len(want) {
			t.Fatalf("the planes are %v, want %v", planes, want)
		}
	})
}
