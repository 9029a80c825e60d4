package alignview

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// threat is a free sphere at which each seat would earn so many points.
type threat struct {
	cell  int
	gains [2]int
}

var pointsStyle = widget.Style{Weight: widget.Title.Weight, Size: 12}

func (m *match) showsThreats() bool { return m.env.Settings.Threats && !m.state.Over() }

// findThreats is lazy, because most players leave the overlay off.
func (m *match) findThreats() []threat {
	if !m.showsThreats() {
		return nil
	}
	if m.threats == nil {
		m.threats = []threat{}
		for cell := range m.state.Lattice().Len() {
			if gains := m.gains(cell); gains != [2]int{} {
				m.threats = append(m.threats, threat{cell, gains})
			}
		}
	}
	return m.threats
}

func (m *match) gains(cell int) [2]int { return [2]int{m.state.Gain(cell, 1), m.state.Gain(cell, 2)} }

// drawThreats puts a badge with the points on each sphere where somebody could score.
func (m *match) drawThreats(c *widget.Context, b board) {
	const largest = 22
	for _, t := range m.findThreats() {
		if r, visible := m.around(b, t.cell, view.BallRadius*0.85); visible && t.cell != m.pointed {
			m.paintThreats(c, r.Centre(), min(r.W, largest), t.gains)
		}
	}
}

// paintThreats paints a badge for each seat that could score, side by side if both could.
func (m *match) paintThreats(c *widget.Context, at scene.Vec2, size float32, gains [2]int) {
	const leastForPoints = 12
	for seat, gain := range gains {
		if gain == 0 {
			continue
		}
		hue := m.hue(seat + 1)
		r := scene.Around(at, size, size)
		if gains[1-seat] > 0 {
			r = scene.Around(at, size*0.85, size*0.85).Shift(size*0.36*float32(2*hue-1), 0)
		}
		paintThreat(c, r, hue)
		if size >= leastForPoints {
			style := widget.Style{Weight: pointsStyle.Weight, Size: min(pointsStyle.Size, float32(int(r.W*0.72)))}
			c.TextCentred(r.Inset(-size, 0), c.Number(gain), style, c.Theme.PlayerText[hue])
		}
	}
}

// paintThreat is square for amber and round for sky, so that it needs no colour.
func paintThreat(c *widget.Context, r scene.Rect, hue int) {
	c.Paint(scene.Shape{Rect: r, Radius: widget.Lerp(2, r.W, float32(hue)), Border: 1.5, Fill: c.Theme.Panel, Edge: c.Theme.PlayerText[hue]})
}
