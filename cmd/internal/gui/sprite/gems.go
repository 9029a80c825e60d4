package sprite

import "math"

// cut is the shape of a gem: its outline, anticlockwise, and the share of that which its flat top takes.
type cut struct {
	outline []point
	table   float64
}

// cuts give each colour a silhouette of its own, like its mark where that makes a good gem.
var cuts = [...]cut{
	1: {starCorners(5, 0.92, 0.92), 0.56},
	2: {mirrored(point{0.7, -0.8}, point{0.8, -0.7}, point{0.8, 0.7}, point{0.7, 0.8}), 0.58},
	3: {mirrored(point{0.92, -0.72}, point{1, -0.56}, point{0.1, 0.96}), 0.46},
	4: {mirrored(point{0, -1.06}, point{0.8, 0}, point{0, 1.06}), 0.48},
	5: {mirrored(point{0.6, -0.56}, point{1.04, 0}, point{0.6, 0.56}), 0.55},
	6: {starCorners(5, 1.08, 0.55), 0.3},
	7: {mirrored(point{0.28, -0.96}, point{0.66, -0.64}, point{0.72, -0.14}, point{0, 1.06}), 0.5},
	8: {mirrored(point{0, -0.94}, point{0.9, 0.04}, point{0.98, 0.5}, point{0.68, 0.84}, point{0.28, 0.82}, point{0, 0.52}), 0.5},
	9: {mirrored(point{0.34, -0.96}, point{0.34, -0.34}, point{0.96, -0.34}, point{0.96, 0.34}, point{0.34, 0.34}, point{0.34, 0.96}), 0.45},
}

// mirrored completes an outline from its right half, given from the bottom up.
func mirrored(right ...point) []point {
	outline := right
	for i := len(right) - 1; i >= 0; i-- {
		if p := right[i]; p.x > 0 {
			outline = append(outline, point{-p.x, p.y})
		}
	}
	return outline
}

func (p point) times(by float64) point { return point{p.x * by, p.y * by} }

// gem paints a cut stone. Each facet takes its colour from the direction that it faces, in radians.
func (c canvas) gem(shape cut, size float64, colourAt func(angle float64) pigment, top pigment) {
	count := len(shape.outline)
	rim, table := make([]point, count), make([]point, count)
	for i, p := range shape.outline {
		rim[i], table[i] = p.times(size), p.times(size*shape.table)
	}
	whole := polygon(0, rim...)
	c.shadow(whole, 0.5)
	c.fill(whole.grown(0.035), top.lit(-1).mix(night, 0.45))
	c.fill(whole, top.lit(0.3)) // it shows between the facets, as bright edges

	facet := func(angle, extra float64, corners ...point) {
		facing := math.Cos(angle)*towardLight.x + math.Sin(angle)*towardLight.y
		c.fill(polygon(0, corners...), colourAt(angle).lit(0.5*facing+extra))
	}
	brightest := table[0]
	for i, from := range rim {
		next := (i + 1) % count
		to, middle := rim[next], point{table[i].x + table[next].x, table[i].y + table[next].y}.times(0.5)
		angle := math.Atan2(from.x-to.x, to.y-from.y)
		facet(angle, 0, from, to, middle)
		facet(angle-0.5, 0.16, from, middle, table[i])
		facet(angle+0.5, -0.1, to, table[next], middle)
		if table[i].y-table[i].x > brightest.y-brightest.x {
			brightest = table[i]
		}
	}
	c.paint(polygon(0, table...), func(p point, depth float64) pigment {
		along := (p.y - 0.7*p.x) / (size * shape.table)
		// Light that enters at the top gathers at the bottom, and a window is mirrored across the top.
		return top.lit(0.12 - 0.1*along + 0.3*clamp((along-0.12)*14)*clamp(1.6-along) + 0.3*clamp(1-depth/0.025))
	})
	c.sparkle(brightest, 0.24*size, white)
}

func (c canvas) plainGem(p Picture, size float64) {
	colour := pigmentOf(p.Colour)
	c.gem(cuts[p.Mark], size*p.room(), func(float64) pigment { return colour }, colour)
}

func paintLoneGem(c canvas, p Picture) { c.plainGem(p, 0.85) }

func paintGemCube(c canvas, p Picture) {
	// A dark setting lets the gem's silhouette stand out, in grey too.
	setting := pigmentOf(p.Colour).lit(-0.72).mix(rgb(0x20264a), 0.18)
	c.emboss(p.body(c, 0.3), 0.17, sheen(setting, 0.06))
	c.plainGem(p, 0.76)
}

// paintLineCube is a bright cube with stripes and arrows along the row that it clears.
func paintLineCube(c canvas, p Picture) {
	colour, body, angle := pigmentOf(p.Colour), p.body(c, 0.3), float64(p.Angle)
	c.emboss(body, 0.17, sheen(colour, 0.16))
	stripe := box(1.2, 0.055, 0)
	stripes := union(stripe.moved(0, 0.58), stripe.moved(0, -0.58)).scaled(p.room())
	c.fill(stripes.turned(angle).within(body.grown(-0.08)), white.fade(0.9))
	c.fill(box(1.2, 0.4*p.room(), 0).turned(angle).within(body.grown(-0.06)), colour.lit(-0.85))
	head := polygon(0.025, point{0.88, 0}, point{0.6, 0.27}, point{0.6, -0.27}).scaled(p.room())
	c.fill(union(head, head.turned(180)).turned(angle), white)
	c.plainGem(p, 0.5)
}

// paintBombCube is a bright cube with a blast of light behind its gem.
func paintBombCube(c canvas, p Picture) {
	colour := pigmentOf(p.Colour)
	c.emboss(p.body(c, 0.3), 0.17, sheen(colour, 0.16))
	burst := spikes(12, 0.95, 0.68).scaled(p.room())
	c.fill(burst.grown(0.03), colour.lit(-0.7))
	c.fill(burst, white)
	c.fill(disc(0.6*p.room()), colour.lit(-0.85))
	c.plainGem(p, 0.52)
}

// spectrum returns the colour of the rainbow at an angle, in radians.
func spectrum(angle float64) pigment {
	wave := func(phase float64) float64 { return clamp(0.64 + 0.52*math.Cos(angle-phase*2*math.Pi/3)) }
	return pigment{wave(0), wave(1), wave(2), 1}
}

// paintRainbowCube is a diamond in a gold frame, on rays of every colour.
func paintRainbowCube(c canvas, p Picture) {
	body := p.body(c, 0.3)
	c.emboss(body, 0.14, sheen(gold, 0.25))
	c.paint(body.grown(-0.13), func(at point, depth float64) pigment {
		angle := math.Atan2(at.y, at.x)
		return spectrum(angle).lit(0.1*math.Sin(12*angle) + 0.9*clamp(1-norm(at.x, at.y)) - 0.5*clamp(1-depth/0.06))
	})
	diamond := cut{mirrored(point{0, -0.95}, point{1.05, 0.25}, point{0.6, 0.78}), 0.5}
	c.gem(diamond, 0.66*p.room(), func(angle float64) pigment { return spectrum(2*angle + 1).lit(0.62) }, rgb(0xe4f3ff))
	// This is the colour that it clears if another special cube sets it off.
	c.fill(marks[p.Mark].scaled(0.17*p.room()).moved(0, 0.05), pigmentOf(p.Colour).lit(-0.15))
	c.sparkle(point{0.52, -0.48}.times(p.room()), 0.26, white)
	c.sparkle(point{0.56, 0.56}.times(p.room()), 0.18, white)
}
