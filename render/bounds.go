package render

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"tetrad/render/scene"
)

// pixels returns the pixels that a rectangle touches, and one more all round for its smooth edge.
func pixels(r scene.Rect, scale float32) image.Rectangle {
	if r.W <= 0 || r.H <= 0 {
		return image.Rectangle{}
	}
	return image.Rect(int(r.X*scale)-1, int(r.Y*scale)-1, int(r.Right()*scale)+2, int(r.Bottom()*scale)+2)
}

func shapeBounds(shape scene.Shape, scale float32) image.Rectangle {
	const hair = 0.01 // a shape with no width still has a smooth edge
	return pixels(shape.Rect.Inset(-shape.Blur-hair, -shape.Blur-hair).Intersect(shape.Clip), scale)
}

func clipOf(stage *scene.Stage, scale float32) image.Rectangle {
	clip := stage.Clip
	return image.Rect(int(clip.X*scale), int(clip.Y*scale), int(clip.Right()*scale), int(clip.Bottom()*scale))
}

// extent gathers the part of the screen that things on a stage can reach.
type extent struct {
	camera    scene.Camera
	rotation  mgl32.Mat3
	low, high scene.Vec2
}

// add takes in a ball in the world, and a margin around it on the screen.
func (e *extent) add(centre scene.Vec3, radius, margin float32) {
	const stretch = 1.1 // perspective widens a ball that is off the axis
	camera := &e.camera
	v := e.rotation.Mul3x1(centre.Sub(camera.Target))
	zoom := camera.Zoom / max(1-camera.Convergence*v[2], 0.05)
	e.addPoint(scene.Vec2{camera.Centre[0] + v[0]*zoom, camera.Centre[1] - v[1]*zoom}, radius*zoom*stretch+margin)
}

// addPoint takes in all within reach of a point on the screen.
func (e *extent) addPoint(point scene.Vec2, reach float32) {
	for axis, at := range point {
		if at-reach < e.low[axis] {
			e.low[axis] = at - reach
		}
		if at+reach > e.high[axis] {
			e.high[axis] = at + reach
		}
	}
}

// addQuad takes in the corners of a flat rectangle.
func (e *extent) addQuad(centre, u, v scene.Vec3) {
	const margin = 2
	for _, corner := range [...]scene.Vec3{u.Add(v), u.Sub(v)} {
		e.add(centre.Add(corner), 0, margin)
		e.add(centre.Sub(corner), 0, margin)
	}
}

func (e *extent) addStrokes(strokes []scene.Stroke) {
	for _, stroke := range strokes {
		e.add(stroke.From, 0, stroke.Width)
		e.add(stroke.To, 0, stroke.Width)
	}
}

func (e *extent) within(clip scene.Rect, scale float32) image.Rectangle {
	if e.low[0] > e.high[0] {
		return image.Rectangle{}
	}
	return pixels(scene.Rect{X: e.low[0], Y: e.low[1], W: e.high[0] - e.low[0], H: e.high[1] - e.low[1]}.Intersect(clip), scale)
}

func newExtent(camera scene.Camera) extent {
	const far = math.MaxFloat32
	return extent{camera, camera.Rotation(), scene.Vec2{far, far}, scene.Vec2{-far, -far}}
}

// groundBounds returns the pixels that a stage's plates and guides can touch.
func groundBounds(stage *scene.Stage, scale float32) image.Rectangle {
	const hexCorner = 1.16
	e := newExtent(stage.Camera)
	for _, plate := range stage.Plates {
		u, v := max(plate.U.Len(), 1e-6), max(plate.V.Len(), 1e-6)
		e.addQuad(plate.Centre, plate.U.Mul(1+plate.Blur/u), plate.V.Mul(1+(hexCorner-1)*plate.Hex+plate.Blur/v))
	}
	e.addStrokes(stage.Guides)
	return e.within(stage.Clip, scale)
}

// solidBounds returns the pixels that all the rest of a stage can touch.
func solidBounds(stage *scene.Stage, scale float32) image.Rectangle {
	const halo = 4 // radii of a link
	e := newExtent(stage.Camera)
	for _, blocks := range [...][]scene.Block{stage.Props, stage.Blocks, stage.Ghosts} {
		for _, block := range blocks {
			// A long block, such as a shelf, is two balls at its ends.
			end := scene.Vec3{max(block.Half[0]-block.Half[1], 0), 0, 0}
			if block.Spin != 0 {
				end = scene.Vec3{}
			}
			radius := block.Half.Sub(end).Len()
			e.add(block.Centre.Add(end), radius, 1)
			e.add(block.Centre.Sub(end), radius, 1)
		}
	}
	for _, tiles := range [...][]scene.Tile{stage.Tiles, stage.Overlays} {
		for _, tile := range tiles {
			e.add(tile.Centre.Sub(scene.Vec3{0, 0, tile.Depth / 2}), tile.Half.Vec3(tile.Depth/2).Len(), 1)
		}
	}
	for i := range stage.Spheres {
		e.add(stage.Spheres[i].Centre, stage.Spheres[i].Radius, 1)
	}
	for _, link := range stage.Links {
		e.add(link.From, halo*link.Radius, 1)
		e.add(link.To, halo*link.Radius, 1)
	}
	e.addStrokes(stage.Beams)
	return e.within(stage.Clip, scale)
}
