package view

import (
	"math"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// The sizes of things on a lattice, in its units. Small beads let the eye inside.
const (
	BeadRadius  = 0.095
	BallRadius  = 0.235
	TargetReach = 0.3 // how far from a bead's centre the pointer still finds it
)

const (
	// Layers stand a little further apart than their mesh says, and more when spread.
	restStretch, spreadStretch = 1.18, 2.0
	// mostGuides bounds the guide lines; on a larger board they would be a fog.
	mostGuides = 400
	hullSides  = 16
	// From nearer, the top layer would be seen edge on.
	eyeDistance = 9
)

// clearest holds the directions from which the built-in boards' beads overlap least.
var clearest = [...]Angles{lattice.Cubic: {0.365, 0.25}, lattice.Hex: {0.215, 0.25}, lattice.Kepler: {0.28, 0.3}}

// Stack is a lattice standing in the world: its layers level, the first at the
// bottom, and its middle at the origin.
type Stack struct {
	Lattice *lattice.Lattice
	// Spread moves the layers apart.
	Spread bool

	places  []scene.Vec3
	middle  scene.Vec3 // what was taken from each place to centre them
	guides  [][2]int
	rim     []scene.Vec3 // the hull before it is stretched
	hull    Hull
	radius  float32
	floor   float32
	stretch float32
	// alone eases to 1 while one layer is framed, and rise is how far the stack has moved to centre it.
	alone, rise float32
}

// NewStack stands a lattice up.
func NewStack(l *lattice.Lattice) *Stack {
	s := &Stack{stretch: restStretch}
	s.SetLattice(l)
	return s
}

// SetLattice stands another lattice up, with its layers as far apart as they are now.
func (s *Stack) SetLattice(l *lattice.Lattice) {
	*s = Stack{Lattice: l, Spread: s.Spread, places: make([]scene.Vec3, l.Len()), stretch: s.stretch}
	for i := range s.places {
		s.places[i] = upright(l.Mesh().Position(l.Cell(i)))
	}
	first := s.places[0]
	Centre(s.places)
	s.middle = first.Sub(s.places[0])
	s.findGuides()
	s.findRim()
}

// upright turns a position on a mesh, whose z is up, into one in the world.
func upright(p [3]float64) scene.Vec3 {
	return scene.Vec3{float32(p[0]), float32(p[2]), float32(-p[1])}
}

// Locate returns where a position on the mesh is now, whether or not a cell is there.
func (s *Stack) Locate(position [3]float64) scene.Vec3 {
	p := upright(position).Sub(s.middle)
	return scene.Vec3{p[0], (p[1] + s.rise) * s.stretch, p[2]}
}

// Home returns a good direction to look from.
func (s *Stack) Home() Angles {
	if layers := s.Lattice.Cell(s.Lattice.Len()-1).Z - s.Lattice.Cell(0).Z + 1; layers < 3 {
		return Angles{Yaw: 0.12, Pitch: 1.3 - 0.35*float32(layers)}
	}
	home := clearest[s.Lattice.Mesh()]
	home.Pitch += 0.17 * ui.OneIf(s.Spread) // there is room to look down into the layers
	return home
}

// FrameLayer eases toward framing only the layer of a cell, or with -1 the whole stack.
func (s *Stack) FrameLayer(c *ui.Context, cell int) {
	var rise float32
	if cell >= 0 {
		rise = -s.places[cell][1]
	}
	c.Glide(&s.alone, ui.OneIf(cell >= 0), 1e-3)
	c.Glide(&s.rise, rise, 1e-3)
}

// Place returns where a cell is now.
func (s *Stack) Place(cell int) scene.Vec3 {
	p := s.places[cell]
	return scene.Vec3{p[0], (p[1] + s.rise) * s.stretch, p[2]}
}

// Hull eases the layers toward their spacing, and returns what the camera must frame.
func (s *Stack) Hull(c *ui.Context) Hull {
	c.Glide(&s.stretch, ui.Lerp(restStretch, spreadStretch, ui.OneIf(s.Spread)), 1e-3)
	s.hull.Points = s.hull.Points[:0]
	for _, p := range s.rim {
		pad := float32(math.Copysign(BallRadius, float64(p[1])))
		s.hull.Points = append(s.hull.Points, scene.Vec3{p[0], p[1]*s.stretch*(1-s.alone) + pad, p[2]})
	}
	return s.hull
}

// Stage adds a stage with the stack's shadow and the faint guides that show its layers.
// Each guide is as strong as the share that shown returns for a cell on it.
func (s *Stack) Stage(c *ui.Context, camera scene.Camera, area scene.Rect, shown func(cell int) float32) *scene.Stage {
	stage := c.Stage(camera, area)
	stage.Haze = 0.42
	stage.Plates = append(stage.Plates, Shadow(c, camera, s.floor*s.stretch*(1-s.alone)-0.4, s.radius*0.68))
	for _, guide := range s.guides {
		stage.Guides = append(stage.Guides, scene.Stroke{
			From: s.Place(guide[0]), To: s.Place(guide[1]), Width: 1,
			Colour: c.Theme.Guide.Fade(0.3 * shown(guide[0])),
		})
	}
	return stage
}

// Shadow returns a soft round shadow on the floor at a height. It fades when seen from the side or below.
func Shadow(c *ui.Context, camera scene.Camera, height, radius float32) scene.Plate {
	return scene.Plate{
		Centre: scene.Vec3{0, height, 0}, U: scene.Vec3{radius, 0, 0}, V: scene.Vec3{0, 0, radius},
		Radius: radius, Blur: radius * 0.45, Colour: c.Theme.Shadow.Fade(ui.Clamp(camera.Pitch*4+0.2) * 0.7),
	}
}

// Centre moves points so that the middle of the box around them is the origin, and returns half its size.
func Centre(points []scene.Vec3) (half scene.Vec3) {
	low, high := points[0], points[0]
	for _, p := range points {
		for axis := range p {
			low[axis], high[axis] = min(low[axis], p[axis]), max(high[axis], p[axis])
		}
	}
	middle := low.Add(high).Mul(0.5)
	for i := range points {
		points[i] = points[i].Sub(middle)
	}
	return high.Sub(middle)
}

func (s *Stack) findGuides() {
	var outermost [][2]int
	for _, step := range s.Lattice.Mesh().Directions(false) {
		if step.Z != 0 {
			continue
		}
		rows := s.Lattice.Rows(step)
		layer := func(row int) int { return s.Lattice.Cell(rows[row][0]).Z }
		for i, row := range rows {
			if len(row) == 1 {
				continue
			}
			ends := [2]int{row[0], row[len(row)-1]}
			s.guides = append(s.guides, ends)
			if i == 0 || i == len(rows)-1 || layer(i-1) != layer(i) || layer(i+1) != layer(i) {
				outermost = append(outermost, ends)
			}
		}
	}
	if len(s.guides) > mostGuides {
		s.guides = outermost
	}
}

// findRim circles each layer, passing over those that cannot stick out of the hull.
func (s *Stack) findRim() {
	type circle struct{ height, radius float32 }
	var circles []circle
	for _, p := range s.places {
		if len(circles) == 0 || circles[len(circles)-1].height != p[1] {
			circles = append(circles, circle{height: p[1]})
		}
		last := &circles[len(circles)-1]
		last.radius = max(last.radius, scene.Vec2{p[0], p[2]}.Len()+BallRadius)
		s.radius = max(s.radius, last.radius)
	}
	for i, ring := range circles {
		if i > 0 && i < len(circles)-1 && min(circles[i-1].radius, circles[i+1].radius) >= ring.radius {
			continue
		}
		for side := range hullSides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / hullSides)
			s.rim = append(s.rim, scene.Vec3{ring.radius * float32(cos), ring.height, ring.radius * float32(sin)})
		}
	}
	s.floor, s.hull = circles[0].height, Hull{Round: true, Distance: eyeDistance}
}
