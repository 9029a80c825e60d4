package sketch

import (
	"math"
	"slices"

	"tetrad/lattice"
)

// Edit is a set of sites to fill with spheres, or to empty.
type Edit struct {
	Adds  bool
	Sites map[lattice.Cell]bool
}

// Reach is how much of the board a touch takes in.
type Reach uint8

// The reaches.
const (
	OneSite   Reach = iota
	WholeSide       // the flat face of the board that the site is on, or would make
)

// Touch puts in an edit what it would change of a site, with its reach, and of their images under the symmetry.
func (s *Sketch) Touch(edit *Edit, site lattice.Cell, reach Reach) {
	if edit.Sites == nil {
		edit.Sites = map[lattice.Cell]bool{}
	}
	sites := []lattice.Cell{site}
	if reach == WholeSide {
		sites = s.side(site, edit.Adds)
	}
	for _, site := range sites {
		for _, image := range s.orbits.Of(site) {
			if s.Has(image) != edit.Adds {
				edit.Sites[image] = true
			}
		}
	}
}

// Dead returns the edit that removes every sphere that is on no line.
func (s *Sketch) Dead() Edit {
	edit := Edit{Sites: map[lattice.Cell]bool{}}
	for i, cell := range s.design.Cells {
		if len(s.outline.Crossings(i)) == 0 {
			edit.Sites[cell] = true
		}
	}
	return edit
}

// Shell returns the edit that grows the board by a step all round. It leaves a hollow in the board empty.
func (s *Sketch) Shell() Edit {
	edit, steps := Edit{Adds: true, Sites: map[lattice.Cell]bool{}}, s.design.Mesh.Directions(false)
	for _, site := range s.ghosts {
		open := func(step lattice.Cell) bool { return !s.Has(site.Add(step)) || !s.Has(site.Sub(step)) }
		if slices.ContainsFunc(steps, open) {
			edit.Sites[site] = true
		}
	}
	return edit
}

// Apply makes an edit as one step.
func (s *Sketch) Apply(edit Edit) error {
	design := s.design
	design.Cells = slices.DeleteFunc(slices.Clone(design.Cells), func(c lattice.Cell) bool { return edit.Sites[c] })
	if edit.Adds {
		for site := range edit.Sites {
			design.Cells = append(design.Cells, site)
		}
	}
	return s.Change(design)
}

// Lines returns the ends of each line that runs through a site, or would if it held a sphere.
func (s *Sketch) Lines(site lattice.Cell) [][2]lattice.Cell {
	var lines [][2]lattice.Cell
	for _, step := range s.outline.Directions() {
		first, last, length := site, site, 1
		for ; s.Has(first.Sub(step)); length++ {
			first = first.Sub(step)
		}
		for ; s.Has(last.Add(step)); length++ {
			last = last.Add(step)
		}
		if length >= s.design.Align {
			lines = append(lines, [2]lattice.Cell{first, last})
		}
	}
	return lines
}

// faces holds, for each mesh, the weights of x, y and z whose sum is the same all over one of its flat planes.
var faces = [...][]lattice.Cell{
	lattice.Cubic:  {{Z: 1}, {X: 1}, {Y: 1}},
	lattice.Hex:    {{Z: 1}, {X: 1}, {Y: 1}, {X: 1, Y: 1}},
	lattice.Kepler: {{Z: 1}, {X: 1}, {Y: 1}, {X: 1, Y: 1, Z: 1}, {X: 1, Y: 1}, {X: 1, Z: 1}, {Y: 1, Z: 1}},
}

// side returns a site and the ghosts, or the spheres, in its plane. Of the planes
// through the site it takes the one that lies furthest out, and then the fullest.
func (s *Sketch) side(site lattice.Cell, ofGhosts bool) []lattice.Cell {
	among := s.design.Cells
	if ofGhosts {
		among = s.ghosts
	}
	var best []lattice.Cell
	bestDepth := math.MaxInt
	for _, face := range faces[s.design.Mesh] {
		level := func(c lattice.Cell) int { return face.X*(c.X-site.X) + face.Y*(c.Y-site.Y) + face.Z*(c.Z-site.Z) }
		plane, below, above := []lattice.Cell{site}, 0, 0
		for _, c := range among {
			below, above = max(below, -level(c)), max(above, level(c))
			if level(c) == 0 {
				plane = append(plane, c)
			}
		}
		// The one plane of a flat board is not a side of it.
		depth := min(below, above)
		if below+above == 0 {
			depth = 1
		}
		if depth < bestDepth || depth == bestDepth && len(plane) > len(best) {
			best, bestDepth = plane, depth
		}
	}
	return best
}
