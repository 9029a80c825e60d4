// Package scene describes a frame in plain values: flat shapes, and stages of
// spheres, links, blocks and tiles seen through a camera. It needs no OpenGL, so
// whatever builds a scene can be tested without a window.
//
// Screen measures are in units of Scene.Scale pixels, from the top left.
package scene

// Scene is one frame. Reset it and fill it again to draw without allocating.
type Scene struct {
	Width, Height int     // in pixels
	Scale         float32 // pixels to a screen unit

	// Glow and Ground are the backdrop's colours at its middle and its corners.
	Glow, Ground Colour
	// Sky, if there is one, takes their place, and Scenery stands before either.
	Sky     Sky
	Scenery Scenery
	// Veil, from 0 to 1, fades everything into the backdrop.
	Veil float32

	Shapes []Shape // back to front
	Stages []*Stage

	// Glyphs holds the pictures of Shapes, and Faces those of Blocks.
	Glyphs, Faces *Atlas

	spare []*Stage
}

// Shape is a flat rounded rectangle, or a picture from Scene.Glyphs in the colour Fill.
type Shape struct {
	Rect   Rect
	Clip   Rect
	Radius float32
	Border float32 // width of the edge, inside Rect
	Blur   float32 // how far the outline fades, for shadows and glows
	// GlyphX and GlyphY place the picture in the atlas. They are 0 for a rectangle.
	GlyphX, GlyphY uint16
	Fill, Edge     Colour
}

// Reset empties the scene and keeps its memory.
func (s *Scene) Reset() {
	s.Shapes, s.Stages = s.Shapes[:0], s.Stages[:0]
	s.Sky, s.Scenery = Sky{}, Scenery{}
}

// AddStage returns an empty stage that lies over the shapes added so far and under later ones.
func (s *Scene) AddStage(camera Camera, clip Rect) *Stage {
	if len(s.Stages) == len(s.spare) {
		s.spare = append(s.spare, new(Stage))
	}
	stage := s.spare[len(s.Stages)]
	*stage = Stage{
		Camera: camera, Clip: clip, ShapesBelow: len(s.Shapes),
		Plates: stage.Plates[:0], Guides: stage.Guides[:0], Props: stage.Props[:0],
		Blocks: stage.Blocks[:0], Ghosts: stage.Ghosts[:0], Spheres: stage.Spheres[:0],
		Links: stage.Links[:0], Beams: stage.Beams[:0],
		Tiles: stage.Tiles[:0], Overlays: stage.Overlays[:0],
	}
	s.Stages = append(s.Stages, stage)
	return stage
}
