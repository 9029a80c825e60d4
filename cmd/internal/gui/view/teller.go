package view

import (
	"slices"
	"strings"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
)

// Teller puts the position on show into words, for a player who cannot see it. It names cells
// as moves are typed, and tells nothing that the picture could not show.
type Teller interface {
	// Notation says how a move is typed.
	Notation(*widget.Context) string
	// Recount tells of the move that has led here from a position.
	Recount(c *widget.Context, before game.State, move game.Move, steps []game.Step) string
	// Standing tells the score, and whose turn it is or what is left to do.
	Standing(*widget.Context) string
	// Strips tells the board by its rows or layers, or else by its columns.
	Strips(c *widget.Context, columns bool) []Strip
	// Prospects tells of the threats, or of the moves that are plain to see.
	Prospects(*widget.Context) string
	// Marked tells of the marks that were last given to Annotate.
	Marked(*widget.Context, Marks) string
}

// Strip is a row, a column or a layer in words: briefly, and with the name of every cell.
type Strip struct {
	Number      int
	Brief, Full string
}

// Labelled returns a label and the things that it stands for, or nothing if there are none.
func Labelled(c *widget.Context, label string, things ...string) string {
	if len(things) == 0 {
		return ""
	}
	// Translators: read out by a screen reader, such as "Row 2: red; blue; red."
	return c.T("{label}: {list}.", i18n.Text("label", label), i18n.Text("list", strings.Join(things, "; ")))
}

// Sentences joins those that are not empty.
func Sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// TellMarks tells of the suggested move and of the cells that are pointed out.
func TellMarks(c *widget.Context, marks Marks, cellName func(cell int) string) string {
	var said []string
	if marks.Suggested != "" {
		said = append(said, Labelled(c, c.T("Suggested move"), string(marks.Suggested)))
	}
	for _, reason := range marks.Reasons {
		for _, group := range reason.Groups {
			var names []string
			for _, cell := range group {
				names = append(names, cellName(cell))
			}
			said = append(said, Labelled(c, c.T("Marked"), names...))
		}
	}
	return Sentences(said...)
}

// Earned tells a move's points, if there are any.
func Earned(c *widget.Context, points int) string {
	if points == 0 {
		return ""
	}
	return c.N("Scores {n} point.", "Scores {n} points.", points)
}
