package search

import (
	"fmt"
	"slices"
	"strings"

	"tetrad/game"
)

// inEnglish words the reasons of some advice for Advice.Why: the first, and the second if both are plain facts.
func inEnglish(reasons []game.Reason) string {
	text := phrase(reasons[0])
	if len(reasons) > 1 && slices.Contains([]game.ReasonKind{Scores, Blocks}, reasons[0].Kind) {
		text += " and " + phrase(reasons[1])
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

var fixedPhrases = map[game.ReasonKind]string{
	WinsMatch:      "wins the match",
	BlocksWin:      "blocks a winning move",
	PreventsFork:   "prevents a double threat",
	MakesThreat:    "makes a threat",
	PreventsThreat: "prevents a threat",
	Builds:         "builds towards a line",
	Spoils:         "spoils a line",
	Swaps:          "takes over the first sphere",
	OpensEvenly:    "gives little away to a swap",
	Holds:          "holds",
}

func phrase(r game.Reason) string {
	switch r.Kind {
	case WinsIn:
		return fmt.Sprintf("forces a win in %d moves", r.Number)
	case ScoresIn:
		return fmt.Sprintf("forces the points in %d moves", r.Number)
	case Scores, Blocks:
		if r.Number == 1 {
			return fmt.Sprintf("%s 1 point", r.Kind)
		}
		return fmt.Sprintf("%s %d points", r.Kind, r.Number)
	case MakesFork:
		if r.Number == 2 {
			return "makes two threats"
		}
		return fmt.Sprintf("makes %d threats", r.Number)
	}
	return fixedPhrases[r.Kind]
}
