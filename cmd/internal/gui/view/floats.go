package view

import (
	"slices"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// A float hovers where it was earned, and then flies to the score.
const (
	floatHover  = 0.5
	floatFlight = 0.25
	mostFloats  = 12
)

// Floats are points on their way from the board to a score.
type Floats struct{ list []float }

type float struct {
	from   scene.Vec3
	text   string
	colour scene.Colour
	loud   bool
	age    float32
}

// Add sets a label off from a place in the world. A loud one is large.
func (f *Floats) Add(from scene.Vec3, text string, colour scene.Colour, loud bool) {
	f.list = append(f.list[max(len(f.list)-mostFloats, 0):], float{from: from, text: text, colour: colour, loud: loud})
}

// Clear removes every float.
func (f *Floats) Clear() { f.list = f.list[:0] }

// Draw paints the floats, flying to a point on the screen. Without one they just fade.
func (f *Floats) Draw(c *widget.Context, camera scene.Camera, to scene.Vec2) {
	for i := range f.list {
		float := &f.list[i]
		if !c.Advance(&float.age, floatHover+floatFlight) {
			continue
		}
		at, _ := camera.Project(float.from)
		at[1] -= 22 + 26*widget.EaseOut(float.age/floatHover)
		flight := widget.Clamp((float.age - floatHover) / floatFlight)
		if to != (scene.Vec2{}) {
			at = at.Add(to.Sub(at).Mul(widget.EaseInOut(flight)))
		}
		style := widget.Title
		if float.loud {
			style = widget.Figure
		}
		c.Shout(style, at, float.text, float.colour.Fade(widget.Clamp(float.age*12)*(1-flight*flight*flight)))
	}
	f.list = slices.DeleteFunc(f.list, func(f float) bool { return f.age >= floatHover+floatFlight })
}
