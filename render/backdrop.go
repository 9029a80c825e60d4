package render

import (
	"image"

	"tetrad/render/scene"
)

// backdrop keeps the pictures of what lies behind everything: the sky, and the sky with the scenery on it.
type backdrop struct {
	sky, withScenery picture
	skyShows         skyKey
	scenery          scene.Scenery
	// bounds are those of the scenery.
	bounds image.Rectangle
	order  sorter[scene.Side]
	facing []scene.Side
}

type skyKey struct {
	width, height int32
	scale         float32
	glow, ground  scene.Colour
	sky           scene.Sky
}

func skyOf(s *scene.Scene) skyKey {
	return skyKey{int32(s.Width), int32(s.Height), s.Scale, s.Glow, s.Ground, s.Sky}
}

func (b *backdrop) picture() *picture {
	if b.scenery.Model == nil {
		return &b.sky
	}
	return &b.withScenery
}

// drawBackdrop brings the backdrop's pictures up to date, and returns the part that has changed.
func (r *Renderer) drawBackdrop(s *scene.Scene) (changed image.Rectangle) {
	b, key, screen := &r.backdrop, skyOf(s), image.Rect(0, 0, s.Width, s.Height)
	if key == b.skyShows && s.Scenery == b.scenery {
		return changed
	}
	r.uniforms.setScene(r.gl, s, true)
	if changed = b.bounds; key != b.skyShows || b.scenery.Model == nil {
		changed = screen
	}
	if key != b.skyShows {
		b.sky.open(key.width, key.height)
		if key.sky == (scene.Sky{}) {
			r.calls += r.screens.draw(r.programs.backdrop, make([]byte, 1))
		} else {
			r.calls += r.skies.draw(r.programs.sky, []scene.Sky{key.sky})
		}
	}
	if b.skyShows, b.scenery = key, s.Scenery; s.Scenery.Model == nil {
		return changed
	}
	b.withScenery.open(key.width, key.height)
	b.sky.copyPart(&b.withScenery, changed)
	b.gatherSides(s)
	r.uniforms.setStage(r.gl, &scene.Stage{Camera: s.Scenery.Camera})
	r.calls += r.sides.draw(r.programs.side, b.order.farToNear(b.facing, s.Scenery.Camera, sidePlace))
	return changed.Union(b.bounds)
}

// gatherSides finds the sides that face the eye and lie on the screen, and their bounds.
func (b *backdrop) gatherSides(s *scene.Scene) {
	const radius = 0.87 // of a unit cube
	camera := s.Scenery.Camera
	rotation, margin := camera.Rotation(), radius*camera.Zoom+1
	right, down, toEye := rotation.Row(0).Mul(camera.Zoom), rotation.Row(1).Mul(-camera.Zoom), rotation.Row(2)
	screen := scene.Rect{W: float32(s.Width) / s.Scale, H: float32(s.Height) / s.Scale}
	near, seen := screen.Inset(-margin, -margin), newExtent(camera)
	b.facing = b.facing[:0]
	for _, side := range s.Scenery.Model.Sides {
		if side.Normal.Dot(toEye) <= 0 {
			continue
		}
		from := side.Cube.Sub(camera.Target)
		if at := camera.Centre.Add(scene.Vec2{from.Dot(right), from.Dot(down)}); near.Contains(at) {
			b.facing = append(b.facing, side)
			seen.addPoint(at, margin)
		}
	}
	b.bounds = seen.within(screen, s.Scale).Intersect(b.sky.bounds())
}

func sidePlace(s *scene.Side) scene.Vec3 { return s.Cube }
