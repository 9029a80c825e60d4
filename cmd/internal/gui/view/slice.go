package view

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// Slice is a plane of a stack, laid flat. Its rows run from left to right and its cells are one apart,
// so that a square plane looks square even where it is really stretched. Lines stay straight.
type Slice struct {
	lattice.Plane
	// Size is that of the box around the cells.
	Size scene.Vec2

	places []scene.Vec2 // for each of Cells, from the middle, with y up
	// across and up are the world's unit directions of x and y, before the stack is stretched.
	across, up scene.Vec3
	// mirror is -1 for an axis that the camera sees from the other side.
	mirror scene.Vec2
}

// Slice lays a plane flat.
func (s *Stack) Slice(plane lattice.Plane) Slice {
	mesh := s.Lattice.Mesh()
	step := func(line int) scene.Vec3 { return upright(mesh.Position(s.Lattice.Step(line))) }
	// The rows are the shortest steps, and of those the most level.
	row := step(plane.Lines[0])
	rank := func(v scene.Vec3) float32 { return max(v[1], -v[1])*10 + v.Len() }
	for _, line := range plane.Lines {
		if rank(step(line)) < rank(row)-1e-3 {
			row = step(line)
		}
	}
	flat := Slice{Plane: plane, across: row.Normalize(), mirror: scene.Vec2{1, 1}}
	for _, line := range plane.Lines {
		if rise := step(line).Sub(flat.across.Mul(step(line).Dot(flat.across))); rise.Len() > 1e-3 {
			flat.up = rise.Normalize()
		}
	}
	points := make([]scene.Vec3, len(plane.Cells))
	rowGap, staggered := float32(math.MaxFloat32), false
	for i, cell := range plane.Cells {
		p := s.places[cell].Sub(s.places[plane.Cells[0]])
		points[i] = scene.Vec3{p.Dot(flat.across) / row.Len(), p.Dot(flat.up), 0}
		if gap := max(points[i][1], -points[i][1]); gap > 1e-2 {
			rowGap = min(rowGap, gap)
		}
		staggered = staggered || math.Abs(math.Remainder(float64(points[i][0]), 1)) > 0.1
	}
	for i := range points {
		points[i][1] *= widget.Lerp(1, 0.866, widget.OneIf(staggered)) / rowGap
	}
	flat.Size = Centre(points).Vec2().Mul(2).Add(scene.Vec2{1, 1})
	for _, p := range points {
		flat.places = append(flat.places, p.Vec2())
	}
	return flat
}

// Follow turns the slice over where that makes it look more as it does through a camera.
func (f *Slice) Follow(camera scene.Camera) {
	rotation := camera.Rotation()
	across, up := rotation.Mul3x1(f.across), rotation.Mul3x1(f.up)
	if max(across[0], -across[0]) > 0.1 {
		f.mirror[0] = float32(math.Copysign(1, float64(across[0])))
	}
	if max(up[1], -up[1]) > 0.1 {
		f.mirror[1] = float32(math.Copysign(1, float64(up[1])))
	}
}

// Place returns where the i-th of the slice's Cells lies.
func (f *Slice) Place(i int) scene.Vec3 {
	return scene.Vec3{f.places[i][0] * f.mirror[0], f.places[i][1] * f.mirror[1], 0}
}

// Sheet returns the slice's plane as it now stands in the stack.
func (s *Stack) Sheet(f *Slice, colour scene.Colour) scene.Plate {
	const rim = 0.35
	stretched := func(v scene.Vec3) scene.Vec3 { return scene.Vec3{v[0], v[1] * s.stretch, v[2]} }
	u, v := stretched(f.across).Normalize(), stretched(f.up)
	v = v.Sub(u.Mul(v.Dot(u))).Normalize()
	origin := s.Place(f.Cells[0])
	var low, high scene.Vec2
	for _, cell := range f.Cells {
		p := s.Place(cell).Sub(origin)
		low, high = scene.Vec2{min(low[0], p.Dot(u)), min(low[1], p.Dot(v))}, scene.Vec2{max(high[0], p.Dot(u)), max(high[1], p.Dot(v))}
	}
	middle, half := low.Add(high).Mul(0.5), high.Sub(low).Mul(0.5)
	return scene.Plate{
		Centre: origin.Add(u.Mul(middle[0])).Add(v.Mul(middle[1])), U: u.Mul(half[0] + rim), V: v.Mul(half[1] + rim), Radius: rim, Colour: colour,
	}
}
