package alignview

import (
	"cmp"
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/lattice"
)

// planes are those through one sphere, the most contested first, and the one of them that is laid flat.
type planes struct {
	through int
	list    []lattice.Plane
	at      int
	flat    view.Slice
	// centred is the sphere that a slice too large for its panel has in the middle.
	centred int

	// wanted is the sphere whose planes are to be found before the next slice is drawn, or none. With keep the slice on show stays.
	wanted int
	keep   bool
}

// sliceThrough asks for the planes of a sphere.
func (m *match) sliceThrough(cell int, keep bool) { m.planes.wanted, m.planes.keep = cell, keep }

// findPlanes is lazy, because a preview and a game that is being replayed show no slice.
func (m *match) findPlanes() {
	p := &m.planes
	if p.wanted == none {
		return
	}
	p.through, p.list, p.wanted = p.wanted, m.state.Lattice().Planes(p.wanted), none
	contest := map[lattice.Cell]int{}
	for _, plane := range p.list {
		contest[plane.Normal] = m.contest(plane)
	}
	slices.SortStableFunc(p.list, func(a, b lattice.Plane) int {
		return cmp.Or(contest[b.Normal]-contest[a.Normal], len(b.Lines)-len(a.Lines))
	})
	if p.at = slices.IndexFunc(p.list, func(plane lattice.Plane) bool { return plane.Normal == p.flat.Normal }); p.at < 0 || !p.keep || !p.flat.Holds(p.through) {
		m.layFlat(0)
	}
}

// layFlat shows a plane by its place in the list, which goes round.
func (m *match) layFlat(at int) {
	p := &m.planes
	if p.flat = (view.Slice{}); len(p.list) > 0 {
		p.at, p.centred = (at+len(p.list))%len(p.list), p.through
		p.flat = m.stack.Slice(p.list[p.at])
	}
}

// contest weighs the windows of a plane that one side has begun and can still complete. Each further sphere in one counts fourfold.
func (m *match) contest(plane lattice.Plane) (weight int) {
	const mostCounted = 8
	l := m.state.Lattice()
	for _, number := range plane.Lines {
		line := l.Lines()[number]
		var held [3]int // by owner
		for i, cell := range line {
			held[m.owner(cell)]++
			if i >= l.Align() {
				held[m.owner(line[i-l.Align()])]--
			}
			if taken := held[1] + held[2]; i+1 >= l.Align() && held[0] > 0 && taken > 0 && min(held[1], held[2]) == 0 {
				weight += 1 << (2 * min(taken, mostCounted))
			}
		}
	}
	return weight
}
