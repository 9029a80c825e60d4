package sprite

import "math"

var (
	gold  = rgb(0xffc233)
	steel = rgb(0xb4bfd2)
	ice   = rgb(0xb9e6ff)
)

// paintStone is a piece of masonry, dull so that nobody tries to move it.
func paintStone(c canvas, p Picture) {
	colour, body := rgb(0x737b90), p.body(c, 0.12)
	c.fill(body, colour.lit(-0.9))
	for i, at := range []point{{-0.5, 0.66}, {0.5, 0.66}, {-1, 0}, {0, 0}, {1, 0}, {-0.5, -0.66}, {0.5, -0.66}} {
		block := box(0.475, 0.305, 0.09).moved(at.x, at.y*c.top).within(body.grown(-0.02))
		c.emboss(block, 0.09, func(p point, _ float64) pigment {
			mottle := math.Sin(9*p.x+3*math.Sin(7*p.y)) * math.Sin(11*p.y+2*math.Sin(5*p.x))
			return colour.lit(0.035*mottle + 0.1*math.Sin(2.4*float64(i)) - 0.05)
		})
	}
}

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

// paintFrost is a rime around the edge of a cell, which leaves its cube's gem in view. The second layer is thick snow.
func paintFrost(c canvas, p Picture) {
	pane, width, colour := p.body(c, 0.14), 0.17, ice
	if p.Layers > 1 {
		width, colour = 0.3, ice.lit(0.8)
	}
	c.paint(pane, func(at point, depth float64) pigment {
		streak := clamp(1 - math.Abs(math.Abs(at.x-at.y+0.2)-0.55)/0.07) // light on the glass
		return ice.lit(0.5 * streak).fade(0.62 - 0.75*depth/p.room() + 0.3*streak)
	})
	rime := func(at point) float64 {
		icicles := math.Abs(math.Mod(math.Atan2(at.y, at.x)*12/math.Pi+24, 1) - 0.5)
		corners := 0.14 * clamp(3*(norm(at.x, at.y)/p.room()-0.92))
		return 0.7 * max(pane(at), -pane(at)-(width*(0.65+0.8*icicles)+corners)*p.room())
	}
	// The dark line on both sides shows it against any cube, and against a light tray.
	c.fill(figure(rime).grown(0.04).within(pane), rgb(0x123f86))
	c.emboss(figure(rime).within(pane.grown(-0.05)), 0.05, sheen(colour, 0.15))
	if p.Layers > 1 {
		for _, corner := range p.corners() {
			c.fill(snowflake.scaled(0.22*p.room()).moved(0.9*corner.x, 0.9*corner.y), rgb(0x3f86c9))
		}
	}
}

var (
	twig      = union(path(0.15, point{}, point{0, 0.9}), path(0.13, point{-0.24, 0.76}, point{0, 0.52}, point{0.24, 0.76}))
	snowflake = union(twig, twig.turned(60), twig.turned(120), twig.turned(180), twig.turned(240), twig.turned(300))
)

func paintSnowflake(c canvas, p Picture) {
	c.emboss(p.body(c, 0.3), 0.14, sheen(ice, 0.3))
	c.fill(snowflake.scaled(0.72), rgb(0x2f74ba))
}

// paintChain binds a cube with two chains and a padlock, and leaves the middle of its gem in view.
func paintChain(c canvas, p Picture) {
	var links, joints []figure
	for i := -2.0; i <= 2; i++ {
		links = append(links, box(0.18, 0.105, 0.105).outlined(0.095).moved(0.54*i, 0))
		joints = append(joints, box(0.17, 0.055, 0.055).moved(0.54*i+0.27, 0))
	}
	for _, offset := range []float64{0.66, -0.66} {
		for _, part := range []figure{union(links...), union(joints...)} {
			c.metal(part.moved(0, offset).turned(30).scaled(p.room()).within(p.body(c, 0.2).grown(-0.03)), 0.05)
		}
	}
	c.padlock(point{0.4, -0.55}.times(p.room()), 0.38*p.room())
}

func paintPadlock(c canvas, _ Picture) { c.padlock(point{}, 1) }

func (c canvas) padlock(at point, size float64) {
	place := func(f figure) figure { return f.scaled(size).moved(at.x, at.y) }
	c.metal(place(box(0.4, 0.5, 0.4).outlined(0.22).moved(0, 0.3)), 0.12*size)
	c.metal(place(box(0.72, 0.54, 0.18).moved(0, -0.32)), 0.16*size)
	c.fill(place(union(disc(0.17).moved(0, -0.2), path(0.15, point{0, -0.2}, point{0, -0.56}))), night)
}

func (c canvas) metal(f figure, bevel float64) {
	c.fill(f.grown(0.04), night.fade(0.9))
	c.emboss(f, bevel, solid(steel.lit(0.3)))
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
