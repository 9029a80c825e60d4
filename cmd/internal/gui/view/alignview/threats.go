package alignview

import (
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// threat is a free sphere at which each seat would earn so many points.
type threat struct {
	cell  int
	gains [2]int
	// rows are those that would score.
	rows []row
}

// mostThreatRows is the most threats whose rows are drawn. More would only be a tangle, and slow.
const mostThreatRows = 64

var pointsStyle = widget.Style{Weight: widget.Title.Weight, Size: 12}

func (m *match) showsThreats() bool {
	return !m.state.Over() && (m.marking == view.ThreatsShown || m.marking == view.ThreatsOptional && m.env.Settings.Threats)
}

// findThreats is lazy, because the marks may be off.
func (m *match) findThreats() []threat {
	if !m.showsThreats() {
		return nil
	}
	if m.threats == nil {
		m.threats = []threat{}
		for cell := range m.state.Lattice().Len() {
			if gains := m.gains(cell); gains != [2]int{} {
				m.threats = append(m.threats, threat{cell, gains, m.scoringRows(cell)})
			}
		}
	}
	return m.threats
}

// scoringRows returns the rows that a free cell would complete, for either seat.
func (m *match) scoringRows(cell int) (rows []row) {
	const weight = 0.05 // the faintest that is still dashed
	for _, crossing := range m.state.Lattice().Crossings(cell) {
		for owner := 1; owner <= 2; owner++ {
			if r := m.openRow(crossing, owner); r.weight == 1 {
				rows = append(rows, row{r.cells, owner, weight})
			}
		}
	}
	return rows
}

// outOfReach reports whether the follow rule keeps the seat to move from a cell.
func (m *match) outOfReach(cell int) bool { return m.confined && !m.state.Allows(cell) }

func (m *match) gains(cell int) [2]int { return [2]int{m.state.Gain(cell, 1), m.state.Gain(cell, 2)} }

// markedGains returns a cell's gains if its threat is marked. It is much quicker than gains.
func (m *match) markedGains(cell int) (gains [2]int) {
	threats := m.findThreats()
	if i, found := slices.BinarySearchFunc(threats, cell, func(t threat, cell int) int { return t.cell - cell }); found {
		return threats[i].gains
	}
	return gains
}

// drawThreats puts a badge with the points on each sphere where somebody could score.
func (m *match) drawThreats(c *widget.Context, b board) {
	const largest = 22
	for _, t := range m.findThreats() {
		if r, visible := m.around(b, t.cell, view.BallRadius*0.85); visible && t.cell != m.pointed {
			m.paintThreats(c, r.Centre(), min(r.W*widget.Lerp(1, 1.4, widget.OneIf(c.Compact)), largest), t.cell)
		}
	}
}

// paintThreats paints a badge for each seat that could score, side by side if both could.
func (m *match) paintThreats(c *widget.Context, at scene.Vec2, size float32, cell int) {
	gains, strength := m.markedGains(cell), 1-0.55*widget.OneIf(m.outOfReach(cell))
	const leastForPoints = 12
	style := widget.Style{Weight: pointsStyle.Weight, Size: widget.Caption.Size}
	for seat, gain := range gains {
		if gain == 0 {
			continue
		}
		hue := m.hue(seat + 1)
		r := scene.Around(at, size, size)
		if gains[1-seat] > 0 {
			r = scene.Around(at, size*0.85, size*0.85).Shift(size*0.36*float32(2*hue-1), 0)
		}
		c.Cover(r) // a nearer badge hides one behind it
		paintThreat(c, r, hue, strength)
		if !c.Compact {
			style.Size = min(pointsStyle.Size, float32(int(r.W*0.72)))
		}
		if size >= leastForPoints && style.Size+2 <= r.W {
			c.TextCentred(r.Inset(-size, 0), c.Number(gain), style, c.Theme.PlayerText[hue].Fade(strength))
		}
	}
}

// paintThreat is square for amber and round for sky, so that it needs no colour.
func paintThreat(c *widget.Context, r scene.Rect, hue int, strength float32) {
	c.Paint(scene.Shape{Rect: r, Radius: widget.Lerp(2, r.W, float32(hue)), Border: 1.5, Fill: c.Theme.Panel, Edge: c.Theme.PlayerText[hue].Fade(strength)})
}
