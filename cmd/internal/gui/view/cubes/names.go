package cubes

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
)

// Name returns a cell's name for the player, as on a chessboard.
func (b *Board) Name(c *widget.Context, cell int) string {
	if b.names == nil {
		b.names = view.NewCellNames(b.Lattice)
	}
	if !b.Deep() {
		return c.Verbatim(b.names.Short(cell))
	}
	// Translators: {cell} is a name as on a chessboard, such as c3. Keep it short: it stands in a list of moves.
	return c.T("{cell} in slice {slice}", i18n.Text("cell", b.names.Short(cell)), i18n.Int("slice", b.Cell(cell).Z+1))
}

// Explain words the two weightiest reasons for which say has a sentence.
func Explain(c *widget.Context, reasons []game.Reason, say func(*widget.Context, game.Reason) string) (text string) {
	for _, reason := range reasons {
		switch sentence := say(c, reason); {
		case sentence == "":
		case text == "":
			text = sentence
		default:
			// Translators: two whole sentences, one after the other. Neither has a full stop of its own.
			return withStop(c, c.T("{first}. {second}", i18n.Text("first", text), i18n.Text("second", sentence)))
		}
	}
	if text == "" {
		return ""
	}
	return withStop(c, text)
}

func withStop(c *widget.Context, sentence string) string {
	// Translators: ends a sentence with a full stop.
	return c.T("{sentence}.", i18n.Text("sentence", sentence))
}
