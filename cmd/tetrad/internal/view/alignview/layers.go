package alignview

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
	"tetrad/render/scene"
)

// frameMap lays out the layer map, and returns the move made on it or else the one given.
func (m *match) frameMap(c *ui.Context, f view.Frame, panel scene.Rect, move game.Move) game.Move {
	marked := m.hover
	if m.solo || m.steering {
		marked = m.cursor
	}
	touch := m.layers.Frame(c, panel, marked, func(cell int, at scene.Vec2, pitch float32) { m.drawDot(c, cell, at, pitch) })
	m.onMap = touch.Cell
	switch {
	case touch.Clicked && touch.Layer != none:
		m.solo = !m.solo || m.layerOf(m.cursor) != m.layerOf(touch.Layer)
		m.cursor = touch.Layer
	case touch.Clicked && f.Playable:
		return m.take(c, m.hover)
	}
	return move
}

func (m *match) drawDot(c *ui.Context, cell int, at scene.Vec2, pitch float32) {
	if owner := m.owner(cell); owner != 0 {
		c.Disc(at, max(pitch*0.39, 1.2), c.Theme.Players[m.hue(owner)])
		if m.hue(owner) == 1 && pitch > 6 {
			c.Disc(at, pitch*0.16, c.Theme.Panel)
		}
	} else {
		c.Disc(at, max(pitch*0.14, 0.8), c.Theme.Muted.Fade(0.55))
		m.drawThreatDot(c, cell, at, pitch)
	}
	ring := max(pitch*0.52, 4)
	switch last, played := m.state.Last(); {
	case cell == m.hover || cell == m.armed:
		c.Disc(at, pitch*0.3, c.Theme.Players[m.hue(m.mover())].Fade(0.6))
		c.Ring(at, ring, 2, c.Theme.PlayerText[m.hue(m.mover())])
	case cell == m.cursor && m.steering:
		c.Ring(at, ring+1, 2, c.Theme.Muted)
	case cell == m.hint:
		c.Ring(at, ring, 2, c.Theme.Good)
	case cell == last && played:
		c.Ring(at, ring+1, 1.5, c.Theme.Text)
	}
}

func (m *match) drawThreatDot(c *ui.Context, cell int, at scene.Vec2, pitch float32) {
	if len(m.findThreats()) == 0 {
		return
	}
	side := pitch * 0.62
	for owner := 1; owner <= 2; owner++ {
		if m.state.Gain(cell, owner) > 0 {
			paintThreat(c, scene.Around(at, side, side), 1.3, m.hue(owner))
			side = pitch * 0.92
		}
	}
}
