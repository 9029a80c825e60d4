package render

import (
	"slices"

	"tetrad/render/scene"
)

// underlay keeps the bottom of a scene from one frame to the next: the backdrop,
// and over it everything up to the first stage's ground. These cover the most
// pixels and change the least, and in software a copy costs a twentieth of shading them.
type underlay struct {
	backdrop, whole picture

	backdropShows backdropKey
	shows         underlayKey
	shapes        []scene.Shape
	plates        []scene.Plate
	guides        []scene.Stroke
}

type backdropKey struct {
	width, height int32
	glow, ground  scene.Colour
}

type underlayKey struct {
	backdropKey
	scale, veil, haze float32
	camera            scene.Camera
	clip              scene.Rect
}

// drawUnderlay fills a framebuffer, and returns how many of the scene's shapes that took care of.
func (r *Renderer) drawUnderlay(framebuffer uint32, s *scene.Scene) (shapes int) {
	u, first := &r.underlay, &scene.Stage{}
	if len(s.Stages) > 0 {
		first = s.Stages[0]
	}
	backdrop := backdropKey{int32(s.Width), int32(s.Height), s.Glow, s.Ground}
	key, below := underlayKey{backdrop, s.Scale, s.Veil, first.Haze, first.Camera, first.Clip}, s.Shapes[:first.ShapesBelow]
	same := key == u.shows && r.glyphs.holds(s.Glyphs) &&
		slices.Equal(below, u.shapes) && slices.Equal(first.Plates, u.plates) && slices.Equal(first.Guides, u.guides)
	if !same {
		r.uniforms.setScene(s, true)
		if backdrop != u.backdropShows {
			u.backdrop.open(backdrop.width, backdrop.height)
			r.calls += r.screens.draw(r.programs.backdrop, make([]byte, 1))
		}
		u.whole.open(backdrop.width, backdrop.height)
		u.backdrop.copyTo(u.whole.framebuffer, false)
		r.drawShapes(s, below)
		if len(s.Stages) > 0 {
			r.inStage(s, first, func() { r.drawGround(first) })
		}
		u.backdropShows, u.shows = backdrop, key
		u.shapes, u.plates, u.guides = append(u.shapes[:0], below...), append(u.plates[:0], first.Plates...), append(u.guides[:0], first.Guides...)
	}
	u.whole.copyTo(framebuffer, true)
	return len(below)
}
