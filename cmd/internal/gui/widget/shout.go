package widget

import (
	"math"

	"tetrad/cmd/internal/gui/text"
	"tetrad/render/scene"
)

// Shout writes a score or a word of praise around a point, in bold figures with a dark outline that shows on any board.
func (c *Context) Shout(style Style, centre scene.Vec2, words string, colour scene.Colour) {
	const strokes = 8
	style.Weight = text.Bold
	r := scene.Around(centre, c.Width(words, style), style.Size)
	r.X = max(min(r.X, c.Bounds.W-Gap-r.W), Gap)
	shaped, rim, dark := c.shape(words, style), 1+style.Size/20, Black.Fade(float32(colour.A)/255)
	for i := range strokes {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / strokes)
		c.write(shaped, r.X+rim*float32(cos), centre[1]+rim*(float32(sin)+0.4), style, dark)
	}
	if c.record(r, Line{Text: words, Rect: r, Size: style.Size}) {
		c.write(shaped, r.X, centre[1], style, colour)
	}
}
