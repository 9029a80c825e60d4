package lattice

import (
	"math"
	"slices"
)

// Symmetry is a rule that ties cells together, so that an editor can change them as one.
type Symmetry uint8

// The symmetries.
const (
	NoSymmetry Symmetry = iota
	// Mirror reflects in an upright plane: left and right, unless another suits the board better.
	Mirror
	// Rotate turns about the upright axis: in quarters on the cubic mesh, sixths on
	// hex and thirds on Kepler, or in larger steps if the centre lies between cells.
	Rotate
	// Full is every reflection and turn that the mesh has about the centre. Those
	// that would stand the layers on edge count only if the board is as tall as it is wide.
	Full
)

// String returns "none", "mirror", "rotate" or "full".
func (s Symmetry) String() string { return [...]string{"none", "mirror", "rotate", "full"}[s] }

// Orbits is a symmetry about a fixed centre. The zero Orbits leaves every cell by itself.
type Orbits struct {
	centre  [3]float64
	motions []motion
}

// Orbits returns a symmetry about the board's centre, which may lie between
// cells. Keep the result while editing, and the centre will not drift.
func (l *Lattice) Orbits(s Symmetry) Orbits {
	turns := l.Mesh().turns()
	centre := l.centre(turns)
	motions := motionsAbout(centre, turns)
	switch s {
	case Mirror:
		motions = []motion{l.bestMirror(motions)}
	case Rotate:
		motions = slices.DeleteFunc(motions, func(m motion) bool { return !m.spins() })
	case Full:
		if !l.rounded() {
			motions = slices.DeleteFunc(motions, func(m motion) bool { return !m.keepsLayers() })
		}
	default:
		motions = nil
	}
	position := l.Mesh().Position(centre)
	for axis := range position {
		position[axis] /= fine
	}
	return Orbits{position, motions}
}

// Centre returns the centre in the space of Mesh.Position.
func (o Orbits) Centre() [3]float64 { return o.centre }

// Of returns a cell and then its images, each once, whether or not a board
// has them. Images past the limit for coordinates are left out.
func (o Orbits) Of(c Cell) []Cell {
	orbit := []Cell{c}
	for _, m := range o.motions {
		if image := m.move(c); image.check() == nil && !slices.Contains(orbit, image) {
			orbit = append(orbit, image)
		}
	}
	return orbit
}

// fine divides a step so that every centre has whole coordinates: they lie at halves, thirds and quarters.
const fine = 12

// centre returns, in fine coordinates, the point nearest the board's centre of
// mass about which the mesh has a symmetry of each kind.
func (l *Lattice) centre(turns []turn) Cell {
	var sum Cell
	for _, c := range l.design.Cells {
		sum = sum.Add(c)
	}
	mean := func(total int) int { return int(math.Round(fine * float64(total) / float64(l.Len()))) }
	mass := Cell{mean(sum.X), mean(sum.Y), mean(sum.Z)}
	nearby := slices.Collect(solid{Ball, l.Mesh(), Dimensions{Radius: fine}}.all())
	slices.SortStableFunc(nearby, func(a, b Cell) int { return l.Mesh().squaredLength(a) - l.Mesh().squaredLength(b) })
	// A cell always qualifies, and there is one within a step of any point.
	nearest := slices.IndexFunc(nearby, func(offset Cell) bool { return isCentre(motionsAbout(mass.Add(offset), turns)) })
	return mass.Add(nearby[nearest])
}

// isCentre reports whether motions include a turn about the upright axis, and one that holds the centre's height.
func isCentre(motions []motion) bool {
	return slices.ContainsFunc(motions, func(m motion) bool { return m.spins() && m.turn != noTurn }) &&
		slices.ContainsFunc(motions, func(m motion) bool { return !m.upright() })
}

// bestMirror picks the upright mirror under which most of the board falls on itself.
func (l *Lattice) bestMirror(motions []motion) motion {
	var best motion
	bestMerit := -1
	for _, m := range motions {
		if !m.upright() || m.spins() {
			continue
		}
		merit := 0
		for _, c := range l.design.Cells {
			if _, ok := l.Index(m.move(c)); ok {
				merit += 2
			}
		}
		if leftRight := m.turn[0] == (Cell{X: -1}); leftRight {
			merit += l.Len()/5 + 1 // a few stray cells do not outweigh the familiar mirror
		}
		if merit > bestMerit {
			best, bestMerit = m, merit
		}
	}
	return best
}

// rounded reports whether the board's widths along the nearest directions differ by a step at most.
func (l *Lattice) rounded() bool {
	var widths []int
	for _, direction := range l.Mesh().Directions(false) {
		low, high := math.MaxInt, math.MinInt
		for _, c := range l.design.Cells {
			along := l.Mesh().doubleDot(c, direction)
			low, high = min(low, along), max(high, along)
		}
		widths = append(widths, high-low)
	}
	return slices.Max(widths)-slices.Min(widths) <= 2
}
