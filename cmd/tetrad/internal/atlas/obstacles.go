package atlas

import "math"

var (
	gold  = rgb(0xffc233)
	steel = rgb(0xb4bfd2)
	ice   = rgb(0xb9e6ff)
)

// paintCrate shows each further layer by darker wood, more bracing and one more stud.
func paintCrate(c canvas, p Picture) {
	wood, body := [...]pigment{rgb(0xe2b578), rgb(0xbd8148), rgb(0x8a5a38)}[p.Layers-1], p.body(c, 0.14)
	c.paint(body, func(at point, _ float64) pigment {
		plank, across := math.Modf(2.4*at.y + 4.5)
		grain := math.Sin(46*at.y+3*math.Sin(2.5*at.x+5*plank)) * 0.045
		return wood.lit(grain - 0.16 - 0.07*math.Sin(4*plank) - 0.7*clamp(1-min(across, 1-across)/0.07))
	})
	brace := box(1.4, 0.14, 0)
	for _, angle := range []float64{45, -45}[:min(p.Layers, 2)] {
		beam := brace.turned(angle).within(body.grown(-0.16))
		c.shadow(beam, 0.45)
		c.emboss(beam, 0.06, solid(wood))
	}
	frame, material := body.grown(-0.115).outlined(0.23), wood.lit(0.08)
	if p.Layers == 3 {
		material = steel.lit(-0.15)
	}
	c.glow(frame.within(body.grown(-0.1)), 0.16, night.fade(0.5))
	c.emboss(frame, 0.07, sheen(material, 0.12))
	for _, nail := range p.corners() {
		c.emboss(disc(0.06).moved(nail.x, nail.y), 0.06, solid(steel.lit(-0.5)))
	}
	if p.Layers == 1 {
		return
	}
	const pitch = 0.3
	reach := pitch * float64(p.Layers-1) / 2
	plate := box(reach+0.21, 0.21, 0.2)
	c.shadow(plate, 0.5)
	c.emboss(plate, 0.06, solid(rgb(0x343a52)))
	for i := range p.Layers {
		c.emboss(disc(0.11).moved(pitch*float64(i)-reach, 0), 0.06, solid(white))
	}
}

// corners returns points just inside the corners of the picture's cube.
func (p Picture) corners() []point {
	if p.Hex {
		return []point{polar(0.83, 0), polar(0.83, 60), polar(0.83, 120), polar(0.83, 180), polar(0.83, 240), polar(0.83, 300)}
	}
	return []point{{0.85, 0.85}, {-0.85, 0.85}, {-0.85, -0.85}, {0.85, -0.85}}
}

// paintFrost is a pane of ice that fills its cell. Mostly its rim shows, around a cube.
func paintFrost(c canvas, p Picture) {
	pane, colour := p.body(c, 0.12), ice.lit(-0.12)
	if p.Layers > 1 {
		colour = ice.lit(0.75)
	}
	c.emboss(pane, 0.07, func(at point, _ float64) pigment {
		streak := math.Sin(7*(at.x+at.y)) + math.Sin(17*(at.x+at.y)+1)
		return colour.lit(0.12*at.y + 0.4*clamp(4*streak-3))
	})
	twig := union(path(0.07, point{}, point{0, 0.6}), path(0.06, point{-0.17, 0.5}, point{0, 0.33}, point{0.17, 0.5}))
	for arm := range 6 {
		c.fill(twig.turned(60*float64(arm)), rgb(0x3f86c9))
	}
	for _, corner := range p.corners() {
		c.fill(spikes(4, 0.2, 0.06).moved(corner.x, corner.y).within(pane), white)
	}
}

// paintChain crosses a cube's corners and leaves its gem in view.
func paintChain(c canvas, p Picture) {
	var links, joints []figure
	for i := -2.0; i <= 2; i++ {
		links = append(links, box(0.17, 0.095, 0.095).outlined(0.085).moved(0.52*i, 0))
		joints = append(joints, box(0.17, 0.05, 0.05).moved(0.52*i+0.26, 0))
	}
	for _, angle := range []float64{45, -45} {
		for _, part := range []figure{union(links...), union(joints...)} {
			part = part.scaled(p.room()).turned(angle).within(p.body(c, 0.2))
			c.fill(part.grown(0.04), night.fade(0.9))
			c.emboss(part, 0.04, solid(steel.lit(0.35)))
		}
	}
}

// paintMoss is a shaggy clump with eyes, since it is the one obstacle that moves.
func paintMoss(c canvas, p Picture) {
	colour, size := rgb(0x5d7a2e), p.room()
	c.emboss(p.body(c, 0.45).grown(-0.06), 0.2, solid(colour.lit(-0.75)))
	for ring, tufts := range []int{12, 8, 3} {
		for i := range tufts {
			at := polar((0.72-0.27*float64(ring))*size, 360*(float64(i)+0.4*float64(ring))/float64(tufts)+15)
			if !p.Hex { // push the tufts out into the corners
				at = at.times(1 + 0.5*math.Abs(at.x*at.y))
			}
			tuft := disc((0.23+0.03*math.Sin(float64(5*i)))*size).moved(at.x, at.y)
			c.emboss(tuft, 0.2, solid(colour.lit(0.17*float64(ring)-0.3+0.12*at.y)))
		}
	}
	for _, side := range []float64{-1, 1} {
		eye := disc(0.2*size).moved(0.25*side*size, 0.05)
		c.fill(eye.grown(0.04), colour.lit(-1))
		c.fill(eye, rgb(0xfffbe0))
		c.fill(disc(0.1*size).moved(0.21*side*size, 0.01), night)
		c.fill(path(0.11, point{0.08 * side, 0.19}.times(size), point{0.47 * side, 0.33}.times(size)), colour.lit(-1))
	}
}

func paintKey(c canvas, p Picture) {
	key := union(
		disc(0.3).outlined(0.22).moved(0, 0.56), path(0.2, point{0, 0.2}, point{0, -0.9}), box(0.2, 0.06, 0.06).moved(0, 0.08),
		box(0.2, 0.085, 0.03).moved(0.2, -0.8), box(0.16, 0.085, 0.03).moved(0.16, -0.5),
	).turned(40).scaled(1.02 * p.room())
	c.glow(disc(0.55*p.room()), 0.7*p.room(), gold.fade(0.4))
	c.fill(key.grown(0.05), rgb(0x4a2800))
	c.emboss(key, 0.09, sheen(gold, 0.3))
	c.sparkle(point{-0.56, 0.66}.times(p.room()), 0.28, white)
}

// paintExit is a badge for the lower edge of a cell, with an arrow that points out of the board.
func paintExit(c canvas, _ Picture) {
	c.fill(disc(0.95), rgb(0x4a2800))
	c.emboss(disc(0.84), 0.2, sheen(gold, 0.25))
	c.fill(union(path(0.26, point{0, 0.45}, point{0, -0.3}), path(0.26, point{-0.4, -0.02}, point{0, -0.45}, point{0.4, -0.02})), rgb(0x4a2800))
}
