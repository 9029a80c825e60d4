package sprite

import (
	"image"
	"math"

	"tetrad/render/scene"
)

// pigment is a colour with straight alpha, each part from 0 to 1.
type pigment struct{ r, g, b, a float64 }

var (
	white = pigment{1, 1, 1, 1}
	night = rgb(0x080a18)
)

func pigmentOf(c scene.Colour) pigment {
	return pigment{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, 1}
}

func rgb(hex uint32) pigment { return pigmentOf(scene.RGB(hex)) }

// clamp limits a share to the range from 0 to 1. It is much faster than min and max, which must look out for NaN.
func clamp(t float64) float64 {
	switch {
	case t < 0:
		return 0
	case t > 1:
		return 1
	default:
		return t
	}
}

func (p pigment) mix(to pigment, share float64) pigment {
	t := clamp(share)
	return pigment{p.r + (to.r-p.r)*t, p.g + (to.g-p.g)*t, p.b + (to.b-p.b)*t, p.a + (to.a-p.a)*t}
}

func (p pigment) fade(share float64) pigment {
	p.a *= clamp(share)
	return p
}

// lit returns the colour in light from -1, deep shade, to 1, a highlight.
// Shade multiplies the colour by itself, which keeps it rich where black would muddy it.
// It takes least from red and most from green, so that yellow turns to amber and not to mustard.
func (p pigment) lit(light float64) pigment {
	if light > 0 {
		return p.mix(white.fade(p.a), light)
	}
	return p.mix(pigment{(0.36 + 0.4*p.yellowness()) * p.r * p.r, 0.3 * p.g * p.g, 0.05 + 0.38*p.b*p.b, p.a}, -light)
}

// yellowness runs from 0 to 1 for pure yellow.
func (p pigment) yellowness() float64 { return clamp(p.g-p.b) * p.r }

// deep returns the colour of a hollow in a thing.
func (p pigment) deep() pigment { return p.lit(-0.9) }

// towardLight is the direction of the light that all pictures share.
var towardLight = polar(1, 118)

// brush gives the colour at a point that lies some depth inside a figure.
type brush func(p point, depth float64) pigment

// canvas is a picture being painted. Its outermost columns of pixels lie at x = ±1.
type canvas struct {
	*image.RGBA
	// pixel is the distance between pixels, and top the y of the first row.
	pixel, top float64
}

func newCanvas(picture *image.RGBA) canvas {
	size := picture.Rect.Size()
	pixel := 2 / float64(size.X-1)
	return canvas{picture, pixel, pixel * float64(size.Y-1) / 2}
}

// blurred paints a figure whose edge fades over a width.
func (c canvas) blurred(f figure, width float64, colour brush) {
	size := c.Rect.Size()
	for y := range size.Y {
		row := c.Pix[y*c.Stride:]
		for x := 0; x < size.X; x++ {
			p := point{float64(x)*c.pixel - 1, c.top - float64(y)*c.pixel}
			outside := f(p)
			if outside >= width/2 {
				x += int((outside - width/2) / c.pixel) // the figure is at least that far away
				continue
			}
			cover := clamp(0.5 - outside/width)
			blend(row[4*x:4*x+4], colour(p, -outside).fade(cover*cover*(3-2*cover)))
		}
	}
}

func blend(pixel []uint8, over pigment) {
	for i, value := range [...]float64{over.r, over.g, over.b, 1} {
		pixel[i] = uint8(255*value*over.a + float64(pixel[i])*(1-over.a) + 0.5)
	}
}

func (c canvas) paint(f figure, colour brush)  { c.blurred(f, 1.5*c.pixel, colour) }
func (c canvas) fill(f figure, colour pigment) { c.paint(f, solid(colour)) }

func (c canvas) glow(f figure, width float64, colour pigment) { c.blurred(f, width, solid(colour)) }

// shadow darkens what lies under a figure, and a little below it.
func (c canvas) shadow(f figure, strength float64) {
	c.glow(f.moved(0.015, -0.05).grown(0.02), 0.16, night.fade(strength))
}

// emboss paints a figure whose edge is rounded off over a width.
func (c canvas) emboss(f figure, width float64, colour brush) {
	c.paint(f, func(p point, depth float64) pigment {
		slope := clamp(1 - depth/width)
		if slope == 0 {
			return colour(p, depth)
		}
		out := f.outward(p)
		facing := out.x*towardLight.x + out.y*towardLight.y
		gleam := max(facing, 0) * max(facing, 0) * clamp(1-math.Abs(slope-0.6)*3)
		return colour(p, depth).lit(slope*(0.4*facing-0.08) - 0.42*slope*slope*slope + 0.26*gleam)
	})
}

func solid(colour pigment) brush { return func(point, float64) pigment { return colour } }

// sheen is a colour that grows lighter toward the top, by an amount of light.
func sheen(colour pigment, amount float64) brush {
	return func(p point, _ float64) pigment { return colour.lit(amount * (p.y - 0.3*p.x)) }
}

// sparkle paints a glint with four rays.
func (c canvas) sparkle(at point, size float64, colour pigment) {
	c.glow(disc(0.3*size).moved(at.x, at.y), size, colour.fade(0.55))
	c.fill(spikes(4, size, 0.2*size).moved(at.x, at.y), colour)
}
