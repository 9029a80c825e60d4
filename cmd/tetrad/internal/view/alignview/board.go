package alignview

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/render/scene"
)

const linkRadius = 0.052

// drawBoard adds the stage with a sphere for each cell, in order, and the links.
func (m *match) drawBoard(c *ui.Context, camera scene.Camera, clip scene.Rect) *scene.Stage {
	stage := m.stack.Stage(c, camera, clip, func(cell int) float32 { return m.shown[m.layerOf(cell)] })
	// Beads may not shrink to dust in a small preview.
	looks := [3]scene.Sphere{{Radius: min(max(view.BeadRadius, 2.2/camera.Zoom), 0.14), Colour: c.Theme.Bead}}
	for owner := 1; owner <= 2; owner++ {
		hue := m.hue(owner)
		looks[owner] = scene.Sphere{Radius: view.BallRadius, Colour: c.Theme.Players[hue], Ring: float32(hue)}
	}
	for cell := range m.state.Lattice().Len() {
		sphere := looks[m.owner(cell)]
		sphere.Centre = m.stack.Place(cell)
		sphere.Radius *= m.shown[m.layerOf(cell)]
		stage.Spheres = append(stage.Spheres, sphere)
	}
	if m.Busy() {
		landing := &stage.Spheres[m.cell]
		landing.Radius *= ui.Lerp(0.5, 1, ui.Overshoot(m.clock/landTime))
		landing.Shine = 0.9 * (1 - ui.Clamp(m.clock/rippleTime))
	}
	for _, link := range m.links {
		shown := min(m.shown[m.layerOf(link.From)], m.shown[m.layerOf(link.To)])
		if growth := m.growth(link.From, link.To); growth > 0 && shown > 0 {
			stage.Links = append(stage.Links, scene.Link{
				From: m.stack.Place(link.From), To: m.stack.Place(link.To),
				Radius: linkRadius, Joint: view.BallRadius * shown, Growth: growth,
				Colour: looks[link.Owner].Colour.Fade(shown),
			})
		}
	}
	return stage
}

// drawMarks adds what helps to read the board: threats, the last move, a hint, the cursor and the ghost.
func (m *match) drawMarks(c *ui.Context, stage *scene.Stage, area scene.Rect) {
	for _, threat := range m.findThreats() {
		radius := float32(view.BeadRadius + 0.06)
		for seat, gain := range threat.gains {
			if gain > 0 {
				m.threatMark(c, stage, area, threat.cell, radius, m.hue(seat+1))
				radius += 0.07
			}
		}
	}
	if last, ok := m.state.Last(); ok {
		m.circle(c, stage, area, last, view.BallRadius+0.055, 2, c.Theme.Text)
		if ripple := m.clock / rippleTime; m.Busy() && ripple < 1 {
			colour := c.Theme.PlayerText[m.hue(m.owner(last))]
			m.circle(c, stage, area, last, view.BallRadius+0.45*ui.EaseOut(ripple), 3, colour.Fade(1-ripple))
		}
	}
	m.drawHint(c, stage, area)
	if m.steering && m.hover == none {
		m.circle(c, stage, area, m.cursor, view.BallRadius+0.12, 2.5, c.Theme.Muted)
	}
	if m.armed != none && m.armed != m.hover {
		m.drawGhost(c, stage, area, m.armed)
	}
	if m.hover != none {
		m.drawLines(c, stage, m.hover)
		m.drawGhost(c, stage, area, m.hover)
	}
}

func (m *match) drawHint(c *ui.Context, stage *scene.Stage, area scene.Rect) {
	if m.hint != none {
		m.circle(c, stage, area, m.hint, view.BallRadius+0.06+0.1*view.Throb(c, &m.hintAge), 3, c.Theme.Good)
	}
}

// drawGhost shows the sphere that taking a cell would put there, and what it would earn.
func (m *match) drawGhost(c *ui.Context, stage *scene.Stage, area scene.Rect, cell int) {
	hue, place := m.hue(m.mover()), m.stack.Place(cell)
	ghost := &stage.Spheres[cell]
	ghost.Radius, ghost.Ring, ghost.Shine = view.BallRadius*0.82, 0.7*float32(hue), 0.45
	ghost.Colour = c.Theme.Players[hue].Fade(0.8)
	m.circle(c, stage, area, cell, view.BallRadius+0.03, 2, c.Theme.PlayerText[hue])

	label := ""
	gain, blocked := m.state.Gain(cell, m.mover()), m.state.Gain(cell, 3-m.mover())
	switch {
	case cell == m.armed:
		label = "Again to confirm"
	case gain > 0:
		label = c.Format("+%d", gain)
	case blocked > 0 && m.env.Settings.Threats:
		label = c.Format("Blocks %d", blocked)
	}
	if at, zoom := stage.Camera.Project(place); label != "" && area.Contains(at) {
		c.Chip(scene.Vec2{at[0], at[1] - view.BallRadius*zoom - 24}, label, c.Theme.Players[hue])
	}
}

// drawLines shows the lines through a cell: bright where the mover can still
// make a row through it, the more so the more of the row is there already.
func (m *match) drawLines(c *ui.Context, stage *scene.Stage, cell int) {
	l := m.state.Lattice()
	for _, crossing := range l.Crossings(cell) {
		line := l.Lines()[crossing.Line]
		beam := scene.Stroke{
			From: m.stack.Place(line[0]), To: m.stack.Place(line[len(line)-1]),
			Width: 1, Colour: c.Theme.Muted.Fade(0.3),
		}
		if own, open := m.bestWindow(line, int(crossing.At)); open {
			beam.Width = 1.6 + 0.7*float32(own)
			beam.Colour = c.Theme.PlayerText[m.hue(m.mover())].Fade(0.7 + 0.15*float32(own))
		}
		stage.Beams = append(stage.Beams, beam)
	}
}

// bestWindow counts the mover's spheres in the fullest window through line[at] that the opponent is not in.
func (m *match) bestWindow(line []int, at int) (own int, open bool) {
	size := m.state.Lattice().Align()
	for first := max(at-size+1, 0); first <= min(at, len(line)-size); first++ {
		var count [3]int
		for _, cell := range line[first : first+size] {
			count[m.owner(cell)]++
		}
		if count[3-m.mover()] == 0 {
			own, open = max(own, count[m.mover()]), true
		}
	}
	return own, open
}

// around returns the square on the screen around a cell, if that is in view.
func (m *match) around(stage *scene.Stage, area scene.Rect, cell int, radius float32) (scene.Rect, bool) {
	at, zoom := stage.Camera.Project(m.stack.Place(cell))
	side := 2 * max(radius*zoom, 5)
	return scene.Around(at, side, side), area.Contains(at) && m.shown[m.layerOf(cell)] > 0.5
}

func (m *match) circle(c *ui.Context, stage *scene.Stage, area scene.Rect, cell int, radius, width float32, colour scene.Colour) {
	if r, visible := m.around(stage, area, cell, radius); visible {
		c.Ring(r.Centre(), r.W/2, width, colour)
	}
}

func (m *match) threatMark(c *ui.Context, stage *scene.Stage, area scene.Rect, cell int, radius float32, hue int) {
	if r, visible := m.around(stage, area, cell, radius); visible {
		paintThreat(c, r, 2, hue)
	}
}

// paintThreat is square for amber and round for sky, so that it needs no colour.
func paintThreat(c *ui.Context, r scene.Rect, width float32, hue int) {
	c.Paint(scene.Shape{Rect: r, Radius: ui.Lerp(2, r.W, float32(hue)), Border: width, Edge: c.Theme.PlayerText[hue]})
}
