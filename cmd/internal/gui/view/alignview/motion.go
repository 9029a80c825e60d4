package alignview

import (
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/game"
)

// The lengths of a move's animation, in seconds.
const (
	landTime   = 0.22
	linkDelay  = 0.12
	linkTime   = 0.09 // for each gap
	rippleTime = 0.4
)

// motion is the animation of the last move: the sphere lands, and its links grow outward.
type motion struct {
	cell   int
	points int
	// beats holds when each new link starts, by the cells that it joins.
	beats         map[[2]int]int
	clock, length float32
	announced     bool
}

func newMotion(steps []game.Step) motion {
	m := motion{cell: steps[0].To, points: game.Points(steps), beats: map[[2]int]int{}, length: rippleTime}
	for _, step := range steps {
		if step.Kind == game.Linked {
			m.beats[[2]int{step.From, step.To}] = step.Beat - 1
			m.length = max(m.length, linkDelay+float32(step.Beat)*linkTime)
		}
	}
	return m
}

// progress returns how far the animation has got, from 0 to 1.
func (m *motion) progress() float32 {
	if m.clock < m.length {
		return m.clock / m.length
	}
	return 1
}

// growth returns how much of the link between two cells has been drawn.
func (m *motion) growth(from, to int) float32 {
	if beat, isNew := m.beats[[2]int{from, to}]; isNew && m.clock < m.length {
		return widget.Clamp((m.clock-linkDelay)/linkTime - float32(beat))
	}
	return 1
}

func (m *match) animate(c *widget.Context) {
	c.Advance(&m.clock, m.length)
	if m.points > 0 && !m.announced && m.clock >= linkDelay {
		m.announced = true
		m.env.Sound.Play(sound.Link, m.points-1)
		m.floats.Add(m.stack.Place(m.cell), gainText(c, m.points), c.Theme.Players[m.hue(m.owner(m.cell))], m.points > 3)
	}
	for layer := range m.shown {
		c.Glide(&m.shown[layer], widget.OneIf(!m.solo || layer == m.stack.Layer(m.cursor)), 0.01)
	}
}
