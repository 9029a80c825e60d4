// Package icon draws Tetrad's icon at any size: four linked spheres at the
// corners of a tetrahedron, on a navy tile.
package icon

import (
	"image"
	"image/color"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The tile spans -1 to 1 both ways, with y down. Colours are sRGB from 0 to 1.
type (
	point  = mgl64.Vec2
	colour = mgl64.Vec3
)

// paint is a sphere's colour in shade and in light.
type paint struct{ dark, light colour }

type sphere struct {
	centre point
	radius float64
	paint
}

const (
	tileReach  = 0.96
	tileCorner = 0.42
	linkRadius = 0.05
)

var (
	white = colour{1, 1, 1}
	night = colour{0.03, 0.045, 0.12}
	navy  = colour{0.14, 0.19, 0.4}
	amber = paint{colour{0.62, 0.22, 0.02}, colour{1, 0.69, 0.22}}
	sky   = paint{colour{0.03, 0.26, 0.58}, colour{0.3, 0.78, 1}}

	// From back to front.
	spheres = [...]sphere{
		{point{0.55, 0.14}, 0.21, sky},
		{point{-0.54, 0.24}, 0.24, sky},
		{point{-0.03, -0.51}, 0.255, amber},
		{point{0.11, 0.47}, 0.305, amber},
	}

	keyLight = mgl64.Vec3{-0.45, -0.6, 0.66}.Normalize()
	halfway  = keyLight.Add(mgl64.Vec3{0, 0, 1}).Normalize()
)

// Draw returns the icon, size pixels square.
func Draw(size int) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, size, size))
	width := 2 / float64(size)
	for y := range size {
		for x := range size {
			p := pixel{at: point{(float64(x)+0.5)*width - 1, (float64(y)+0.5)*width - 1}, width: width}
			img.SetNRGBA(x, y, p.draw())
		}
	}
	return img
}

// pixel gathers the colour at one place as shapes are laid over it.
type pixel struct {
	at     point
	width  float64
	colour colour
}

func (p *pixel) draw() color.NRGBA {
	alpha := p.tile()
	for i, s := range spheres {
		// Links run from the face of each farther sphere to behind this one.
		for _, farther := range spheres[:i] {
			p.link(farther, s)
		}
		p.sphere(s)
	}
	level := func(v float64) uint8 { return uint8(math.Round(255 * unit(v))) }
	return color.NRGBA{R: level(p.colour[0]), G: level(p.colour[1]), B: level(p.colour[2]), A: level(alpha)}
}

// tile lays the ground and returns how much of the pixel it covers.
func (p *pixel) tile() float64 {
	const straight = tileReach - tileCorner
	outside := math.Hypot(max(math.Abs(p.at.X())-straight, 0), max(math.Abs(p.at.Y())-straight, 0)) - tileCorner
	p.colour = mix(navy, night, p.at.Sub(point{-0.1, -0.3}).Len()/1.6)
	// A bright edge keeps the tile's shape on a dark desktop.
	p.lay(sky.light, (0.16-0.1*p.at.Y())*(1-p.cover(outside+0.025)))
	for _, s := range spheres {
		p.lay(s.light, 0.3*fade(p.at.Sub(s.centre).Len()/s.radius/1.05))
	}
	return p.cover(outside)
}

func (p *pixel) link(from, to sphere) {
	start := from.centre.Add(to.centre.Sub(from.centre).Normalize().Mul(0.96 * from.radius))
	span := to.centre.Sub(start)
	along := unit(p.at.Sub(start).Dot(span) / span.LenSqr())
	away := p.at.Sub(start.Add(span.Mul(along))).Len()
	if away > 5*linkRadius {
		return
	}
	tint := mix(from.light, to.light, 0.5+(along-0.36)*2.5)
	p.lay(tint, 0.22*fade(away/linkRadius/2))
	rod := mix(tint, tint.Mul(0.6), away*away/(linkRadius*linkRadius))
	p.lay(mix(rod, white, 0.65*fade(away/linkRadius*2.6)), p.cover(away-linkRadius))
}

func (p *pixel) sphere(s sphere) {
	offset := p.at.Sub(s.centre)
	cover := p.cover(offset.Len() - s.radius)
	if cover == 0 {
		return
	}
	offset = offset.Mul(1 / s.radius)
	normal := offset.Vec3(math.Sqrt(max(1-offset.LenSqr(), 0))).Normalize()
	lit, gloss := normal.Dot(keyLight), unit(normal.Dot(halfway))
	surface := mix(s.dark, s.light, 0.12+lit)
	surface = mix(surface, s.light, 1.3*math.Pow(1-normal.Z(), 2)*unit(0.35-lit)) // the rim, away from the light
	surface = mix(surface, white, 0.3*math.Pow(gloss, 14)+0.9*math.Pow(gloss, 110))
	p.lay(surface, cover)
}

func (p *pixel) lay(c colour, opacity float64) { p.colour = mix(p.colour, c, opacity) }

// cover returns how much of the pixel is inside an edge, given how far outside it the centre lies.
func (p *pixel) cover(outside float64) float64 { return unit(0.5 - outside/p.width) }

func mix(a, b colour, t float64) colour { return a.Add(b.Sub(a).Mul(unit(t))) }

func fade(distance float64) float64 { return math.Exp(-distance * distance) }

func unit(v float64) float64 { return mgl64.Clamp(v, 0, 1) }
