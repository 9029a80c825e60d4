package place

import "tetrad/render/scene"

// Growth is how much of a place stands.
type Growth struct {
	// Built counts the whole pieces, and Risen is the tenths of the next one's height that stand.
	Built, Risen int
	// Ghost shows the rest of that piece as an outline.
	Ghost bool
}

func (p *Place) grow(growth Growth) *grid {
	g := new(grid)
	for _, piece := range append([]Piece{p.land}, p.Pieces[:growth.Built]...) {
		for _, c := range piece.cubes {
			g.set(c)
		}
	}
	if growth.Built == len(p.Pieces) {
		return g
	}
	next := &p.Pieces[growth.Built]
	low, high := next.bounds()
	for _, c := range next.cubes {
		switch {
		case 10*(c.at[1]-low[1]) < growth.Risen*(high[1]-low[1]+1):
			g.set(c)
		case growth.Ghost && !g.solid(c.at):
			if c.colour.A > 0 {
				c.material = material{p.ghost.Fade(0.3), true}
			}
			g.set(c)
		}
	}
	return g
}

func (p *Piece) bounds() (low, high cell) {
	low, high = cell{span, span, span}, cell{least, least, least}
	for _, c := range p.cubes {
		for axis, at := range c.at {
			low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
		}
	}
	return low, high
}

// Centre returns the middle of the piece.
func (p *Piece) Centre() scene.Vec3 {
	low, high := p.bounds()
	return low.add(high).vec().Mul(0.5)
}

// facings are the sides that can be seen from above, each with how squarely it meets the sun.
var facings = [...]struct {
	normal cell
	sun    float32
}{{cell{0, 1, 0}, 1}, {cell{0, 0, 1}, 0.62}, {cell{-1, 0, 0}, 0.45}, {cell{1, 0, 0}, 0}, {cell{0, 0, -1}, 0}}

// model returns the outside of the place, lit, with each colour passed through tint.
func (p *Place) model(growth Growth, tint func(scene.Colour) scene.Colour) *scene.Model {
	g, model := p.grow(growth), new(scene.Model)
	g.each(func(c cube) {
		for _, facing := range facings {
			before := c.at.add(facing.normal)
			if g.solid(before) || !g.solid(c.at) && g.filled(before) {
				continue
			}
			side := scene.Side{Cube: c.at.vec(), Normal: facing.normal.vec()}
			light := p.shade.Mix(p.sunlight, facing.sun*g.sunshine(before)+0.22*float32(facing.normal[1]))
			for i := range side.Corners {
				colour := c.colour.Mix(p.shade.Fade(float32(c.colour.A)/255), 0.15*(1-facing.sun))
				if !c.glows {
					colour = lit(c.colour, light, (0.97+0.06*c.at.scatter())*g.openness(before, facing.normal, i))
				}
				side.Corners[i] = tint(colour)
			}
			model.Sides = append(model.Sides, side)
		}
	})
	return model
}

// sunshine is 1 if the sun reaches a cell, and less in a shadow.
func (g *grid) sunshine(from cell) float32 {
	const tallest = 24
	for step := 1; from[1]+step < tallest; step++ {
		if g.solid(from.add(cell{-(step + 1) / 3, step, (2*step + 1) / 3})) {
			return 0.1
		}
	}
	return 1
}

// openness darkens a corner of a side by the cubes that stand around it. before is the cell in front of the side.
func (g *grid) openness(before, normal cell, corner int) float32 {
	u := cell{normal[2], normal[0], normal[1]}.times(corner&1*2 - 1)
	v := cell{normal[1], normal[2], normal[0]}.times(corner&2 - 1)
	open := float32(1)
	for _, beside := range [...]cell{u, v, u.add(v)} {
		if g.solid(before.add(beside)) {
			open -= 0.085
		}
	}
	return open
}

func lit(c, light scene.Colour, strength float32) scene.Colour {
	part := func(own, light uint8) uint8 { return uint8(min(int(float32(own)*float32(light)*strength/255), 255)) }
	return scene.Colour{R: part(c.R, light.R), G: part(c.G, light.G), B: part(c.B, light.B), A: c.A}
}
