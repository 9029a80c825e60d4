package alignview

import (
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/lattice"
	"tetrad/render/scene"
)

// marks are view.Marks in terms of cells.
type marks struct {
	// suggested and played are cells, and layer is the one that a clue gives away. Each may be none.
	suggested, played, layer int
	rows                     []row
	// ringed holds the cells of groups that are no rows.
	ringed []int
	age    float32
}

var noMarks = marks{suggested: none, played: none, layer: none}

func (m *match) Annotate(given view.Marks) {
	m.marks = noMarks
	m.marks.played = cellOf(m.state, given.Played)
	for _, reason := range given.Reasons {
		for _, group := range reason.Groups {
			m.markGroup(group)
		}
	}
	cell := cellOf(m.state, given.Suggested)
	if cell == none {
		return
	}
	m.layers.Reveal(cell)
	switch given.Clue {
	case view.WholeMove:
		m.marks.suggested, m.cursor = cell, cell
		m.sliceThrough(cell, false)
		return
	case view.RowClue:
		m.marks.rows = m.clueRow(cell)
	case view.LayerClue:
		m.marks.rows = nil
	}
	m.marks.layer, m.marks.ringed, m.solo = m.stack.Layer(cell), nil, false
}

// markGroup takes a row in the colour of the spheres that stand in it. Other groups are ringed.
func (m *match) markGroup(cells []int) {
	if !straight(m.state.Lattice(), cells) {
		m.marks.ringed = append(m.marks.ringed, cells...)
		return
	}
	r := row{cells: cells, weight: 1}
	if at := slices.IndexFunc(cells, func(cell int) bool { return m.owner(cell) != 0 }); at >= 0 {
		r.owner = m.owner(cells[at])
	}
	m.marks.rows = append(m.marks.rows, r)
}

func straight(l *lattice.Lattice, cells []int) bool {
	for i := 2; i < len(cells); i++ {
		if l.Cell(cells[i]).Sub(l.Cell(cells[i-1])) != l.Cell(cells[1]).Sub(l.Cell(cells[0])) {
			return false
		}
	}
	return len(cells) > 1
}

// clueRow returns one row through a cell: the first of the marks' that has it, or else the fullest.
func (m *match) clueRow(cell int) []row {
	var best row
	if at := slices.IndexFunc(m.marks.rows, func(r row) bool { return slices.Contains(r.cells, cell) }); at >= 0 {
		best = m.marks.rows[at]
	} else {
		for _, crossing := range m.state.Lattice().Crossings(cell) {
			if r := m.rowThrough(cell, crossing); best.cells == nil || r.weight > best.weight {
				best = r
			}
		}
	}
	if best.cells == nil {
		return nil
	}
	return []row{{cells: best.cells, weight: 1}}
}

// drawMarks rings the marked cells. The played move is barred as well, so that it needs no colour.
func (m *match) drawMarks(c *widget.Context, b board) {
	for _, cell := range m.marks.ringed {
		m.ring(c, b, cell, view.BallRadius+0.06, 2, c.Theme.Good)
	}
	if cell := m.marks.played; cell != none && cell != m.marks.suggested {
		if r, visible := m.around(b, cell, view.BallRadius+0.06); visible {
			paintPlayed(c, r, 3)
		}
	}
	if cell := m.marks.suggested; cell != none {
		m.ring(c, b, cell, view.BallRadius+0.06+0.1*view.Throb(c, &m.marks.age), 3, c.Theme.Good)
	}
}

func paintPlayed(c *widget.Context, r scene.Rect, width float32) {
	c.Ring(r.Centre(), r.W/2, width, c.Theme.Danger)
	c.Fill(scene.Around(r.Centre(), r.W*0.55, width), width/2, c.Theme.Danger)
}
