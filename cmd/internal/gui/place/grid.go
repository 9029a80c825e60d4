package place

import "tetrad/render/scene"

// Cubes lie from least up to, but not at, least+span along each axis.
const least, span = -8, 56

// cell is the place of a cube: x, y (up) and z.
type cell [3]int

func (c cell) add(d cell) cell { return cell{c[0] + d[0], c[1] + d[1], c[2] + d[2]} }

func (c cell) times(n int) cell { return cell{c[0] * n, c[1] * n, c[2] * n} }

func (c cell) vec() scene.Vec3 { return scene.Vec3{float32(c[0]), float32(c[1]), float32(c[2])} }

func (c cell) inside() bool {
	return uint(c[0]-least) < span && uint(c[1]-least) < span && uint(c[2]-least) < span
}

// scatter returns a share that follows from the cell, and looks like chance.
func (c cell) scatter() float32 {
	h := uint32(c[0])*0x9e3779b1 ^ uint32(c[1])*0x85ebca77 ^ uint32(c[2])*0xc2b2ae3d
	h = (h ^ h>>15) * 0x2c1b3c6d
	return float32((h^h>>13)&0xffff) / 0x10000
}

// grid is the space in which a place stands.
type grid [span][span][span]material

func (g *grid) at(c cell) material {
	if !c.inside() {
		return material{}
	}
	return g[c[0]-least][c[1]-least][c[2]-least]
}

func (g *grid) filled(c cell) bool { return g.at(c).colour.A > 0 }

func (g *grid) solid(c cell) bool { return g.at(c).colour.A == 255 }

func (g *grid) set(c cube) { g[c.at[0]-least][c.at[1]-least][c.at[2]-least] = c.material }

// top returns the highest cube of a column.
func (g *grid) top(x, z int) (at cell, ok bool) {
	for y := least + span - 1; y >= least; y-- {
		if at = (cell{x, y, z}); g.filled(at) {
			return at, true
		}
	}
	return at, false
}

// each visits every cube.
func (g *grid) each(visit func(cube)) {
	for x := range g {
		for y := range g[x] {
			for z, m := range &g[x][y] {
				if m.colour.A > 0 {
					visit(cube{cell{x + least, y + least, z + least}, m})
				}
			}
		}
	}
}
