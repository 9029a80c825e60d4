package render

import (
	"image"
	"slices"

	"tetrad/render/gl"

	"tetrad/render/scene"
)

// underlay is a picture of the bottom of a scene, kept from one frame to the next and
// mended where it changes. It holds the backdrop, the grounds of stages whose cameras
// rest, the whole of steady stages that rest, and the shapes that lie over nothing else. These cover
// the most pixels and change the least, and in software a copy costs a twentieth of shading them.
type underlay struct {
	whole picture
	shows underlayKey
	// shapes are those in the picture, and before those of the frame before.
	shapes, before []scene.Shape
	// above are the other shapes. They are drawn in every frame.
	above  []scene.Shape
	stages []keptStage
	// covered holds the parts of the screen that are drawn over the picture, so far.
	covered []image.Rectangle
	damage  damage
	spare   []scene.Shape
}

type underlayKey struct {
	skyKey
	veil  float32
	faces *scene.Atlas
}

// sort decides what of a scene goes in the picture, and notes where that differs from what is there.
func (u *underlay) sort(s *scene.Scene) {
	u.shapes, u.before, u.above, u.covered = u.before[:0], u.shapes, u.above[:0], u.covered[:0]
	for len(u.stages) < len(s.Stages) {
		u.stages = append(u.stages, keptStage{})
	}
	sorted := 0
	for i, stage := range s.Stages {
		u.sortShapes(s.Shapes[sorted:stage.ShapesBelow], s.Scale)
		u.sortStage(&u.stages[i], stage, s)
		sorted = stage.ShapesBelow
	}
	u.sortShapes(s.Shapes[sorted:], s.Scale)
	for i := len(s.Stages); i < len(u.stages); i++ {
		u.sortStage(&u.stages[i], &scene.Stage{}, s)
	}
	u.damage.addChanges(u.before, u.shapes, s.Scale)
}

func (u *underlay) sortShapes(shapes []scene.Shape, scale float32) {
	for _, shape := range shapes {
		if bounds := shapeBounds(shape, scale); u.isCovered(bounds) {
			u.above = append(u.above, shape)
			u.cover(bounds)
		} else {
			u.shapes = append(u.shapes, shape)
		}
	}
}

func (u *underlay) sortStage(k *keptStage, stage *scene.Stage, s *scene.Scene) {
	bounds, solids := groundBounds(stage, s.Scale), solidBounds(stage, s.Scale)
	if stage.Steady {
		bounds = bounds.Union(solids)
	}
	keep := k.follow(stage, s.Faces) && !bounds.Empty() && !u.isCovered(bounds)
	if k.kept && !keep {
		u.damage.add(k.bounds)
	} else if keep && !k.kept {
		u.damage.add(bounds)
	}
	k.bounds, k.kept, k.keptBelow, k.shapesBelow = bounds, keep, len(u.shapes), len(u.above)
	if !keep {
		u.cover(bounds)
	}
	if !stage.Steady {
		u.cover(solids)
	}
}

func (u *underlay) isCovered(r image.Rectangle) bool {
	return slices.ContainsFunc(u.covered, r.Overlaps)
}

func (u *underlay) cover(r image.Rectangle) {
	if !slices.ContainsFunc(u.covered, r.In) {
		u.covered = append(u.covered, r)
	}
}

// drawUnderlay brings the underlay up to date, and fills a framebuffer with it.
func (r *Renderer) drawUnderlay(framebuffer uint32, s *scene.Scene) {
	u, screen := &r.underlay, image.Rect(0, 0, s.Width, s.Height)
	key := underlayKey{skyOf(s), s.Veil, s.Faces}
	u.damage = u.damage[:0]
	u.damage.add(r.drawBackdrop(s))
	u.sort(s)
	if key != u.shows || s.Glyphs != nil && s.Glyphs.Image != r.glyphs.source {
		u.damage, u.shows = append(u.damage[:0], screen), key
	} else if s.Glyphs != nil {
		u.damage.addGlyphs(u.shapes, s.Glyphs.Changed, s.Scale)
	}
	if len(u.damage) > 0 {
		r.uniforms.setScene(r.gl, s, true)
		u.whole.open(key.width, key.height)
	}
	for _, area := range u.damage {
		r.mend(s, area.Intersect(screen))
	}
	u.whole.copyTo(framebuffer)
}

// mend draws an area of the underlay afresh.
func (r *Renderer) mend(s *scene.Scene, area image.Rectangle) {
	u := &r.underlay
	r.backdrop.picture().copyPart(&u.whole, area)
	r.gl.Enable(gl.SCISSOR_TEST)
	drawn := 0
	for i, stage := range s.Stages {
		if k := &u.stages[i]; k.kept && k.bounds.Overlaps(area) {
			r.mendShapes(s, u.shapes[drawn:k.keptBelow], area)
			drawn = k.keptBelow
			r.scissor(s, area.Intersect(clipOf(stage, s.Scale)))
			r.uniforms.setStage(r.gl, stage)
			r.drawGround(stage)
			if stage.Steady {
				if needsDepth(stage) {
					r.gl.Clear(gl.DEPTH_BUFFER_BIT)
				}
				r.drawSolids(s, stage)
			}
		}
	}
	r.mendShapes(s, u.shapes[drawn:], area)
	r.gl.Disable(gl.SCISSOR_TEST)
}

func (r *Renderer) mendShapes(s *scene.Scene, shapes []scene.Shape, area image.Rectangle) {
	within := r.underlay.spare[:0]
	for _, shape := range shapes {
		if shapeBounds(shape, s.Scale).Overlaps(area) {
			within = append(within, shape)
		}
	}
	r.underlay.spare = within
	r.scissor(s, area)
	r.drawShapes(s, within)
}
