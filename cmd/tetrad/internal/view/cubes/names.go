package cubes

import (
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/view"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
)

// Name returns a cell's name for the player, as on a chessboard.
func (b *Board) Name(c *ui.Context, cell int) string {
	if b.names == nil {
		b.names = view.NewCellNames(b.Lattice)
	}
	if !b.Deep() {
		return c.Verbatim(b.names.Short(cell))
	}
	// Translators: {cell} is a name as on a chessboard, such as c3. Keep it short: it stands in a list of moves.
	return c.T("{cell} in slice {slice}", words.Text("cell", b.names.Short(cell)), words.Int("slice", b.Cell(cell).Z+1))
}

// Explain words the two weightiest reasons for which say has a sentence.
func Explain(c *ui.Context, reasons []game.Reason, say func(*ui.Context, game.Reason) string) (text string) {
	for _, reason := range reasons {
		switch sentence := say(c, reason); {
		case sentence == "":
		case text == "":
			text = sentence
		default:
			// Translators: two whole sentences, one after the other. Neither has a full stop of its own.
			return withStop(c, c.T("{first}. {second}", words.Text("first", text), words.Text("second", sentence)))
		}
	}
	if text == "" {
		return ""
	}
	return withStop(c, text)
}

func withStop(c *ui.Context, sentence string) string {
	// Translators: ends a sentence with a full stop.
	return c.T("{sentence}.", words.Text("sentence", sentence))
}
