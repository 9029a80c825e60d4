package place

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// swarm is small cubes that set out from a box and drift one way: smoke, snow, bees or birds.
type swarm struct {
	brush           brush
	from, size, way cell
	count           int
	side            float32
}

// tripTime is how long each takes to drift its way, in seconds.
const tripTime = 5

func (s *swarm) draw(stage *scene.Stage, seconds float32) {
	for i := range s.count {
		seed := s.from.add(cell{i, 7 * i, 0})
		chance := func(n int) float32 { return seed.add(cell{0, 0, n}).scatter() }
		_, along := math.Modf(float64(seconds/tripTime + (float32(i)+chance(3))/float32(s.count)))
		at := s.from.vec().Add(s.way.vec().Mul(float32(along)))
		for axis := range at {
			sway := 0.3 * math.Sin(2*math.Pi*(2*along+float64(chance(4+axis))))
			at[axis] += chance(axis)*float32(s.size[axis]-1) + float32(sway)
		}
		addMote(stage, at, s.side*min(2*widget.Pulse(float32(along)), 1), s.brush.material(seed).colour)
	}
}

func addMote(stage *scene.Stage, at scene.Vec3, side float32, colour scene.Colour) {
	if side > 0.05 {
		stage.Blocks = append(stage.Blocks, scene.Block{Centre: at, Half: scene.Vec3{side, side, side}.Mul(0.5), Bevel: side / 10, Shine: 0.3, Colour: colour})
	}
}

// Burst throws cubes of many colours out from a point. age goes from 0 to 1.
func Burst(c *widget.Context, camera scene.Camera, from scene.Vec3, age float32) {
	const count, reach, fall = 28, 14, 4
	if age <= 0 || age >= 1 || c.Gentle {
		return
	}
	stage := c.Stage(camera, c.Bounds)
	for i := range count {
		way := scene.Vec3{cell{i, 1, 0}.scatter() - 0.5, cell{i, 2, 0}.scatter() - 0.3, cell{i, 3, 0}.scatter() - 0.5}
		at := from.Add(way.Mul(reach * widget.EaseOut(age))).Sub(scene.Vec3{0, fall * age * age, 0})
		addMote(stage, at, 0.7*(1-age*age), c.Theme.Pieces[1+i%8])
	}
}
