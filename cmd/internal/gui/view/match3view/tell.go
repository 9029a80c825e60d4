package match3view

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/view/cubes"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
)

func (t *tray) Notation(c *widget.Context) string {
	return view.Sentences(c.T("To swap two neighbours, type both cells, such as 2,3 2,4."), t.Counting(c))
}

func (t *tray) Recount(c *widget.Context, before game.State, move game.Move, steps []game.Step) string {
	var cleared int
	var made []string
	var shuffled string
	for _, step := range steps {
		switch {
		case step.Kind == game.Went:
			cleared++
		case step.Kind == game.Appeared && step.Piece.Power != game.Plain:
			made = append(made, t.tellPiece(c, step.Piece))
		case step.Kind == game.Shuffled:
			shuffled = c.T("The cubes were shuffled.")
		}
	}
	return view.Sentences(view.Labelled(c, c.T("Played"), string(before.Spell(move)), c.N("Clears {n} cube", "Clears {n} cubes", cleared)),
		view.Earned(c, game.Points(steps)), view.Labelled(c, c.T("New special cube"), made...), shuffled)
}

func (t *tray) Standing(c *widget.Context) string {
	said := []string{cubes.Figured(c, "Score", t.state.Scores()[0])}
	progress, inLevel := t.state.Progress()
	if left, limited := t.state.MovesLeft(); limited && !inLevel { // the screen tells those of a level
		said = append(said, cubes.Figured(c, "Moves left", left))
	}
	return view.Sentences(append(said, t.TasksLeft(c, progress.Tasks)...)...)
}

// TasksLeft tells how much of each part of a level's goal is still to do.
func (t *tray) TasksLeft(c *widget.Context, tasks []game.Task) (said []string) {
	for _, task := range tasks {
		left := c.Digits(max(task.Need-task.Done, 0))
		if task.Colour > 0 {
			left += ", " + c.T(cubes.ColourNames[task.Colour])
		}
		said = append(said, view.Labelled(c, c.T(goalHeadings[task.Kind]), left))
	}
	return said
}

func (t *tray) Strips(c *widget.Context, columns bool) []view.Strip {
	return t.TellStrips(c, columns, func(cell int) string {
		words := t.tellPiece(c, t.state.Piece(cell))
		if layers := t.state.Frost(cell); layers > 0 {
			words = c.T("{piece} on frost {layers}", i18n.Text("piece", words), i18n.Int("layers", layers))
		}
		return words
	})
}

var (
	kindNames = [...]i18n.Phrase{game.Hole: "piece|hole", game.Stone: "piece|stone", game.Crate: "crate {layers}", game.Moss: "piece|moss", game.Key: "piece|key"}
	// Translators: {colour} is a word such as "red".
	powerNames = [...]i18n.Phrase{game.Line: "{colour} line cube at {angle}°", game.Bomb: "{colour} bomb", game.Rainbow: "{colour} rainbow"}
)

func (t *tray) tellPiece(c *widget.Context, piece game.Piece) string {
	if piece.Kind != game.Cube {
		return c.T(kindNames[piece.Kind], i18n.Int("layers", int(piece.Layers)))
	}
	words := c.T(cubes.ColourNames[piece.Value])
	if piece.Power != game.Plain {
		words = c.T(powerNames[piece.Power], i18n.Text("colour", words), i18n.Int("angle", t.angle(piece)))
	}
	if piece.Chained {
		words = c.T("{piece} in chains", i18n.Text("piece", words))
	}
	return words
}

// Prospects lists no swaps, since finding one is the game.
func (t *tray) Prospects(c *widget.Context) string {
	return c.T("Finding a swap is the puzzle. Ask for the board, a row, a column or a hint.")
}
