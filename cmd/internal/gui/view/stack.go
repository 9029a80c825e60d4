package view

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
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
	hullSides = 16
	// The eye's distances, in radii of the stack. From nearer, the top layer would be seen edge on;
	// from far off, spread layers all look alike.
	eyeDistance, spreadEyeDistance = 9, 40
	// spreadPitch is low, because the higher the eye, the further apart the layers must stand.
	spreadPitch = 0.32
	// The limits of a spread, as multiples of the mesh's own spacing. A huge board stops short of parting.
	leastSpread, mostSpread = 2, 6
)

// openingViews holds for each mesh a direction to look from, and how much further apart than
// its own spacing the layers stand. They keep the spheres of every row clear of each other, as a
// test checks, and of such views they are the ones in which the fewest beads overlap.
var openingViews = [...]struct {
	Angles
	stretch float32
}{
	lattice.Cubic:  {Angles{0.48, 0.37}, 1.35},
	lattice.Hex:    {Angles{0.04, 0.36}, 1.5},
	lattice.Kepler: {Angles{0.07, 0.39}, 1.7},
}

// Stack is a lattice standing in the world: its layers level, the first at the
// bottom, and its middle at the origin.
type Stack struct {
	Lattice *lattice.Lattice
	// Spread moves the layers so far apart that none hides another. Rows stay straight.
	Spread bool

	places []scene.Vec3
	middle scene.Vec3 // what was taken from each place to centre them
	guides [][2]int
	rim    []scene.Vec3 // the hull before it is stretched
	hull   Hull
	radius float32
	floor  float32
	// apart eases from 0 to 1 as the layers spread. Heights are multiplied by stretch, which follows it between the other two.
	apart, stretch, restStretch, spreadStretch float32
	// alone eases to 1 while one layer is framed, and rise is how far the stack has moved to centre it.
	alone, rise float32
}

// NewStack stands a lattice up.
func NewStack(l *lattice.Lattice) *Stack {
	s := new(Stack)
	s.SetLattice(l)
	return s
}

// NewSolidStack keeps the mesh's own spacing of layers, which shows a board's shape and not its inside.
func NewSolidStack(l *lattice.Lattice) *Stack {
	s := NewStack(l)
	s.restStretch, s.stretch = 1, 1
	return s
}

// SetLattice stands another lattice up, spread if this one is.
func (s *Stack) SetLattice(l *lattice.Lattice) {
	*s = Stack{Lattice: l, Spread: s.Spread, places: make([]scene.Vec3, l.Len()), apart: s.apart}
	s.restStretch = openingViews[l.Mesh()].stretch
	for i := range s.places {
		s.places[i] = upright(l.Mesh().Position(l.Cell(i)))
	}
	first := s.places[0]
	Centre(s.places)
	s.middle = first.Sub(s.places[0])
	s.findGuides()
	layers := s.measureLayers()
	s.findRim(layers)
	s.findSpread(layers)
	s.setStretch()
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

// Place returns where a cell is now.
func (s *Stack) Place(cell int) scene.Vec3 {
	p := s.places[cell]
	return scene.Vec3{p[0], (p[1] + s.rise) * s.stretch, p[2]}
}

// Layer returns a cell's layer, counted from 0 at the bottom.
func (s *Stack) Layer(cell int) int { return s.Lattice.Cell(cell).Z - s.Lattice.Cell(0).Z }

// Home returns a good direction to look from.
func (s *Stack) Home() Angles { return s.home(s.Spread) }

func (s *Stack) home(spread bool) Angles {
	if layers := s.Layer(s.Lattice.Len()-1) + 1; layers < 3 {
		return Angles{Yaw: 0.12, Pitch: 1.3 - 0.35*float32(layers)}
	}
	home := openingViews[s.Lattice.Mesh()].Angles
	if spread {
		home.Pitch = spreadPitch
	}
	return home
}

// FrameLayer eases toward framing only the layer of a cell, or with -1 the whole stack.
func (s *Stack) FrameLayer(c *widget.Context, cell int) {
	var rise float32
	if cell >= 0 {
		rise = -s.places[cell][1]
	}
	c.Glide(&s.alone, widget.OneIf(cell >= 0), 1e-3)
	c.Glide(&s.rise, rise, 1e-3)
}

// Hull eases the layers toward their spacing, and returns what the camera must frame.
func (s *Stack) Hull(c *widget.Context) Hull {
	c.Glide(&s.apart, widget.OneIf(s.Spread), 1e-3)
	s.setStretch()
	s.hull = Hull{Points: s.hull.Points[:0], Round: true, Distance: widget.Lerp(eyeDistance, spreadEyeDistance, s.apart)}
	for _, p := range s.rim {
		pad := float32(math.Copysign(BallRadius/2, float64(p[1])))
		s.hull.Points = append(s.hull.Points, scene.Vec3{p[0], p[1]*s.stretch*(1-s.alone) + pad, p[2]})
	}
	return s.hull
}

func (s *Stack) setStretch() {
	s.stretch = widget.Lerp(s.restStretch, s.spreadStretch, s.apart)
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

// layerExtent is the room that a layer takes before the stack is stretched.
type layerExtent struct {
	height, radius float32
	// front and back are how far it reaches toward the eye and away from it, in the spread view.
	front, back float32
}

func (s *Stack) measureLayers() (layers []layerExtent) {
	sin, cos := math.Sincos(float64(s.home(true).Yaw))
	for _, p := range s.places {
		depth := p[0]*float32(sin) + p[2]*float32(cos)
		if len(layers) == 0 || layers[len(layers)-1].height != p[1] {
			layers = append(layers, layerExtent{height: p[1], front: depth, back: -depth})
		}
		last := &layers[len(layers)-1]
		last.radius = max(last.radius, scene.Vec2{p[0], p[2]}.Len()+BallRadius*1.5)
		last.front, last.back = max(last.front, depth), max(last.back, -depth)
		s.radius = max(s.radius, last.radius)
	}
	s.floor = layers[0].height
	return layers
}

// findRim circles each layer, passing over those that cannot stick out of the hull.
func (s *Stack) findRim(layers []layerExtent) {
	for i, layer := range layers {
		if i > 0 && i < len(layers)-1 && min(layers[i-1].radius, layers[i+1].radius) >= layer.radius {
			continue
		}
		for side := range hullSides {
			sin, cos := math.Sincos(2 * math.Pi * float64(side) / hullSides)
			s.rim = append(s.rim, scene.Vec3{layer.radius * float32(cos), layer.height, layer.radius * float32(sin)})
		}
	}
}

// findSpread finds the stretch at which the front of each layer is seen above the back of the one below.
func (s *Stack) findSpread(layers []layerExtent) {
	const clearance = 1.5 // the rims of two plates, and a gap between them
	// In perspective the lowest layer is seen from a little higher.
	slope := float32(math.Tan(float64(s.home(true).Pitch) + 1.0/spreadEyeDistance))
	s.spreadStretch = leastSpread
	for i, above := range layers[1:] {
		below := layers[i]
		s.spreadStretch = max(s.spreadStretch, (above.front+below.back+clearance)*slope/(above.height-below.height))
	}
	s.spreadStretch = min(s.spreadStretch, mostSpread)
}
