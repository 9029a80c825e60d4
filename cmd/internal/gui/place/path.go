package place

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/render/scene"
)

// Home is the direction from which a place is first seen.
var Home = view.Angles{Yaw: 0.785, Pitch: 0.56}

// layPath paints a path two cubes wide on top of what has been drawn so far.
func (r *reader) layPath(l line) error {
	if len(l) < 6 || len(l)%2 != 0 {
		return errors.New(`write "path COLOUR X Z X Z", with as many corners as you like`)
	}
	b, badColour := r.brush(l[1], stamp{})
	n, badNumber := numbers(l[2:])
	if err := cmp.Or(badColour, badNumber); err != nil {
		return err
	}
	for ; len(n) >= 4; n = n[2:] {
		for _, at := range between(cell{n[0], 0, n[1]}, cell{n[2], 0, n[3]}) {
			top, ok := r.grid.top(at[0], at[2])
			if !ok {
				return fmt.Errorf("the path has no ground at %d %d", at[0], at[2])
			}
			r.path = append(r.path, top.vec().Add(scene.Vec3{0.5, 0.5, 0.5}))
			for i := range 4 {
				if top, ok := r.grid.top(at[0]+i%2, at[2]+i/2); ok {
					_ = r.fill(top, b) // A cube is there already, so it is within the limits.
				}
			}
		}
	}
	return nil
}

// Stops spreads some stops along the path, as far apart as they go when seen from Home.
// Squares of the side room, in cubes, then fit around them all.
func (p *Place) Stops(count int) (stops []scene.Vec3, room float32) {
	const fineness, widest, step = 8, 6, 0.04
	camera := scene.Camera{Yaw: Home.Yaw, Pitch: Home.Pitch, Zoom: 1}
	var points []scene.Vec3
	var seen, taken []scene.Vec2
	for i := range (len(p.path) - 1) * fineness {
		from, to := p.path[i/fineness], p.path[i/fineness+1]
		points = append(points, from.Add(to.Sub(from).Mul(float32(i%fineness)/fineness)))
		at, _ := camera.Project(points[i])
		seen = append(seen, at)
	}
	for room = widest; len(stops) < count && room > step; {
		room, stops, taken = room-step, stops[:0], taken[:0]
		for i, at := range seen {
			near := func(other scene.Vec2) bool { return scene.Around(other, 2*room, 2*room).Contains(at) }
			if len(stops) < count && !slices.ContainsFunc(taken, near) {
				stops, taken = append(stops, points[i]), append(taken, at)
			}
		}
	}
	return stops, room
}

// Framing is what a camera has to show of a place with every piece built.
type Framing struct {
	view.Hull
	// Centre is the point about which it turns, and Size its width and height from Home, in cubes.
	Centre scene.Vec3
	Size   scene.Vec2
}

func (p *Place) framing() Framing {
	const middle = 21.5
	centre := scene.Vec3{middle, 0, middle}
	// A round hull is framed as it looks with no yaw, so its points are turned to where Home shows them.
	turn, eye := scene.Camera{Yaw: Home.Yaw}.Rotation(), scene.Camera{Pitch: Home.Pitch}.Rotation()
	hull := view.Hull{Points: make([]scene.Vec3, 4), Round: true, Distance: 1}
	ways := [...]scene.Vec3{eye.Row(0), eye.Row(1), eye.Row(0).Mul(-1), eye.Row(1).Mul(-1)}
	p.grow(Growth{Built: len(p.Pieces)}).each(func(c cube) {
		at := turn.Mul3x1(c.at.vec().Sub(centre))
		for i, way := range ways {
			if edge := at.Add(way); edge.Dot(way) > hull.Points[i].Dot(way) {
				hull.Points[i] = edge
			}
		}
	})
	extent := func(i int) float32 { return hull.Points[i].Sub(hull.Points[i+2]).Dot(ways[i]) }
	return Framing{hull, centre, scene.Vec2{extent(0), extent(1)}}
}
