package alignview

import (
	"slices"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
	"tetrad/render/scene"
)

// frameMap lays out the layer map, and returns the move made on it, if any.
func (m *match) frameMap(c *widget.Context, panel scene.Rect, playable bool) game.Move {
	if m.onMap = none; panel.W == 0 {
		return ""
	}
	marked := m.pointed
	if m.solo && marked == none {
		marked = m.cursor
	}
	var pitch float32
	touch := m.layers.Frame(c, panel, marked, func(cell int, at scene.Vec2, spacing float32) {
		pitch = spacing
		m.drawDot(c, cell, at, pitch)
		m.drawDotRing(c, cell, at, pitch)
	})
	m.drawMapLines(c, pitch)

	m.onMap = touch.Cell
	switch {
	case touch.Clicked && touch.Layer != none:
		m.solo = !m.solo || m.stack.Layer(m.cursor) != m.stack.Layer(touch.Layer)
		m.cursor = touch.Layer
	case touch.Clicked:
		return m.choose(c, touch.Cell, playable, false)
	}
	return ""
}

// drawMapLines draws the links and the rows. Those that cross layers are thinner, as they pass over other cells.
func (m *match) drawMapLines(c *widget.Context, pitch float32) {
	line := func(from, to int, width float32, colour scene.Colour) {
		if m.stack.Layer(from) != m.stack.Layer(to) {
			width, colour = max(width*0.45, 1), colour.Fade(0.7)
		}
		m.layers.Line(from, to, width, colour)
	}
	along := func(r row, width float32, colour scene.Colour) {
		for i, cell := range r.cells[1:] {
			line(r.cells[i], cell, width, colour)
		}
	}
	for _, link := range m.links {
		line(link.From, link.To, pitch*0.2, c.Theme.Players[m.hue(link.Owner)].Fade(m.growth(link.From, link.To)))
	}
	for _, r := range m.rows {
		// Empty rows through the layers are many, and would only be a tangle here.
		if first, last := r.ends(); r.weight > 0 || r.owner != 0 && m.stack.Layer(first) == m.stack.Layer(last) {
			along(r, max(0.09*pitch*r.weight, 1), m.rowColour(c, r))
		}
	}
	for _, r := range m.winning {
		along(r, pitch*0.26, c.Theme.Text.Fade(m.progress()))
	}
}

func (m *match) drawDot(c *widget.Context, cell int, at scene.Vec2, pitch float32) {
	switch owner := m.owner(cell); {
	case owner != 0:
		paintToken(c, at, max(pitch*0.36, 1.2), m.hue(owner))
	case m.markedGains(cell) != [2]int{}:
		m.paintThreats(c, at, min(pitch*0.84, 17), cell)
	case m.lit[cell].A > 0:
		c.Disc(at, pitch*0.19, m.lit[cell].Mix(widget.White, 0.4))
	case m.stack.Layer(cell) == m.marks.layer:
		c.Disc(at, pitch*0.17, c.Theme.Good)
	case m.confined && m.state.Allows(cell):
		c.Disc(at, max(pitch*0.2, 1), c.Theme.Text)
	default:
		c.Disc(at, max(pitch*0.14, 0.8), c.Theme.Muted.Fade(0.55))
	}
}

func (m *match) drawDotRing(c *widget.Context, cell int, at scene.Vec2, pitch float32) {
	radius := max(pitch*0.52, 4)
	switch last, played := m.state.Last(); {
	case cell == m.pointed && m.takeable || cell == m.armed:
		c.Disc(at, pitch*0.3, c.Theme.Players[m.hue(m.mover())].Fade(0.6))
		c.Ring(at, radius, 2, c.Theme.PlayerText[m.hue(m.mover())])
	case cell == m.marks.suggested || slices.Contains(m.marks.ringed, cell):
		c.Ring(at, radius, 2, c.Theme.Good)
	case cell == m.marks.played:
		paintPlayed(c, scene.Around(at, 2*radius, 2*radius), 2)
	case slices.Contains(m.answersToPointed().Scoring, cell):
		c.Ring(at, radius, 2, c.Theme.Danger)
	case cell == m.pointed:
		c.Ring(at, radius+1, 2, c.Theme.Muted)
	case cell == last && played || onAny(m.winning, cell):
		c.Ring(at, radius, 1.5, c.Theme.Text)
	}
}
