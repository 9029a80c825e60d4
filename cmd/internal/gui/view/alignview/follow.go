package alignview

import (
	"slices"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game/align"
	"tetrad/render/scene"
)

// answers are where the opponent could go after one move, under the follow rule.
type answers struct {
	align.Answers
	to    int
	state *align.State
}

// answersToPointed returns nothing under the free rule, or where the cell pointed at cannot be played.
func (m *match) answersToPointed() align.Answers {
	if !m.takeable || !m.state.Follows() || m.owner(m.pointed) != 0 {
		return align.Answers{}
	}
	if m.answers.to != m.pointed || m.answers.state != m.state {
		m.answers = answers{m.state.AnswersTo(m.pointed), m.pointed, m.state}
	}
	return m.answers.Answers
}

// drawLeash draws the lines through the last sphere, on which the next must lie.
func (m *match) drawLeash(c *widget.Context, b board) {
	last, _ := m.state.Last()
	if !m.confined {
		return
	}
	for _, crossing := range m.state.Lattice().Crossings(last) {
		line := m.state.Lattice().Lines()[crossing.Line]
		from, to := m.stack.Place(line[0]), m.stack.Place(line[len(line)-1])
		b.Guides = append(b.Guides, scene.Stroke{From: from, To: to, Width: 1.2, Colour: c.Theme.Text.Fade(0.38 * m.progress())})
	}
}

// drawAnswers rings the spheres that the move pointed at would leave to the opponent, and boldly those that would score.
func (m *match) drawAnswers(c *widget.Context, b board) {
	open, ink := m.answersToPointed(), c.Theme.PlayerText[m.hue(opponent(m.mover()))]
	for _, cell := range open.Cells {
		if slices.Contains(open.Scoring, cell) {
			m.ring(c, b, cell, view.BallRadius, 3, c.Theme.Danger)
		} else if !open.Anywhere {
			m.ring(c, b, cell, view.BallRadius*0.6, 1.2, ink)
		}
	}
}

// answerText warns of what the opponent could score in answer.
func (m *match) answerText(c *widget.Context) string {
	switch open := m.answersToPointed(); {
	case open.Wins:
		return c.T("The answer wins")
	case open.Points > 0:
		return c.T("The answer scores {points}", i18n.Int("points", open.Points))
	default:
		return ""
	}
}
