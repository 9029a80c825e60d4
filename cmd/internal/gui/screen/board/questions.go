package board

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/game"
)

// Translators: words that a player types to ask about the game. The help text must quote the same words.
const (
	askHelp    i18n.Phrase = "typed|help"
	askScore   i18n.Phrase = "typed|score"
	askBoard   i18n.Phrase = "typed|board"
	askRow     i18n.Phrase = "typed|row"
	askLayer   i18n.Phrase = "typed|layer"
	askColumn  i18n.Phrase = "typed|column"
	askThreats i18n.Phrase = "typed|threats"
	askMoves   i18n.Phrase = "typed|moves"
)

// answer reports whether a line is a question, in the player's language or in English, and if so answers it in the log.
func (s *Screen) answer(c *widget.Context, line string, frame view.Frame) bool {
	word := strings.TrimRight(line, "-0123456789")
	number, err := strconv.Atoi(line[len(word):])
	asks := func(questions ...i18n.Phrase) bool {
		return slices.ContainsFunc(questions, func(question i18n.Phrase) bool {
			_, english := question.Split()
			return isCalled(strings.TrimSpace(word), c.T(question)) || isCalled(strings.TrimSpace(word), english)
		})
	}
	switch {
	case asks(askHelp) || line == "?":
		s.Say(s.View.Notation(c), s.questions(c), c.T("Type the name of a button to press it, such as “Undo” or “Hint”."))
	case asks(askScore):
		s.Say(s.goal(c), s.standing(c), timeLeft(c, frame))
	case !asks(askBoard, askRow, askLayer, askColumn, askThreats, askMoves):
		return false
	case frame.Covered:
		s.Say(c.T("The board is hidden while the clock is stopped."))
	case asks(askThreats, askMoves) && s.log.state.Over():
		s.Say(c.Err(game.ErrOver))
	case asks(askThreats, askMoves):
		s.Say(s.View.Prospects(c))
	default:
		var said []string
		for _, strip := range s.View.Strips(c, asks(askColumn)) {
			if err != nil {
				said = append(said, strip.Brief)
			} else if strip.Number == number {
				said = append(said, strip.Full)
			}
		}
		if asks(askBoard) {
			said = append(said, s.View.Marked(c, s.log.marks))
		}
		s.Say(cmp.Or(view.Sentences(said...), c.T("This board has no “{part}”.", i18n.Text("part", line))))
	}
	return true
}

// questions lists what may be asked of this game.
func (s *Screen) questions(c *widget.Context) string {
	words := []string{c.T(askBoard), c.T(askRow) + " 1", c.T(askColumn) + " 1", c.T(askMoves), c.T(askScore)}
	if s.Game.Seats > 1 {
		words = []string{c.T(askBoard), c.T(askLayer) + " 1", c.T(askThreats), c.T(askScore)}
	}
	return view.Labelled(c, c.T("You can ask for"), words...)
}

func timeLeft(c *widget.Context, frame view.Frame) string {
	if frame.TimeLeft <= 0 {
		return ""
	}
	return view.Labelled(c, c.T("Seconds left"), c.Number(int(frame.TimeLeft.Seconds())))
}
