package drainview

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/game"
)

func (b *bricks) Annotate(marks view.Marks) {
	b.take(b.state)
	b.Suggest(marks.Suggested)
}

func (b *bricks) Verdict(c *ui.Context, _ game.Outcome) view.Verdict {
	outcome := b.Outcome(c)
	return view.Verdict{Title: outcome.Title, Detail: outcome.Detail, Colour: outcome.Colour}
}

func (b *bricks) Explain(*ui.Context, []game.Reason) string { return "" }

func (b *bricks) MoveName(_ *ui.Context, _ game.State, move game.Move) string { return string(move) }
