package scene

import "github.com/go-gl/mathgl/mgl32"

// Camera looks at a target from outside the world's bounding ball. Perspective
// is one number, so it can glide to and from an orthographic view.
type Camera struct {
	Target Vec3
	// Reach is the radius around Target that holds everything on the stage.
	Reach float32
	// Yaw moves the eye to the right and Pitch moves it up, in radians. At 0 it looks along -z.
	Yaw, Pitch float32
	// Convergence is one over the eye's distance from Target: 0 is orthographic.
	Convergence float32
	// Centre is where Target appears, and Zoom the screen units to a world unit there.
	Centre Vec2
	Zoom   float32
}

// Rotation turns world directions into the eye's: x right, y up, z toward the eye.
func (c Camera) Rotation() mgl32.Mat3 {
	return mgl32.Rotate3DX(c.Pitch).Mul3(mgl32.Rotate3DY(-c.Yaw))
}

// Project returns where a point appears, and the screen units to a world unit there.
func (c Camera) Project(p Vec3) (at Vec2, zoom float32) {
	v := c.Rotation().Mul3x1(p.Sub(c.Target))
	zoom = c.Zoom / (1 - c.Convergence*v[2])
	return Vec2{c.Centre[0] + v[0]*zoom, c.Centre[1] - v[1]*zoom}, zoom
}

// Ray returns the line of sight through a point on the screen.
func (c Camera) Ray(at Vec2) Ray {
	u, v := (at[0]-c.Centre[0])/c.Zoom, (c.Centre[1]-at[1])/c.Zoom
	toWorld := c.Rotation().Transpose()
	return Ray{
		Origin:    c.Target.Add(toWorld.Mul3x1(Vec3{u, v, 0})),
		Direction: toWorld.Mul3x1(Vec3{u * c.Convergence, v * c.Convergence, -1}).Normalize(),
	}
}

// Fit returns the camera with the Centre and Zoom at which points just fill an area.
func (c Camera) Fit(points []Vec3, area Rect) Camera {
	const tiny = 1e-3 // keeps the zoom finite and positive for one point, or no area
	c.Centre, c.Zoom = Vec2{}, 1
	var low, high Vec2
	for i, p := range points {
		at, _ := c.Project(p)
		if i == 0 {
			low, high = at, at
		}
		low = Vec2{min(low[0], at[0]), min(low[1], at[1])}
		high = Vec2{max(high[0], at[0]), max(high[1], at[1])}
	}
	c.Zoom = max(min(area.W/max(high[0]-low[0], tiny), area.H/max(high[1]-low[1], tiny)), tiny)
	c.Centre = area.Centre().Sub(low.Add(high).Mul(c.Zoom / 2))
	return c
}
