package alignview

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

const linkRadius = 0.052

// board is the stage of this pass, whose first spheres are the cells in order, and the area in which marks may show.
type board struct {
	*scene.Stage
	area scene.Rect
}

// drawBoard adds the stage with the layers' plates, a sphere for each cell, and the links.
func (m *match) drawBoard(c *widget.Context, camera scene.Camera, area, clip scene.Rect) board {
	stage := m.stack.Stage(c, camera, clip, m.visibility)
	m.stack.AddPlates(stage, func(layer int) scene.Colour {
		if layer == m.marks.layer {
			return c.Theme.Good.Fade(0.36)
		}
		return view.LayerTint(layer).Fade(0.12 * m.shown[layer])
	})
	// Beads may not shrink to dust in a small preview.
	bead := min(max(view.BeadRadius, 2.2/camera.Zoom), 0.14)
	for cell := range m.state.Lattice().Len() {
		sphere := m.look(c, cell, bead)
		sphere.Centre = m.stack.Place(cell)
		sphere.Radius *= m.visibility(cell)
		stage.Spheres = append(stage.Spheres, sphere)
	}
	if m.Busy() {
		landing := &stage.Spheres[m.cell]
		landing.Radius *= widget.Lerp(0.5, 1, widget.Overshoot(m.clock/landTime))
		landing.Shine = 0.9 * widget.OneIf(!c.Gentle) * (1 - widget.Clamp(m.clock/rippleTime))
	}
	for _, link := range m.links {
		shown := min(m.visibility(link.From), m.visibility(link.To))
		if growth := m.growth(link.From, link.To); growth > 0 && shown > 0 {
			stage.Links = append(stage.Links, scene.Link{
				From: m.stack.Place(link.From), To: m.stack.Place(link.To),
				Radius: linkRadius, Joint: view.BallRadius * shown, Growth: growth,
				Colour: c.Theme.Players[m.hue(link.Owner)].Fade(shown),
			})
		}
	}
	return board{stage, area}
}

// look returns a cell's sphere, where a free one has a radius. Under the follow rule those that may be taken stand out from the rest.
func (m *match) look(c *widget.Context, cell int, bead float32) scene.Sphere {
	switch owner := m.owner(cell); {
	case owner != 0:
		return scene.Sphere{Radius: view.BallRadius, Colour: c.Theme.Players[m.hue(owner)], Ring: float32(m.hue(owner))}
	case !m.confined:
		return scene.Sphere{Radius: bead, Colour: c.Theme.Bead}
	case m.state.Allows(cell):
		return scene.Sphere{Radius: bead * 1.3, Colour: c.Theme.Bead, Shine: 0.3}
	default:
		return scene.Sphere{Radius: bead * 0.55, Colour: c.Theme.Bead.Mix(c.Theme.Glow, 0.5)}
	}
}

// drawSheet lights the plane that is laid flat. On a phone, which has no layer map, it takes the place of the layers' plates.
func (m *match) drawSheet(c *widget.Context, b board) {
	m.findPlanes()
	flat := &m.planes.flat
	if flat.Cells == nil || m.solo {
		return
	}
	if flat.Follow(b.Camera); c.Compact && m.marks.layer == none {
		b.Plates = b.Plates[:0]
	}
	b.Plates = append(b.Plates, m.stack.Sheet(flat, c.Theme.Guide.Fade(0.2)))
}

// visibility is 1 for a cell whose layer is on show, and eases to 0 when it is not.
func (m *match) visibility(cell int) float32 { return m.shown[m.stack.Layer(cell)] }

// drawRings rings the winning rows, the last move, the marks and the keyboard's cursor.
func (m *match) drawRings(c *widget.Context, b board) {
	for _, r := range m.winning {
		for _, cell := range r.cells {
			m.ring(c, b, cell, view.BallRadius+0.055, 2, c.Theme.Text.Fade(widget.Clamp(m.progress()*2-1)))
		}
	}
	if last, ok := m.state.Last(); ok {
		m.ring(c, b, last, view.BallRadius+0.055, 2, c.Theme.Text)
		if ripple := m.clock / rippleTime; m.Busy() && ripple < 1 {
			colour := c.Theme.PlayerText[m.hue(m.owner(last))]
			m.ring(c, b, last, view.BallRadius+0.45*widget.EaseOut(ripple), 3, colour.Fade(1-ripple))
		}
	}
	m.drawMarks(c, b)
}

// drawPointed names the cell pointed at and, if it can be played, shows what that would do.
func (m *match) drawPointed(c *widget.Context, b board) {
	if m.armed != none && m.armed != m.pointed {
		m.drawGhost(c, b, m.armed)
	}
	switch {
	case m.pointed == none:
		return
	case m.takeable:
		m.drawGhost(c, b, m.pointed)
	default:
		m.ring(c, b, m.pointed, view.BallRadius+0.12, 2, c.Theme.Muted)
	}
	if r, visible := m.around(b, m.pointed, view.BallRadius); visible {
		at := scene.Vec2{r.Centre()[0], r.Bottom() + 24}
		if warning := m.answerText(c); warning != "" {
			c.ChipIn(widget.Caption, at, warning, c.Theme.Danger)
		} else if !c.Compact { // on a phone the name would hide the spheres to choose from
			c.ChipIn(widget.Caption, at, m.names.Full(c, m.pointed), c.Theme.Raised.Fade(0.92))
		}
	}
}

// drawGhost shows the sphere that taking a cell would put there, and what it would earn.
func (m *match) drawGhost(c *widget.Context, b board, cell int) {
	hue, ghost := m.hue(m.mover()), &b.Spheres[cell]
	ghost.Radius, ghost.Ring, ghost.Shine = view.BallRadius*0.82, 0.7*float32(hue), 0.45
	ghost.Colour = c.Theme.Players[hue].Fade(0.8)
	m.ring(c, b, cell, view.BallRadius+0.03, 2, c.Theme.PlayerText[hue])

	label := ""
	gain, blocked := m.state.Gain(cell, m.mover()), m.state.Gain(cell, opponent(m.mover()))
	switch {
	case cell == m.armed && !c.ByFinger():
		label = c.T("Again to confirm")
	case m.owner(cell) != 0:
		label = c.T("Swap: make it yours")
	case gain > 0 && blocked > 0:
		label = c.T("+{points}, and blocks {blocked}", i18n.Int("points", gain), i18n.Int("blocked", blocked))
	case gain > 0:
		label = gainText(c, gain)
	case blocked > 0:
		label = c.T("Blocks {points}", i18n.Int("points", blocked))
	}
	if r, visible := m.around(b, cell, view.BallRadius); visible && label != "" {
		c.Chip(scene.Vec2{r.Centre()[0], r.Y - 24}, label, c.Theme.Players[hue])
	}
}

func gainText(c *widget.Context, points int) string {
	return c.T("+{points}", i18n.Int("points", points))
}

// around returns the square on the screen around a cell, and whether that is in view.
func (m *match) around(b board, cell int, radius float32) (scene.Rect, bool) {
	at, zoom := b.Camera.Project(m.stack.Place(cell))
	side := 2 * max(radius*zoom, 5)
	return scene.Around(at, side, side), b.area.Contains(at) && m.visibility(cell) > 0.5
}

func (m *match) ring(c *widget.Context, b board, cell int, radius, width float32, colour scene.Colour) {
	if r, visible := m.around(b, cell, radius); visible {
		c.Ring(r.Centre(), r.W/2, width, colour)
	}
}
