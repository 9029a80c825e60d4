package view

import (
	"testing"

	"tetrad/lattice"
	"tetrad/render/scene"
)

func TestEverySliceKeepsItsLinesStraightAndItsCellsApart(t *testing.T) {
	for _, name := range lattice.BuiltinNames() {
		l, err := lattice.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		stack := NewStack(l)
		for _, plane := range append(l.Planes(stack.Middle()), l.Planes(0)...) {
			flat, index := stack.Slice(plane), map[int]int{}
			for i, cell := range plane.Cells {
				index[cell] = i
				for j := range i {
					if gap := flat.Place(i).Sub(flat.Place(j)).Len(); gap < 0.85 {
						t.Fatalf("%s, %v: two cells are only %g apart", name, plane.Normal, gap)
					}
				}
			}
			for _, number := range plane.Lines {
				line := l.Lines()[number]
				step := func(i int) scene.Vec3 { return flat.Place(index[line[i]]).Sub(flat.Place(index[line[i-1]])) }
				if first, last := step(1), step(len(line)-1); first.Sub(last).Len() > 1e-3 {
					t.Fatalf("%s, %v: the line %v bends", name, plane.Normal, line)
				}
			}
		}
	}
}
