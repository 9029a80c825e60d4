package sprite

import (
	"math"
	"slices"
)

// point lies in a square from -1 to 1, with y up.
type point struct{ x, y float64 }

// figure is a drawing as a distance field: negative inside, positive outside.
type figure func(p point) float64

func norm(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func polar(radius, degrees float64) point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return point{radius * cos, radius * sin}
}

func disc(radius float64) figure {
	return func(p point) float64 { return norm(p.x, p.y) - radius }
}

// path is a line with round ends through some points.
func path(width float64, points ...point) figure {
	return func(p point) float64 {
		nearest := math.Inf(1)
		for i, a := range points[1:] {
			b := points[i]
			dx, dy, px, py := b.x-a.x, b.y-a.y, p.x-a.x, p.y-a.y
			t := clamp((px*dx + py*dy) / (dx*dx + dy*dy))
			px, py = px-t*dx, py-t*dy
			if squared := px*px + py*py; squared < nearest {
				nearest = squared
			}
		}
		return math.Sqrt(nearest) - width/2
	}
}

// polygon is filled, with corners rounded by a radius that it grows by.
func polygon(radius float64, corners ...point) figure {
	closed := slices.Concat(corners, corners[:1])
	edge := path(0, closed...)
	return func(p point) float64 {
		distance := edge(p)
		for i, a := range closed[1:] {
			b := closed[i]
			if (a.y > p.y) != (b.y > p.y) && p.x < a.x+(p.y-a.y)/(b.y-a.y)*(b.x-a.x) {
				distance = -distance
			}
		}
		return distance - radius
	}
}

// star has a tip at the top. With inner equal to outer it is a regular polygon of twice the tips.
func star(tips int, outer, inner float64) figure { return spikes(tips, outer, inner).grown(0.06) }

// spikes is a star with sharp tips.
func spikes(tips int, outer, inner float64) figure {
	return polygon(0, starCorners(tips, outer, inner)...)
}

func starCorners(tips int, outer, inner float64) (corners []point) {
	for i := range tips {
		step := 360 / float64(tips)
		corners = append(corners, polar(outer, 90+float64(i)*step), polar(inner, 90+(float64(i)+0.5)*step))
	}
	return corners
}

// box is a rectangle that reaches x and y from the middle, with rounded corners.
func box(x, y, radius float64) figure {
	return func(p point) float64 { return pastCorner(math.Abs(p.x)-x+radius, math.Abs(p.y)-y+radius) - radius }
}

// hexagon has its top at a height, and rounded corners.
func hexagon(height, radius float64) figure {
	const sin, cos = 0.5, 0.8660254
	return func(p point) float64 {
		x, y := math.Abs(p.x), math.Abs(p.y)
		// Folding the slanting side onto the top leaves a rectangle's corner.
		fold := 2 * max(cos*x-sin*y, 0)
		x, y = math.Abs(x-fold*cos)-(height-radius)*sin/cos, y+fold*sin-(height-radius)
		if y < 0 {
			return y - radius
		}
		return norm(max(x, 0), y) - radius
	}
}

// pastCorner returns the distance outside a square corner of a point that is x and y past its sides.
func pastCorner(x, y float64) float64 {
	if x > 0 && y > 0 {
		return norm(x, y)
	}
	return max(x, y)
}

func union(parts ...figure) figure {
	return func(p point) float64 {
		nearest := math.Inf(1)
		for _, part := range parts {
			nearest = min(nearest, part(p))
		}
		return nearest
	}
}

func (f figure) outlined(width float64) figure {
	return func(p point) float64 { return math.Abs(f(p)) - width/2 }
}

func (f figure) scaled(by float64) figure {
	return func(p point) float64 { return f(point{p.x / by, p.y / by}) * by }
}

func (f figure) turned(degrees float64) figure {
	axis := polar(1, degrees)
	return func(p point) float64 { return f(point{p.x*axis.x + p.y*axis.y, p.y*axis.x - p.x*axis.y}) }
}

func (f figure) moved(x, y float64) figure {
	return func(p point) float64 { return f(point{p.x - x, p.y - y}) }
}

func (f figure) grown(by float64) figure {
	return func(p point) float64 { return f(p) - by }
}

// within keeps the part of a figure that lies inside another.
func (f figure) within(outer figure) figure {
	return func(p point) float64 { return max(f(p), outer(p)) }
}

// outward returns the direction from a point to the nearest part of the outline, if it is inside.
func (f figure) outward(p point) point {
	const step = 1e-3
	here := f(p)
	return point{(f(point{p.x + step, p.y}) - here) / step, (f(point{p.x, p.y + step}) - here) / step}
}
