package render

import "tetrad/render/scene"

// backdrop keeps the pictures of what lies behind everything: the sky, and the sky with the scenery on it.
type backdrop struct {
	sky, scenery picture
	shows        backdropKey
	order        sorter[scene.Side]
	facing       []scene.Side
}

type skyKey struct {
	width, height int32
	scale         float32
	glow, ground  scene.Colour
	sky           scene.Sky
}

type backdropKey struct {
	skyKey
	scenery scene.Scenery
}

func backdropOf(s *scene.Scene) backdropKey {
	return backdropKey{skyKey{int32(s.Width), int32(s.Height), s.Scale, s.Glow, s.Ground, s.Sky}, s.Scenery}
}

func (b *backdrop) picture() *picture {
	if b.shows.scenery.Model == nil {
		return &b.sky
	}
	return &b.scenery
}

// drawBackdrop brings the backdrop's pictures up to date.
func (r *Renderer) drawBackdrop(key backdropKey) {
	b := &r.backdrop
	if key.skyKey != b.shows.skyKey {
		b.sky.open(key.width, key.height)
		if key.sky == (scene.Sky{}) {
			r.calls += r.screens.draw(r.programs.backdrop, make([]byte, 1))
		} else {
			r.calls += r.skies.draw(r.programs.sky, []scene.Sky{key.sky})
		}
	}
	b.shows = key
	if key.scenery.Model == nil {
		return
	}
	b.scenery.open(key.width, key.height)
	b.sky.copyPart(&b.scenery, b.sky.bounds())
	camera := key.scenery.Camera
	toEye := camera.Rotation().Row(2)
	b.facing = b.facing[:0]
	for _, side := range key.scenery.Model.Sides {
		if side.Normal.Dot(toEye) > 0 {
			b.facing = append(b.facing, side)
		}
	}
	r.uniforms.setStage(r.gl, &scene.Stage{Camera: camera})
	r.calls += r.sides.draw(r.programs.side, b.order.farToNear(b.facing, camera, sidePlace))
}

func sidePlace(s *scene.Side) scene.Vec3 { return s.Cube }
