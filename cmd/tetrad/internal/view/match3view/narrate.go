package match3view

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
)

func (t *tray) Annotate(marks view.Marks) {
	t.take(t.state)
	t.Suggest(marks.Suggested)
}

func (t *tray) Verdict(c *ui.Context, _ game.Outcome) view.Verdict {
	outcome := t.Outcome(c)
	return view.Verdict{Title: outcome.Title, Detail: outcome.Detail, Colour: outcome.Colour}
}

func (t *tray) Explain(*ui.Context, []game.Reason) string { return "" }

func (t *tray) MoveName(_ *ui.Context, _ game.State, move game.Move) string { return string(move) }
