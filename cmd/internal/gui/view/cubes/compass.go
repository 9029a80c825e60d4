package cubes

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// Way is one of the board's directions, as the player now sees it.
type Way struct {
	Step lattice.Cell
	// Screen is where it points on the screen. Its length is 1 unless it points into the screen.
	Screen scene.Vec2
	// Away is 1 for the direction that leads most away from the eye on a deep board, and -1 for its opposite.
	Away int
}

// shortestWay is the least length on the screen at which a direction can be seen, and swiped.
const shortestWay = 0.2

// Pointing returns the unit direction in which to draw a way. One that leads straight
// into the screen points to the lower right, where spread slices go on, and its opposite back.
func (w Way) Pointing() scene.Vec2 {
	if w.Screen.Len() <= shortestWay {
		return scene.Vec2{1, 1}.Mul(float32(w.Away)).Normalize()
	}
	return w.Screen.Normalize()
}

// Compass holds a board's directions: four, or six on a deep or hex board.
type Compass struct {
	ways  [6]Way
	count int
	hex   bool
	// awayOfQ is the Away of the key at Q. It leads to the upper left: into a cube, but out toward the first of spread slices.
	awayOfQ int
}

// Compass returns the board's directions as the camera of the last Draw shows them.
func (b *Board) Compass() Compass {
	compass := Compass{count: 2 * len(b.Axes()), hex: b.Hex()}
	rotation := b.camera.Rotation()
	deepest, depth := 0, float32(0)
	for i, axis := range b.Axes() {
		seen := rotation.Mul3x1(b.onMesh(axis))
		compass.ways[2*i] = Way{Step: axis, Screen: scene.Vec2{seen[0], -seen[1]}}
		compass.ways[2*i+1] = Way{Step: lattice.Cell{}.Sub(axis), Screen: scene.Vec2{-seen[0], seen[1]}}
		if -seen[2] > depth {
			deepest, depth = 2*i, -seen[2]
		} else if seen[2] > depth {
			deepest, depth = 2*i+1, seen[2]
		}
	}
	if compass.awayOfQ = 1; b.Spread {
		compass.awayOfQ = -1
	}
	if b.Deep() {
		compass.ways[deepest].Away, compass.ways[deepest^1].Away = 1, -1
	}
	return compass
}

// Ways returns the directions.
func (c *Compass) Ways() []Way { return c.ways[:c.count] }

// Toward returns the direction that looks most like a swipe, as each is Pointing.
func (c *Compass) Toward(swipe scene.Vec2) Way { return c.nearest(swipe, true) }

func (c *Compass) nearest(swipe scene.Vec2, inDepthToo bool) (best Way) {
	likeness := float32(-1)
	for _, way := range c.Ways() {
		seen := way.Screen.Len() > shortestWay || way.Away != 0
		if like := way.Pointing().Dot(swipe); seen && like > likeness && (inDepthToo || way.Away == 0) {
			best, likeness = way, like
		}
	}
	return best
}

// The keys that Compass.Key reads besides the arrows, by their places.
var (
	SteeringKeys = []widget.Key{'W', 'A', 'S', 'D'}
	SlantKeys    = []widget.Key{'Q', 'E', 'Z', 'C'}
	DepthKeys    = []widget.Key{'Q', 'C'}
)

// slants are the keys around S that stand for a hex board's slanting directions.
var slants = [...]struct {
	place  widget.Key
	screen scene.Vec2
}{{'Q', scene.Vec2{-1, -1}}, {'E', scene.Vec2{1, -1}}, {'Z', scene.Vec2{-1, 1}}, {'C', scene.Vec2{1, 1}}}

// Key returns the direction of a key, and uses the event up. Arrows and WASD go
// across the screen; Q and C go in and out of a deep board; Q, E, Z and C slant
// across a hex one. An arrow between two directions takes the one clockwise of
// it, or with lean the other.
func (c *Compass) Key(ctx *widget.Context, lean bool) (Way, bool) {
	if x, y, ok := ctx.Steer(); ok {
		bias := 0.1 - 0.2*widget.OneIf(lean)
		return c.nearest(scene.Vec2{x - bias*y, y + bias*x}, false), true
	}
	if c.hex {
		for _, slant := range slants {
			if ctx.PressedAt(slant.place) {
				return c.Toward(slant.screen), true
			}
		}
	} else if c.count == len(c.ways) {
		if away := view.Climb(ctx) * c.awayOfQ; away != 0 {
			for _, way := range c.Ways() {
				if way.Away == away {
					return way, true
				}
			}
		}
	}
	return Way{}, false
}

// KeyFor returns the key that a guide shows for a direction.
func (c *Compass) KeyFor(way Way) widget.Key {
	switch {
	case way.Away == c.awayOfQ:
		return 'Q'
	case way.Away != 0:
		return 'C'
	}
	for key, screen := range arrows {
		if best := c.nearest(screen, false); best.Step == way.Step && (!c.hex || screen.Dot(way.Screen.Normalize()) > 0.93) {
			return widget.Left + widget.Key(key)
		}
	}
	for _, slant := range slants {
		if c.Toward(slant.screen).Step == way.Step {
			return slant.place
		}
	}
	return widget.Space
}

// arrows are in the order of widget.Left, Right, Up and Down.
var arrows = [...]scene.Vec2{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
