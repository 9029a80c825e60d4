package render

import (
	"image"
	"slices"

	"tetrad/render/scene"
)

// keptStage is what the underlay knows of a stage. It can keep the ground, which is
// the plates and guides, and of a steady stage the solids too.
type keptStage struct {
	// last is a copy of those parts, as they were in the last frame.
	last   scene.Stage
	bounds image.Rectangle
	// kept says that those parts are in the picture.
	kept bool
	// keptBelow and shapesBelow count the shapes under the stage: those in the picture, and those above it.
	keptBelow, shapesBelow int
}

// follow notes the parts of a stage that can be kept, and reports whether they are as they were in the last frame.
func (k *keptStage) follow(stage *scene.Stage, faces *scene.Atlas) (same bool) {
	same = k.followGround(stage)
	if stage.Steady {
		same = k.followSolids(stage) && same && !repainted(stage, faces)
	}
	return same
}

func (k *keptStage) followGround(stage *scene.Stage) (same bool) {
	last := &k.last
	same = last.Camera == stage.Camera && last.Clip == stage.Clip && last.Haze == stage.Haze && last.Steady == stage.Steady
	last.Camera, last.Clip, last.Haze, last.Steady = stage.Camera, stage.Clip, stage.Haze, stage.Steady
	return all(same, mirror(&last.Plates, stage.Plates), mirror(&last.Guides, stage.Guides))
}

func (k *keptStage) followSolids(stage *scene.Stage) (same bool) {
	last := &k.last
	same = last.Hex == stage.Hex && last.Faceted == stage.Faceted && last.Sprites == stage.Sprites
	last.Hex, last.Faceted, last.Sprites = stage.Hex, stage.Faceted, stage.Sprites
	return all(same,
		mirror(&last.Props, stage.Props), mirror(&last.Blocks, stage.Blocks), mirror(&last.Ghosts, stage.Ghosts),
		mirror(&last.Tiles, stage.Tiles), mirror(&last.Overlays, stage.Overlays),
		mirror(&last.Spheres, stage.Spheres), mirror(&last.Links, stage.Links), mirror(&last.Beams, stage.Beams))
}

// repainted reports whether the pictures on a stage's blocks or tiles may have changed.
func repainted(stage *scene.Stage, faces *scene.Atlas) bool {
	return len(stage.Blocks)+len(stage.Ghosts) > 0 && faces != nil && !faces.Changed.Empty() ||
		len(stage.Tiles)+len(stage.Overlays) > 0 && !stage.Sprites.Changed.Empty()
}

// mirror makes one list a copy of another, and reports whether it already was.
func mirror[T comparable](to *[]T, from []T) (same bool) {
	if same = slices.Equal(*to, from); !same {
		*to = append((*to)[:0], from...)
	}
	return same
}

// all reports whether every condition holds. Unlike &&, it skips none, so every list is copied.
func all(conditions ...bool) bool { return !slices.Contains(conditions, false) }
