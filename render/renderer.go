// Package render draws scenes through a gl.Context, and knows no game. Spheres,
// links and blocks are ray-cast on one triangle or quad each and smooth their own
// edges, and tiles are painted beforehand, which is what keeps software OpenGL fast.
package render

import (
	"tetrad/render/gl"

	"tetrad/render/scene"
)

// Renderer draws into a context, and only from its thread. Its objects end with the context.
type Renderer struct {
	gl       gl.Context
	programs programs
	backdrop backdrop
	underlay underlay

	screens batch[byte]
	skies   batch[scene.Sky]
	sides   batch[scene.Side]
	shapes  batch[scene.Shape]
	plates  batch[scene.Plate]
	strokes batch[scene.Stroke]
	blocks  batch[scene.Block]
	tiles   batch[scene.Tile]
	spheres batch[scene.Sphere]
	links   batch[scene.Link]

	blockOrder  sorter[scene.Block]
	tileOrder   sorter[scene.Tile]
	sphereOrder sorter[scene.Sphere]
	linkOrder   sorter[scene.Link]

	facets facets

	glyphs, faces texture
	sprites       sheetTexture
	// uniforms has memory of its own because cgo may not be shown a block that holds Go pointers.
	uniforms *uniforms
	calls    int
}

// New builds only the shader that every screen needs. The others are built when they first draw, or by BuildAll.
func New(c gl.Context) (*Renderer, error) {
	r := &Renderer{
		gl:       c,
		backdrop: backdrop{sky: newPicture(c), withScenery: newPicture(c)},
		underlay: underlay{whole: newPictureWithDepth(c)},
		screens:  newBatch[byte](c),
		skies:    newBatch[scene.Sky](c, floats(3), colour, colour, colour, colour),
		sides:    newBatch[scene.Side](c, floats(3), floats(3), colour, colour, colour, colour),
		shapes:   newBatch[scene.Shape](c, floats(4), floats(4), floats(3), texel, colour, colour),
		plates:   newBatch[scene.Plate](c, floats(3), floats(3), floats(3), floats(3), colour),
		strokes:  newBatch[scene.Stroke](c, floats(3), floats(3), floats(1), colour),
		blocks:   newBatch[scene.Block](c, floats(3), floats(3), floats(3), floats(3), floats(3), colour, colour),
		tiles:    newBatch[scene.Tile](c, floats(3), floats(4), floats(2), texels, colour, colour),
		spheres:  newBatch[scene.Sphere](c, floats(4), colour, floats(2)).onTriangles(),
		links:    newBatch[scene.Link](c, floats(3), floats(3), floats(3), colour),
		glyphs:   newTexture(c),
		faces:    newTexture(c),
		sprites:  newSheetTexture(c),
		uniforms: new(uniforms),
	}
	if r.programs.init(c); r.programs.shape() == 0 {
		return nil, r.Err()
	}
	buffer := c.CreateBuffer()
	c.BindBuffer(gl.UNIFORM_BUFFER, buffer)
	r.uniforms.upload(c)
	c.BindBufferBase(gl.UNIFORM_BUFFER, 0, buffer)
	c.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	c.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	return r, nil
}

// BuildAll builds the remaining shaders now, for a platform on which that would hold up a frame.
func (r *Renderer) BuildAll() error {
	for _, build := range r.programs.all {
		build()
	}
	return r.Err()
}

// Err returns why a shader could not be built. What needs it is left out of the picture.
func (r *Renderer) Err() error { return r.programs.err }

// Software reports whether OpenGL runs on the CPU.
func (r *Renderer) Software() bool { return r.gl.Software() }

// Draw draws a scene into the window and returns the number of draw calls that took.
func (r *Renderer) Draw(s *scene.Scene) (calls int) { return r.drawInto(0, s) }

func (r *Renderer) drawInto(framebuffer uint32, s *scene.Scene) (calls int) {
	if s.Width <= 0 || s.Height <= 0 {
		return 0
	}
	r.gl.Viewport(0, 0, int32(s.Width), int32(s.Height))
	r.gl.Enable(gl.BLEND)
	r.calls = 0
	r.drawUnderlay(framebuffer, s)
	r.uniforms.setScene(r.gl, s, false)
	shapes, drawn := r.underlay.above, 0
	for i, stage := range s.Stages {
		k := &r.underlay.stages[i]
		if k.kept && stage.Steady {
			continue
		}
		r.drawShapes(s, shapes[drawn:k.shapesBelow])
		drawn = k.shapesBelow
		if needsDepth(stage) {
			r.gl.Clear(gl.DEPTH_BUFFER_BIT)
		}
		r.drawStage(s, stage, !k.kept)
	}
	r.drawShapes(s, shapes[drawn:])
	return r.calls
}

func (r *Renderer) drawShapes(s *scene.Scene, shapes []scene.Shape) {
	r.glyphs.bind(s.Glyphs, false)
	r.calls += r.shapes.draw(r.programs.shape, shapes)
}
