package view

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

const (
	turnRate = 0.008 // radians to a screen unit
	keyTurn  = 24    // screen units to a press of a key
	zoomStep = 1.15
	minZoom  = 0.5
	// A cell opens at most this large, in screen units, and can be zoomed to largestCell.
	openingCell, largestCell = 190, 400
)

// Angles is a direction to look from, in radians.
type Angles struct{ Yaw, Pitch float32 }

// Hull is what a camera has to frame.
type Hull struct {
	// Points lie around the origin.
	Points []scene.Vec3
	// Round says that they look alike from all sides, so that turning leaves the zoom alone.
	Round bool
	// Distance is the eye's in perspective, in radii of the hull.
	Distance float32
}

// Orbit is the player's camera: it turns about a board, zooms, pans and eases.
type Orbit struct {
	// Home is where the view opens and returns to.
	Home Angles
	// FaceOn is for a flat board: it is seen square on while orthographic, and never from behind.
	FaceOn      bool
	Perspective bool
	// Grounded is for a landscape, which is seen neither from below nor from straight above.
	Grounded bool

	goal, now pose
	placed    bool
	area      scene.Rect
}

type pose struct {
	Angles
	zoom  float32 // the logarithm of the magnification
	pan   scene.Vec2
	depth float32 // 0 is orthographic and 1 perspective
}

// Reset returns to the opening view, by the shortest turn.
func (o *Orbit) Reset() {
	o.now.Yaw = float32(math.Remainder(float64(o.now.Yaw), 2*math.Pi))
	o.goal = pose{}
}

// AtHome reports whether there is nothing for Reset to do.
func (o *Orbit) AtHome() bool { return o.goal == pose{} }

// Area returns where the board was last framed.
func (o *Orbit) Area() scene.Rect { return o.area }

// Turn turns the board as a drag of this length would.
func (o *Orbit) Turn(by scene.Vec2) {
	if o.FaceOn && !o.Perspective {
		return
	}
	o.goal.Yaw -= by[0] * turnRate
	low, high := float32(-math.Pi/2), float32(math.Pi/2)
	if o.Grounded {
		low, high = 0.2, 1.1
	}
	if o.FaceOn {
		low, high = -0.7, 0.9
		o.goal.Yaw = min(max(o.goal.Yaw, -1-o.Home.Yaw), 1-o.Home.Yaw)
	}
	o.goal.Pitch = min(max(o.goal.Pitch+by[1]*turnRate, low-o.Home.Pitch), high-o.Home.Pitch)
}

// Steer applies the wheel, a pinch, the keys, and a drag: with the left button it turns, with another it pans.
func (o *Orbit) Steer(c *widget.Context, touch widget.Touch, drag Drag, area scene.Rect) {
	if drag.Button == widget.LeftButton {
		o.Turn(drag.Moved)
	} else {
		o.goal.pan = o.goal.pan.Add(drag.Moved)
	}
	switch {
	case c.Event.Kind == widget.Scrolled && touch.Hovered:
		o.zoomAt(c.Pointer.Sub(area.Centre()), c.Event.Wheel)
	case c.Event.Kind == widget.Pinched && touch.Hovered:
		o.goal.pan = o.goal.pan.Add(c.Event.Pan.Mul(1 / c.Scene.Scale))
		o.zoomAt(c.Pointer.Sub(area.Centre()), float32(math.Log(float64(c.Event.Zoom))/math.Log(zoomStep)))
	case c.Pressed('+') || c.Pressed('=') || c.Pressed(widget.Shift|'='):
		o.zoomAt(scene.Vec2{}, 1)
	case c.Pressed('-'):
		o.zoomAt(scene.Vec2{}, -1)
	}
	for _, arrow := range arrows {
		if c.Pressed(widget.Shift | arrow.key) {
			o.Turn(arrow.drag)
		} else if c.Pressed(widget.Ctrl | arrow.key) {
			o.goal.pan = o.goal.pan.Add(arrow.drag.Mul(2))
		}
	}
}

// arrows are the drags that the arrow keys stand for.
var arrows = [...]struct {
	key  widget.Key
	drag scene.Vec2
}{{widget.Left, scene.Vec2{-keyTurn, 0}}, {widget.Right, scene.Vec2{keyTurn, 0}}, {widget.Up, scene.Vec2{0, -keyTurn}}, {widget.Down, scene.Vec2{0, keyTurn}}}

// SteerAside is Steer for a game that makes its moves by dragging: a drag that the
// game has taken does nothing, one with the right button turns, and any other pans.
func (o *Orbit) SteerAside(c *widget.Context, touch widget.Touch, drag Drag, area scene.Rect, taken bool) {
	switch {
	case taken:
		drag = Drag{}
	case drag.Button == widget.RightButton:
		drag.Button = widget.LeftButton
	default:
		drag.Button = widget.MiddleButton
	}
	o.Steer(c, touch, drag, area)
}

// zoomAt keeps what is at a point, measured from the area's middle, in its place.
func (o *Orbit) zoomAt(point scene.Vec2, notches float32) {
	zoom := max(o.goal.zoom+notches*float32(math.Log(zoomStep)), float32(math.Log(minZoom)))
	o.goal.pan = point.Add(o.goal.pan.Sub(point).Mul(exp(zoom - o.goal.zoom)))
	o.goal.zoom = zoom
}

// Camera eases toward where the player wants it, and frames a hull in an area.
func (o *Orbit) Camera(c *widget.Context, hull Hull, area scene.Rect) scene.Camera {
	o.area = area
	goal := o.goal
	goal.Angles, goal.depth = Angles{o.Home.Yaw + goal.Yaw, o.Home.Pitch + goal.Pitch}, widget.OneIf(o.Perspective)
	if o.FaceOn && !o.Perspective {
		goal.Angles = Angles{}
	}
	if !o.placed {
		o.now, o.placed = goal, true
	}
	c.Glide(&o.now.Yaw, goal.Yaw, 5e-4)
	c.Glide(&o.now.Pitch, goal.Pitch, 5e-4)
	c.Glide(&o.now.zoom, goal.zoom, 1e-3)
	c.Glide(&o.now.pan[0], goal.pan[0], 0.2)
	c.Glide(&o.now.pan[1], goal.pan[1], 0.2)
	c.Glide(&o.now.depth, goal.depth, 2e-3)

	camera := hull.Camera(o.now.Angles, o.now.depth, area)
	// Only now is it known how far the player may zoom, and pan without losing the board.
	o.goal.zoom = min(o.goal.zoom, max(float32(math.Log(float64(largestCell/camera.Zoom))), 0))
	limit := camera.Reach * camera.Zoom * exp(o.goal.zoom)
	o.goal.pan = scene.Vec2{min(max(o.goal.pan[0], -limit), limit), min(max(o.goal.pan[1], -limit), limit)}

	magnify := exp(o.now.zoom)
	camera.Centre = area.Centre().Add(camera.Centre.Sub(area.Centre()).Mul(magnify)).Add(o.now.pan)
	camera.Zoom *= magnify
	return camera
}

// Camera frames the hull in an area. A depth of 0 is orthographic, and 1 perspective.
func (h Hull) Camera(from Angles, depth float32, area scene.Rect) scene.Camera {
	camera := scene.Camera{Yaw: from.Yaw, Pitch: from.Pitch, Reach: 1}
	for _, p := range h.Points {
		camera.Reach = max(camera.Reach, p.Len())
	}
	camera.Convergence = depth / (h.Distance * camera.Reach)
	if h.Round {
		camera.Yaw = 0
	}
	camera = camera.Fit(h.Points, area)
	camera.Yaw = from.Yaw
	if camera.Zoom > openingCell {
		camera.Centre, camera.Zoom = area.Centre(), openingCell
	}
	return camera
}

func exp(x float32) float32 { return float32(math.Exp(float64(x))) }

// Framed returns the part of a board's area that it opens in.
func Framed(c *widget.Context, area scene.Rect) scene.Rect {
	return area.Inset(widget.Gap*widget.OneIf(!c.Compact), widget.Gap/2)
}

// Reach returns how far a board that is zoomed or in motion may show. In a compact layout the words are too near for it to stick out.
func Reach(c *widget.Context, area scene.Rect) scene.Rect {
	if c.Compact {
		return area.Inset(-widget.Gap/2, 0)
	}
	return area.Inset(-widget.Gap, -3*widget.Margin)
}
