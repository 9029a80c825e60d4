package lattice

import (
	"cmp"
	"math"
	"slices"
	"sort"
	"strings"
)

// Roughly how many characters the parts of a file take.
const (
	shapeCost = 8 // less than the truth, because a shape is the easiest to read
	layerCost = 10
	markCost  = 2
	cellCost  = 11
)

// form is one way to write a board down.
type form struct {
	Design      // its Cells are left to the rest
	solid       *solid
	layers      []string
	add, remove []Cell
}

func (f form) cost() int {
	cost := cellCost * (len(f.add) + len(f.remove))
	for _, layer := range f.layers {
		cost += layerCost + len(layer)
	}
	if f.solid != nil {
		cost += shapeCost
	}
	return cost
}

// shortestForm picks among a shape with corrections, pictures of the layers, and a plain list.
func (l *Lattice) shortestForm() form {
	var forms []form
	// A tie goes to the mesh's own shapes, which come last.
	for _, shape := range slices.Backward(l.Mesh().Shapes()) {
		forms = append(forms, l.solidForm(l.fit(shape)))
	}
	forms = append(forms, l.layersForm(), form{Design: l.design, add: l.design.Cells})
	return slices.MinFunc(forms, func(a, b form) int { return cmp.Compare(a.cost(), b.cost()) })
}

func (l *Lattice) solidForm(s solid) form {
	f := form{Design: l.design, solid: &s}
	inside := make([]bool, l.Len())
	for c := range s.all() {
		if i, ok := l.Index(c); ok {
			inside[i] = true
		} else {
			f.remove = append(f.remove, c)
		}
	}
	for i, c := range l.design.Cells {
		if !inside[i] {
			f.add = append(f.add, c)
		}
	}
	return f
}

// layersForm draws the cells that have no negative coordinate and lists the
// rest. It lists them all if the pictures would be mostly empty.
func (l *Lattice) layersForm() form {
	f := form{Design: l.design}
	var size Cell
	for _, c := range l.design.Cells {
		if c.negative() {
			f.add = append(f.add, c)
		} else {
			size = Cell{max(size.X, c.X+1), max(size.Y, c.Y+1), max(size.Z, c.Z+1)}
		}
	}
	if size.X*size.Y*size.Z > l.Len()*cellCost/markCost {
		return form{Design: l.design, add: l.design.Cells}
	}
	marks := make([]string, size.X)
	for z := range size.Z {
		rows := make([]string, size.Y)
		for y := range rows {
			for x := range marks {
				marks[x] = "."
				if _, ok := l.Index(Cell{x, y, z}); ok {
					marks[x] = "o"
				}
			}
			rows[y] = strings.Join(marks, " ")
		}
		f.layers = append(f.layers, strings.Join(rows, "\n"))
	}
	return f
}

// fit returns a solid of this shape that differs little from the board.
func (l *Lattice) fit(shape Shape) solid {
	s := solid{shape: shape, mesh: l.Mesh()}
	// A solid of over twice the board's cells is no help, nor one with bounds that imply it.
	tooLarge := func(s solid) bool { return s.boundsVolume()*leastFill > 2*float64(l.Len()) }
	if shape == Box {
		if s.Size = l.bulk(); tooLarge(s) {
			s.Size = [3]int{1, 1, 1}
		}
		return s
	}
	if shape == Prism {
		s.Height = l.bulk()[2]
	}
	outermost := 0
	for _, c := range l.design.Cells {
		outermost = max(outermost, s.shell(c))
	}
	last := sort.Search(outermost, func(shell int) bool { return tooLarge(s.upTo(shell + 1)) })
	gains := make([]int, last+1)
	for c := range s.upTo(last).all() {
		if _, ok := l.Index(c); ok {
			gains[s.shell(c)]++
		} else {
			gains[s.shell(c)]--
		}
	}
	for shell := range last {
		gains[shell+1] += gains[shell]
	}
	return s.upTo(slices.Index(gains, slices.Max(gains)))
}

// bulk returns how far the board reaches along each axis from 0, leaving out
// slices at the far end that have under half the cells of the fullest.
func (l *Lattice) bulk() (size [3]int) {
	for axis := range size {
		counts := make([]int, MaxCoordinate+1)
		for _, c := range l.design.Cells {
			if at := c.coordinates()[axis]; at >= 0 {
				counts[at]++
			}
		}
		fullest := slices.Max(counts)
		size[axis] = 1
		for at, count := range counts {
			if 2*count > fullest {
				size[axis] = at + 1
			}
		}
	}
	return size
}

// upTo returns the solid, which is not a box, grown or shrunk to end at a shell.
func (s solid) upTo(shell int) solid {
	switch s.shape {
	case Pyramid:
		s.Height = shell + 1
	case Ball:
		// Take the fewest decimals that stop short of the next shell.
		for scale := 1.0; ; scale *= 10 {
			if s.Radius = math.Ceil(math.Sqrt(float64(shell))*scale) / scale; s.lastShell() == shell {
				break
			}
		}
	default:
		s.Radius = float64(shell)
	}
	return s
}
