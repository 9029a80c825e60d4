package atlas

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
			t := min(max((px*dx+py*dy)/(dx*dx+dy*dy), 0), 1)
			nearest = min(nearest, norm(px-t*dx, py-t*dy))
		}
		return nearest - width/2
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
func star(tips int, outer, inner float64) figure {
	var corners []point
	for i := range tips {
		step := 360 / float64(tips)
		corners = append(corners, polar(outer, 90+float64(i)*step), polar(inner, 90+(float64(i)+0.5)*step))
	}
	return polygon(0.06, corners...)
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
