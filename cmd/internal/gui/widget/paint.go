package widget

import (
	"math"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/render/scene"
)

// Paint adds a shape, clipped to the scrolled list that it is in.
func (c *Context) Paint(shape scene.Shape) {
	visible := shape.Rect.Inset(-shape.Blur, -shape.Blur).Intersect(c.clip)
	if visible.W > 0 && visible.H > 0 {
		shape.Clip = c.clip
		c.Scene.Shapes = append(c.Scene.Shapes, shape)
	}
}

// Fill paints a rounded rectangle on whole pixels.
func (c *Context) Fill(r scene.Rect, radius float32, colour scene.Colour) {
	c.Paint(scene.Shape{Rect: c.snap(r), Radius: radius, Fill: colour})
}

// Outline paints the edge of a rounded rectangle.
func (c *Context) Outline(r scene.Rect, radius, width float32, colour scene.Colour) {
	c.Paint(scene.Shape{Rect: c.snap(r), Radius: radius, Border: width, Edge: colour})
}

// Box paints a rounded rectangle with a hairline edge.
func (c *Context) Box(r scene.Rect, radius float32, fill, edge scene.Colour) {
	c.Paint(scene.Shape{Rect: c.snap(r), Radius: radius, Border: max(c.whole(1), 1/c.Scene.Scale), Fill: fill, Edge: edge})
}

// Panel paints a card.
func (c *Context) Panel(r scene.Rect) {
	if c.Rich {
		c.Paint(scene.Shape{Rect: r.Shift(0, 4), Radius: Corner + 8, Blur: 14, Fill: c.Theme.Shadow.Fade(0.6)})
	}
	c.Box(r, Corner+2, c.Theme.Panel, c.Theme.Edge)
}

// Disc paints a filled circle.
func (c *Context) Disc(centre scene.Vec2, radius float32, colour scene.Colour) {
	c.Paint(scene.Shape{Rect: scene.Around(centre, 2*radius, 2*radius), Radius: radius, Fill: colour})
}

// Ring paints a circle's edge, inside its radius.
func (c *Context) Ring(centre scene.Vec2, radius, width float32, colour scene.Colour) {
	c.Paint(scene.Shape{Rect: scene.Around(centre, 2*radius, 2*radius), Radius: radius, Border: width, Edge: colour})
}

// Bar paints a progress bar, filled to a share from 0 to 1.
func (c *Context) Bar(r scene.Rect, share float32, colour scene.Colour) {
	c.Fill(r, r.H/2, c.Theme.Edge)
	if share > 0 {
		r.W = max(r.W*Clamp(share), r.H)
		c.Fill(r, r.H/2, colour)
	}
}

// Icon paints an icon in a square of a size.
func (c *Context) Icon(icon sprite.Icon, centre scene.Vec2, size float32, colour scene.Colour) {
	glyph := c.glyphs.Icon(icon, int(size*c.Scene.Scale+0.5))
	c.stamp(glyph, c.whole(centre[0]-size/2), c.whole(centre[1]-size/2), colour)
}

// Stage adds a 3D picture, shown only inside an area.
func (c *Context) Stage(camera scene.Camera, area scene.Rect) *scene.Stage {
	return c.Scene.AddStage(camera, area.Intersect(c.clip))
}

// Ball paints one lit sphere, such as a player's token.
func (c *Context) Ball(centre scene.Vec2, radius float32, colour scene.Colour, ringed bool) {
	stage := c.Stage(scene.Camera{Reach: 1, Centre: centre, Zoom: radius}, c.Bounds)
	stage.Spheres = append(stage.Spheres, scene.Sphere{Radius: 1, Colour: colour, Ring: OneIf(ringed)})
}

// stamp paints a glyph whose pen is on a whole pixel.
func (c *Context) stamp(glyph sprite.Glyph, x, y float32, colour scene.Colour) {
	pixel := 1 / c.Scene.Scale
	c.Paint(scene.Shape{
		Rect: scene.Rect{
			X: x + float32(glyph.Offset.X)*pixel, Y: y + float32(glyph.Offset.Y)*pixel,
			W: float32(glyph.Sheet.Dx()) * pixel, H: float32(glyph.Sheet.Dy()) * pixel,
		},
		GlyphX: uint16(glyph.Sheet.Min.X), GlyphY: uint16(glyph.Sheet.Min.Y),
		Fill: colour,
	})
}

// whole rounds a measure to whole pixels.
func (c *Context) whole(v float32) float32 {
	return float32(math.Round(float64(v*c.Scene.Scale))) / c.Scene.Scale
}

func (c *Context) snap(r scene.Rect) scene.Rect {
	x, y := c.whole(r.X), c.whole(r.Y)
	return scene.Rect{X: x, Y: y, W: c.whole(r.Right()) - x, H: c.whole(r.Bottom()) - y}
}
