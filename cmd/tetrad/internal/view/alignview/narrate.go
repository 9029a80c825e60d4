package alignview

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
)

func (m *match) Annotate(marks view.Marks) {
	m.hint = none
	m.Suggest(marks.Suggested)
}

func (m *match) Verdict(c *ui.Context, _ game.Outcome) view.Verdict {
	outcome := m.Outcome(c)
	return view.Verdict{Title: outcome.Title, Detail: outcome.Detail, Colour: outcome.Colour}
}

func (m *match) Explain(*ui.Context, []game.Reason) string { return "" }

func (m *match) MoveName(_ *ui.Context, _ game.State, move game.Move) string { return string(move) }
