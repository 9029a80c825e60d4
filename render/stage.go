package render

import (
	"image"

	"tetrad/render/gl"

	"tetrad/render/scene"
)

// Details that cannot be seen below these many pixels to a world unit are left out.
const (
	haloZoom       = 20
	smoothFaceZoom = scene.FaceSize * 0.4
)

// scissor keeps drawing within an area, whose rows are counted from the top.
func (r *Renderer) scissor(s *scene.Scene, area image.Rectangle) {
	y := s.Height - area.Max.Y
	if r.uniforms.topFirst() {
		y = area.Min.Y
	}
	r.gl.Scissor(int32(area.Min.X), int32(y), int32(area.Dx()), int32(area.Dy()))
}

// drawStage draws through a stage's camera and within its clip, all that the underlay has not.
func (r *Renderer) drawStage(s *scene.Scene, stage *scene.Stage, withGround bool) {
	r.gl.Enable(gl.SCISSOR_TEST)
	r.scissor(s, clipOf(stage, s.Scale))
	r.uniforms.setStage(r.gl, stage)
	if withGround {
		r.drawGround(stage)
	}
	r.drawSolids(s, stage)
	r.gl.Disable(gl.SCISSOR_TEST)
}

func (r *Renderer) drawSolids(s *scene.Scene, stage *scene.Stage) {
	r.drawBlocks(s, stage)
	r.drawTiles(stage)
	r.drawSpheresAndLinks(s, stage)
}

func (r *Renderer) drawGround(stage *scene.Stage) {
	r.calls += r.plates.draw(r.programs.plate, stage.Plates)
	r.calls += r.strokes.draw(r.programs.stroke, stage.Guides)
}

func faceOn(camera scene.Camera) bool {
	return camera.Yaw == 0 && camera.Pitch == 0 && camera.Convergence == 0
}

func (r *Renderer) drawTiles(stage *scene.Stage) {
	program := r.programs.boxTile
	if faceOn(stage.Camera) {
		program = r.programs.sprite
	} else if stage.Hex {
		program = r.programs.hexTile
	}
	r.drawSprites(stage, program, r.tileOrder.farToNear(stage.Tiles, stage.Camera, tilePlace))
	r.drawSprites(stage, r.programs.sprite, stage.Overlays)
}

func (r *Renderer) drawSprites(stage *scene.Stage, program program, tiles []scene.Tile) {
	if len(tiles) > 0 {
		r.sprites.bind(stage.Sprites)
		r.calls += r.tiles.draw(program, tiles)
	}
}

// drawBlocks paints far to near with no depth buffer, which is exact for blocks on a grid.
func (r *Renderer) drawBlocks(s *scene.Scene, stage *scene.Stage) {
	if len(stage.Props)+len(stage.Blocks)+len(stage.Ghosts) == 0 {
		return
	}
	camera := stage.Camera
	box, prism := r.programs.box, r.programs.prism
	if faceOn(camera) {
		box, prism = r.programs.faceOnBox, r.programs.faceOnPrism
	}
	program := box
	if stage.Hex {
		program = prism
	}
	r.faces.bind(s.Faces, camera.Zoom*s.Scale > smoothFaceZoom)
	r.calls += r.blocks.draw(box, stage.Props)
	if sorted := r.blockOrder.farToNear(stage.Blocks, camera, blockPlace); stage.Faceted {
		r.calls += r.blocks.draw(r.programs.facet, r.facets.of(sorted, camera))
	} else {
		r.calls += r.blocks.draw(program, sorted)
	}
	r.calls += r.blocks.draw(program, r.blockOrder.farToNear(stage.Ghosts, camera, blockPlace))
}

// needsDepth is false of spheres alone, for which their order is enough.
func needsDepth(stage *scene.Stage) bool { return len(stage.Links)+len(stage.Beams) > 0 }

func (r *Renderer) drawSpheresAndLinks(s *scene.Scene, stage *scene.Stage) {
	if stage.Camera.Zoom*s.Scale > haloZoom {
		r.calls += r.links.draw(r.programs.halo, stage.Links)
	}
	if needsDepth(stage) {
		r.gl.Enable(gl.DEPTH_TEST)
	}
	r.calls += r.spheres.draw(r.programs.sphere, r.sphereOrder.farToNear(stage.Spheres, stage.Camera, spherePlace))
	r.calls += r.links.draw(r.programs.link, r.linkOrder.farToNear(stage.Links, stage.Camera, linkPlace))
	r.gl.DepthMask(false)
	r.calls += r.strokes.draw(r.programs.stroke, stage.Beams)
	r.gl.DepthMask(true)
	r.gl.Disable(gl.DEPTH_TEST)
}
