package sprite

import "math"

func paintOutline(c canvas, p Picture) {
	edge := p.Joins.piece(0.13, 0.24)
	if p.Hex {
		edge = hexagon(c.top-0.12, 0.18)
	}
	c.fill(edge.outlined(0.22), night.fade(0.85))
	c.paint(edge.outlined(0.12), func(at point, _ float64) pigment {
		if p.Subject == DashedOutline {
			return white.fade(0.7 + 4*math.Cos(3*math.Pi*(at.x+at.y)))
		}
		return white
	})
}

func paintPointer(c canvas, p Picture) {
	arrow := polygon(0.05, point{0.78, 0}, point{0.06, 0.64}, point{0.06, 0.2}, point{-0.76, 0.2}, point{-0.76, -0.2}, point{0.06, -0.2}, point{0.06, -0.64})
	c.fill(arrow.grown(0.15), night.fade(0.85))
	c.fill(arrow, white)
	if p.Subject == HollowPointer {
		c.fill(arrow.grown(-0.12), night)
	}
}

func paintShard(c canvas, _ Picture) {
	tip, left, right, ridge := point{0.1, 0.9}, point{-0.8, -0.45}, point{0.75, -0.75}, point{0, -0.15}
	c.fill(polygon(0, tip, left, right), white.mix(night, 0.35))
	c.fill(polygon(0, tip, left, ridge), white)
	c.fill(polygon(0, tip, ridge, right), white.mix(night, 0.15))
}

func paintSpark(c canvas, _ Picture) { c.sparkle(point{}, 0.95, white) }

func paintBeam(c canvas, _ Picture) {
	c.paint(box(1, 1, 0), func(p point, _ float64) pigment {
		across := 1 - math.Abs(p.y)
		return white.fade(1.5 * across * across * clamp(10*(1-math.Abs(p.x))))
	})
}

func paintRipple(c canvas, _ Picture) {
	c.paint(disc(0.97), func(_ point, depth float64) pigment {
		tail := clamp(1 - depth/0.45)
		return white.fade(tail * tail * tail)
	})
}
