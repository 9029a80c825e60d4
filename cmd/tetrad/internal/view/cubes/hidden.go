package cubes

import "tetrad/render/scene"

// eye is where a camera looks from, in a form that holds when that is infinitely far.
type eye struct {
	toward      scene.Vec3
	convergence float32
}

func eyeOf(camera scene.Camera) eye { return eye{camera.Rotation().Row(2), camera.Convergence} }

// bareSides counts the sides of a resting block that face the eye with no
// neighbour against them, and returns one's normal. Software OpenGL pays for every
// pixel, seen or not, and in a deep board most sides are hidden.
func (b *Board) bareSides(cell int, block scene.Block, from eye) (normal scene.Vec3, sides int) {
	if b.style.Wells || b.dealt < dealTime || b.lifts[cell] > 0 {
		return normal, len(normal)
	}
	toEye := from.toward.Sub(block.Centre.Mul(from.convergence))
	var covered [3]bool
	for _, next := range b.Neighbours(cell) {
		if b.pieces[next].Value == 0 || b.moving[next] || b.lifts[next] > 0 {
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
