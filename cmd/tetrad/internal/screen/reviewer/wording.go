package reviewer

import (
	"math"

	"tetrad/cmd/tetrad/internal/review"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/game"
	"tetrad/render/scene"
)

// Translators: the grades of a move in a review, as chess sites name them.
var verdictNames = [...]words.Phrase{
	review.Best: "verdict|Best", review.Good: "verdict|Good", review.Inaccuracy: "verdict|Inaccuracy",
	review.Mistake: "verdict|Mistake", review.Blunder: "verdict|Blunder",
}

var verdictCounts = [...]words.Phrase{review.Inaccuracy: "Inaccuracies", review.Mistake: "Mistakes", review.Blunder: "Blunders"}

var graphTitles = [...]words.Phrase{
	review.WinChance: "Chance to win", review.FinalScore: "Best score still in reach",
	review.ExpectedPoints: "Score, and what is usual for these moves", review.Survival: "Chance to survive",
}

func verdictColour(c *ui.Context, verdict review.Verdict) scene.Colour {
	t := c.Theme
	return [...]scene.Colour{t.Good, t.Text, t.Accent, t.Accent.Mix(t.Danger, 0.55), t.Danger}[verdict]
}

// valueText words a value to its mover. Only a proved chance is shown as certain.
func (s *Screen) valueText(c *ui.Context, e game.Evaluation) string {
	chance := words.Percent("chance", min(max(e.Value, 0.01), 0.99))
	switch measure := s.review.Measure; {
	case measure == review.WinChance && e.Proved && e.Value == 1:
		return c.T("value of a move|Wins")
	case measure.IsChance() && e.Proved && e.Value == 0:
		return c.T("value of a move|Loses")
	case measure == review.WinChance && e.Proved:
		return c.T("value of a move|Draws")
	case measure == review.WinChance:
		// Translators: keep it short; it shares a narrow line with the move.
		return c.T("{chance} to win", chance)
	case measure == review.Survival:
		// Translators: the chance of not losing soon. Keep it short.
		return c.T("{chance} safe", chance)
	case measure == review.FinalScore:
		// Translators: the best final score that can follow a move. Keep it short.
		return c.T("Ends on {score}", words.Int("score", whole(e.Value)))
	}
	// Translators: the points that a move is worth on average. Keep it short.
	return c.T("Worth {points}", words.Int("points", whole(e.Value)))
}

func whole(x float64) int { return int(math.Round(x)) }
