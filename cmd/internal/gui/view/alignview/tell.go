package alignview

import (
	"cmp"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
	"tetrad/game/align"
)

func (m *match) Notation(c *widget.Context) string {
	l := m.state.Lattice()
	return view.Sentences(
		c.T("To take a sphere, type its x, y and layer, from {first} to {last}. Type “threats” for where each player could score.",
			i18n.Text("first", m.cellName(0)), i18n.Text("last", m.cellName(l.Len()-1))),
		view.Labelled(c, c.T("Length of a row"), c.Number(l.Align())))
}

func (m *match) cellName(cell int) string { return m.state.Lattice().Cell(cell).String() }

func (m *match) Recount(c *widget.Context, before game.State, move game.Move, steps []game.Step) string {
	if before.Spell(move).IsForfeit() {
		return "" // the result says it
	}
	cell, _ := m.state.Last()
	name, place := i18n.Text("name", m.playerName(c, before.Turn()+1)), i18n.Text("cell", m.cellName(cell))
	if before.Spell(move) == align.Swap {
		return c.T("{name} swaps, and takes over {cell}.", name, place)
	}
	return view.Sentences(c.T("{name} plays {cell}.", name, place), view.Earned(c, game.Points(steps)))
}

func (m *match) Standing(c *widget.Context) string {
	score := func(seat int) string { return m.playerName(c, seat+1) + " " + c.Number(m.state.Score(seat)) }
	text := view.Labelled(c, c.T("Score"), score(0), score(1))
	if m.state.Over() {
		return text
	}
	text = view.Sentences(text, c.T("{name} is to move.", i18n.Text("name", m.playerName(c, m.mover()))))
	if m.state.CanSwap() {
		return view.Sentences(text, c.T("Type “swap” to make the first sphere yours."))
	}
	return text
}

// Strips tells the layers from the bottom up. A lattice has no columns to speak of.
func (m *match) Strips(c *widget.Context, columns bool) (strips []view.Strip) {
	l := m.state.Lattice()
	for cell := 0; cell < l.Len() && !columns; {
		var owned [3][]string
		layer := l.Cell(cell).Z
		for ; cell < l.Len() && l.Cell(cell).Z == layer; cell++ {
			owned[m.owner(cell)] = append(owned[m.owner(cell)], m.cellName(cell))
		}
		brief := view.Sentences(
			view.Labelled(c, c.T("Layer {number}", i18n.Int("number", layer)), c.N("{n} free sphere", "{n} free spheres", len(owned[0]))),
			view.Labelled(c, m.playerName(c, 1), owned[1]...), view.Labelled(c, m.playerName(c, 2), owned[2]...))
		strips = append(strips, view.Strip{Number: layer, Brief: brief, Full: view.Sentences(brief, view.Labelled(c, c.T("spheres|Free"), owned[0]...))})
	}
	return strips
}

// Prospects tells just what the Threats switch shows, unless the match is played without.
func (m *match) Prospects(c *widget.Context) string {
	if m.marking == view.ThreatsHidden {
		return c.T("Threats are not shown in this match.")
	}
	var threats [2][]string
	for cell := range m.state.Lattice().Len() {
		for seat, gain := range m.gains(cell) {
			if gain > 0 {
				threats[seat] = append(threats[seat], c.N("{n} point at {cell}", "{n} points at {cell}", gain, i18n.Text("cell", m.cellName(cell))))
			}
		}
	}
	tell := func(seat int) string {
		return view.Labelled(c, c.T("{name} could score", i18n.Text("name", m.playerName(c, seat+1))), threats[seat]...)
	}
	return cmp.Or(view.Sentences(tell(0), tell(1)), c.T("Nobody can score with one move."))
}

// Marked gives away no more of a hint than its clue does.
func (m *match) Marked(c *widget.Context, given view.Marks) string {
	if cell := cellOf(m.state, given.Suggested); cell != none && given.Clue != view.WholeMove {
		if len(m.marks.rows) == 0 {
			return view.Labelled(c, c.T("Marked"), c.T("Layer {number}", i18n.Int("number", m.state.Lattice().Cell(cell).Z)))
		}
		given = view.Marks{Reasons: []game.Reason{{Groups: [][]int{m.marks.rows[0].cells}}}}
	}
	return view.TellMarks(c, given, m.cellName)
}
