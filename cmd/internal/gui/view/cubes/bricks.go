package cubes

import (
	"math"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// joins returns which of the cells around one, in its slice, belong with it.
func (b *Board) joins(cell int, belongs func(other int) bool) (joins sprite.Joins) {
	at := b.Cell(cell)
	try := func(x, y int) bool {
		other, ok := b.Index(at.Add(lattice.Cell{X: x, Y: y}))
		if ok = ok && belongs(other); ok {
			joins |= sprite.Toward(x, y)
		}
		return ok
	}
	below, above := try(0, -1), try(0, 1)
	for _, x := range [...]int{-1, 1} {
		// A corner matters only between two joined sides; leaving the others out saves pictures.
		beside := try(x, 0)
		if beside && below {
			try(x, -1)
		}
		if beside && above {
			try(x, 1)
		}
	}
	return joins
}

// together reports whether two cells hold like bricks that rest, or move, as one.
func (b *Board) together(cell, other int) bool {
	return b.pieces[other] == b.pieces[cell] && b.shifts[other] == b.shifts[cell]
}

// fused makes the brick that stood on a cell before this beat one piece with the rest of its group.
func (b *Board) fused(look Look, cell int) Look {
	if look.Picture.Subject == sprite.Brick {
		look.Picture.Joins = b.joins(cell, func(other int) bool { return b.together(cell, other) })
	}
	return look
}

// drawTies shows, on a spread board, that a brick's group goes on in the slice
// in front, by an arrow to its upper left, or in the one behind, to its lower right.
func (b *Board) drawTies(c *widget.Context, cell int, look Look) {
	for _, way := range [...]int{-1, 1} {
		if other, ok := b.Index(b.Cell(cell).Add(lattice.Cell{Z: way})); ok && b.together(cell, other) {
			toward := 0.29 * float32(way)
			tie := tile(c, sprite.Picture{Subject: sprite.Pointer}, look.front().Add(scene.Vec3{toward, -toward, 0}), 0.17, 0.34*b.camera.Zoom)
			tie.Spin, tie.Tint = math.Pi*(0.25-0.5*float32(way)), widget.White.Fade(0.85)
			b.stage.Overlays = append(b.stage.Overlays, tie)
		}
	}
}

// eye is where a camera looks from, in a form that holds when that is infinitely far.
type eye struct {
	toward      scene.Vec3
	convergence float32
}

func eyeOf(camera scene.Camera) eye { return eye{camera.Rotation().Row(2), camera.Convergence} }

// bareSides counts the sides of a resting piece that face the eye with no
// neighbour against them, and returns one's normal. Software OpenGL pays for every
// pixel, seen or not, and among bricks most sides are hidden.
func (b *Board) bareSides(cell int, from eye) (normal scene.Vec3, sides int) {
	if b.style.Wells || b.dealt < dealTime || b.lifts[cell] > 0 {
		return normal, len(normal)
	}
	toEye := from.toward.Sub(b.Place(cell).Mul(from.convergence))
	var covered [3]bool
	for _, next := range b.Neighbours(cell) {
		if !visible(b.pieces[next]) || b.shifts[next] != 0 || b.lifts[next] > 0 {
			continue
		}
		for axis, step := range b.places[next].Sub(b.places[cell]) {
			covered[axis] = covered[axis] || step*toEye[axis] > 0 && (axis < 2 || b.apart == 0)
		}
	}
	for axis, lean := range toEye {
		if !covered[axis] && lean != 0 {
			normal, sides = scene.Vec3{}, sides+1
			normal[axis] = lean / max(lean, -lean)
		}
	}
	return normal, sides
}
