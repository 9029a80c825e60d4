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

// paintGemCube is a cube in the full colour. Its gem lies in a deep socket, whose outline tells the colours apart in grey too.
func paintGemCube(c canvas, p Picture) {
	c.emboss(p.body(c, 0.3), 0.16, sheen(pigmentOf(p.Colour), 0.1))
	c.setGem(p, 0.62)
}

// setGem paints a pale gem in a socket.
func (c canvas) setGem(p Picture, size float64) {
	colour := pigmentOf(p.Colour)
	c.fill(polygon(0, cuts[p.Mark].outline...).scaled(size*p.room()).grown(0.1*size), colour.deep())
	pale := colour.lit(0.42)
	c.gem(cuts[p.Mark], size*p.room(), func(float64) pigment { return pale }, pale)
}

// special paints the body of a special cube, which is no square, in a white rim.
func (c canvas) special(body figure, colour pigment) {
	c.fill(body.grown(0.03), night.fade(0.8))
	c.fill(body, white)
	c.emboss(body.grown(-0.06), 0.16, sheen(colour, 0.18))
}

// paintLineCube is an arrow with two heads, along the row that it clears.
func paintLineCube(c canvas, p Picture) {
	head := polygon(0.06, point{0.9, 0}, point{0.36, 0.66}, point{0.36, -0.66})
	body := union(head, head.turned(180), box(0.6, 0.46, 0.1))
	c.special(body.scaled(p.room()).turned(float64(p.Angle)), pigmentOf(p.Colour))
	c.setGem(p, 0.34)
}

// paintBombCube is a round bomb with a burning fuse.
func paintBombCube(c canvas, p Picture) {
	place := func(f figure) figure { return f.scaled(p.room()) }
	fuse := place(path(0.1, point{0.45, 0.5}, point{0.56, 0.7}, point{0.72, 0.72}))
	c.fill(fuse.grown(0.03), night)
	c.fill(fuse, rgb(0xffe9c2))
	c.metal(place(box(0.2, 0.16, 0.05).moved(0, 0.76).turned(-40)), 0.06)
	c.special(place(disc(0.82).moved(-0.06, -0.08)), pigmentOf(p.Colour))
	c.setGem(p, 0.42)
	c.sparkle(point{0.74, 0.72}.times(p.room()), 0.26, rgb(0xfff2a0))
}

// spectrum returns the colour of the rainbow at an angle, in radians.
func spectrum(angle float64) pigment {
	wave := func(phase float64) float64 { return clamp(0.64 + 0.52*math.Cos(angle-phase*2*math.Pi/3)) }
	return pigment{wave(0), wave(1), wave(2), 1}
}

// paintRainbowCube is a burst of rays of every colour, around a diamond.
func paintRainbowCube(c canvas, p Picture) {
	body := star(8, 0.9, 0.62).scaled(p.room())
	c.special(body, white)
	c.paint(body.grown(-0.06), func(at point, depth float64) pigment {
		return spectrum(math.Atan2(at.y, at.x)).lit(0.7*clamp(0.8-norm(at.x, at.y)) - 0.25*clamp(1-depth/0.06))
	})
	diamond := cut{mirrored(point{0, -0.95}, point{1.05, 0.25}, point{0.6, 0.78}), 0.5}
	c.gem(diamond, 0.5*p.room(), func(angle float64) pigment { return spectrum(2*angle + 1).lit(0.62) }, rgb(0xe4f3ff))
	// This is the colour that it clears if another special cube sets it off.
	c.fill(marks[p.Mark].scaled(0.15*p.room()).moved(0, 0.04), pigmentOf(p.Colour).lit(-0.15))
	c.sparkle(point{0.5, 0.5}.times(p.room()), 0.2, white)
}
