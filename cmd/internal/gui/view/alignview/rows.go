package alignview

import (
	"slices"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// dashesPerGap is the number of dashes between two spheres of a row.
const dashesPerGap = 5

// row is a stretch of a line that is pointed out, in 3D and on the map.
type row struct {
	cells []int
	// owner gives the row its colour. With 0 it is nobody's: an adviser's if it has weight, and otherwise dead.
	owner int
	// weight runs from 0, for a row with no sphere in it yet, to 1 for one that scores or is advised.
	weight float32
}

func (r row) ends() (first, last int) { return r.cells[0], r.cells[len(r.cells)-1] }

func (m *match) rowColour(c *widget.Context, r row) scene.Colour {
	switch {
	case r.owner != 0:
		return c.Theme.PlayerText[m.hue(r.owner)].Fade(0.72 + 0.6*r.weight)
	case r.weight > 0:
		return c.Theme.Good
	default:
		return c.Theme.Muted.Fade(0.25)
	}
}

// findRows gathers the rows of the marks, of the threats and of the cell pointed at, and notes which cells are on them.
func (m *match) findRows(c *widget.Context) {
	m.rows = m.rows[:0]
	if m.pointed != none {
		for _, crossing := range m.state.Lattice().Crossings(m.pointed) {
			if r := m.rowThrough(m.pointed, crossing); r.cells != nil {
				m.rows = append(m.rows, r)
			}
		}
	}
	if threats := m.findThreats(); len(threats) <= mostThreatRows {
		for _, t := range threats {
			m.rows = append(m.rows, t.rows...)
		}
	}
	m.rows = append(m.rows, m.marks.rows...)

	clear(m.lit)
	for _, r := range m.rows {
		for _, cell := range r.cells {
			if r.weight > 0 {
				m.lit[cell] = m.rowColour(c, r)
			}
		}
	}
}

// rowThrough returns what is worth showing of one line through a cell. Through a taken sphere
// that is its owner's open row. Through a free one it is the row of whoever has more there.
func (m *match) rowThrough(cell int, crossing lattice.Crossing) row {
	if owner := m.owner(cell); owner != 0 {
		return m.openRow(crossing, owner)
	}
	own, other := m.openRow(crossing, m.mover()), m.openRow(crossing, opponent(m.mover()))
	switch {
	case other.weight > max(own.weight, 0.5):
		return other
	case own.cells != nil:
		return own
	default:
		return row{cells: m.state.Lattice().Lines()[crossing.Line]}
	}
}

// openRow returns the part of a line, around a crossing, in which an owner can still complete a window.
// Its weight is how full the fullest of those windows is, leaving the crossing's own cell aside.
func (m *match) openRow(crossing lattice.Crossing, owner int) row {
	l := m.state.Lattice()
	line, at, size := l.Lines()[crossing.Line], int(crossing.At), l.Align()
	r, start := row{owner: owner}, none
	for first := max(at-size+1, 0); first <= min(at, len(line)-size); first++ {
		var held [3]int // by owner
		for _, cell := range line[first : first+size] {
			held[m.owner(cell)]++
		}
		if held[opponent(owner)] > 0 || held[0] == 0 {
			continue
		}
		if start == none {
			start = first
		}
		others := held[owner] - min(m.owner(line[at]), 1)
		r.cells, r.weight = line[start:first+size], max(r.weight, float32(others)/float32(size-1))
	}
	return r
}

// winningRows returns the rows that the last move scored in, if it won the match or met a challenge's goal.
func (m *match) winningRows() (rows []row) {
	outcome, l := m.state.Outcome(), m.state.Lattice()
	last, _ := m.state.Last()
	owner := m.owner(last)
	if outcome.Ending == game.Resigned || outcome.Ending == game.TimeUp || outcome.Winner != owner && !outcome.Won || owner == 0 {
		return nil
	}
	for _, crossing := range l.Crossings(last) {
		line, first, end := l.Lines()[crossing.Line], int(crossing.At), int(crossing.At)+1
		for first > 0 && m.owner(line[first-1]) == owner {
			first--
		}
		for end < len(line) && m.owner(line[end]) == owner {
			end++
		}
		if end-first >= l.Align() {
			rows = append(rows, row{line[first:end], owner, 1})
		}
	}
	return rows
}

func onAny(rows []row, cell int) bool {
	return slices.ContainsFunc(rows, func(r row) bool { return slices.Contains(r.cells, cell) })
}

// drawRows draws each row as a dashed beam, unlike a link that has scored, and tints the free spheres on it.
func (m *match) drawRows(c *widget.Context, b board) {
	for _, r := range m.rows {
		first, last := r.ends()
		if m.solo && m.stack.Layer(first) != m.stack.Layer(last) && r.weight == 0 {
			continue
		}
		beam := scene.Stroke{From: m.stack.Place(first), To: m.stack.Place(last), Width: 1.5 + 2*r.weight, Colour: m.rowColour(c, r)}
		if r.weight == 0 { // a hairline needs no dashes
			b.Beams = append(b.Beams, beam)
		} else {
			b.Beams = appendDashes(b.Beams, beam, dashesPerGap*(len(r.cells)-1))
		}
	}
	for cell, colour := range m.lit {
		if sphere := &b.Spheres[cell]; colour.A > 0 && m.owner(cell) == 0 {
			colour.A = sphere.Colour.A
			sphere.Colour = colour.Mix(widget.White, 0.4) // paler than a taken one
		} else if colour.A > 0 {
			sphere.Shine += 0.25
		}
	}
	for _, r := range m.winning {
		for _, cell := range r.cells {
			b.Spheres[cell].Shine = max(b.Spheres[cell].Shine, 0.4)
		}
	}
}

func appendDashes(strokes []scene.Stroke, whole scene.Stroke, count int) []scene.Stroke {
	step, dash := whole.To.Sub(whole.From).Mul(1/float32(count)), whole
	for i := range count {
		dash.From = whole.From.Add(step.Mul(float32(i)))
		dash.To = dash.From.Add(step.Mul(0.6))
		strokes = append(strokes, dash)
	}
	return strokes
}
