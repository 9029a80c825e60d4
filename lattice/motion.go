package lattice

// turn is a rotation or reflection about the origin, given by what becomes of the steps along x, y and z.
type turn [3]Cell

var noTurn = turn{{X: 1}, {Y: 1}, {Z: 1}}

// turns returns every turn that takes the mesh onto itself: those that send the
// three steps to nearest neighbours and keep the angles between them.
func (m Mesh) turns() []turn {
	var steps []Cell
	for _, step := range m.Directions(false) {
		steps = append(steps, step, Cell{}.Sub(step))
	}
	angles := func(t turn) [3]int {
		return [3]int{m.doubleDot(t[0], t[1]), m.doubleDot(t[1], t[2]), m.doubleDot(t[2], t[0])}
	}
	var turns []turn
	for _, x := range steps {
		for _, y := range steps {
			for _, z := range steps {
				if t := (turn{x, y, z}); angles(t) == angles(noTurn) {
					turns = append(turns, t)
				}
			}
		}
	}
	return turns
}

func (t turn) apply(c Cell) Cell {
	return Cell{
		c.X*t[0].X + c.Y*t[1].X + c.Z*t[2].X,
		c.X*t[0].Y + c.Y*t[1].Y + c.Z*t[2].Y,
		c.X*t[0].Z + c.Y*t[1].Z + c.Z*t[2].Z,
	}
}

// keepsLayers reports whether layers stay level, though perhaps in reverse order.
func (t turn) keepsLayers() bool { return t[0].Z == 0 && t[1].Z == 0 }

// upright reports whether every cell stays in its layer.
func (t turn) upright() bool { return t.keepsLayers() && t[2].Z == 1 }

// spins reports whether the turn is a rotation about the upright axis.
func (t turn) spins() bool { return t.upright() && t[0].X*t[1].Y-t[0].Y*t[1].X > 0 }

// motion is a turn about a point other than the origin.
type motion struct {
	turn
	shift Cell
}

func (m motion) move(c Cell) Cell { return m.apply(c).Add(m.shift) }

// motionsAbout returns the turns about a centre, in fine coordinates, that take cells to cells.
func motionsAbout(centre Cell, turns []turn) []motion {
	var motions []motion
	for _, t := range turns {
		if shift := centre.Sub(t.apply(centre)); shift.X%fine == 0 && shift.Y%fine == 0 && shift.Z%fine == 0 {
			motions = append(motions, motion{t, Cell{shift.X / fine, shift.Y / fine, shift.Z / fine}})
		}
	}
	return motions
}
