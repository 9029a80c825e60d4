package reviewer

import (
	"math"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/review"
	"tetrad/cmd/internal/wording"
	"tetrad/game"
	"tetrad/render/scene"
)

// Translators: the grades of a move in a review, as chess sites name them.
var verdictNames = [...]i18n.Phrase{
	review.Best: "verdict|Best", review.Good: "verdict|Good", review.Inaccuracy: "verdict|Inaccuracy",
	review.Mistake: "verdict|Mistake", review.Blunder: "verdict|Blunder",
}

var verdictCounts = [...]i18n.Phrase{review.Inaccuracy: "Inaccuracies", review.Mistake: "Mistakes", review.Blunder: "Blunders"}

var graphTitles = [...]i18n.Phrase{
	review.WinChance: "Chance to win", review.FinalScore: "Best score still in reach",
	review.ExpectedPoints: "Score, and what is usual for these moves", review.Survival: "Chance to survive",
}

func verdictColour(c *widget.Context, verdict review.Verdict) scene.Colour {
	t := c.Theme
	return [...]scene.Colour{t.Good, t.Text, t.Accent, t.Accent.Mix(t.Danger, 0.55), t.Danger}[verdict]
}

// worthText words one of two moves by what tells them apart: in a decided match, that is no longer the chance.
func (s *Screen) worthText(c *widget.Context, compared game.Comparison, e game.Evaluation) string {
	switch {
	case s.countsTasks():
		return s.paceText(c, compared, e)
	case !s.review.Measure.Decided(compared) || compared.Best.Value == 1:
	case compared.Played.LosesAtOnce && !compared.Best.LosesAtOnce && e.LosesAtOnce:
		return c.T("value of a move|Loses at once")
	case compared.Played.LosesAtOnce && !compared.Best.LosesAtOnce:
		return c.T("value of a move|Holds out")
	case e.Margin < 0 && e.Value < 0.5:
		// Translators: the points by which a match that is as good as lost will probably end. Keep it short.
		return c.T("{points} behind", i18n.Decimal("points", -e.Margin, 1))
	case e.Margin > 0 && e.Value > 0.5:
		// Translators: the points by which a match that is as good as won will probably end. Keep it short.
		return c.T("{points} ahead", i18n.Decimal("points", e.Margin, 1))
	}
	return s.valueText(c, e)
}

// valueText words a value to its mover. Only a proved chance is shown as certain.
func (s *Screen) valueText(c *widget.Context, e game.Evaluation) string {
	chance := i18n.Percent("chance", min(max(e.Value, 0.01), 0.99))
	switch measure := s.review.Measure; {
	case measure == review.WinChance && e.Proved && e.Value == 1:
		return c.T("value of a move|Wins")
	case measure.IsChance() && e.Proved && e.Value == 0:
		return c.T("value of a move|Loses")
	case measure == review.WinChance && e.Proved:
		return c.T("value of a move|Draws")
	case measure == review.WinChance || s.playsForGoal():
		// Translators: keep it short; it shares a narrow line with the move.
		return c.T("{chance} to win", chance)
	case measure == review.Survival:
		// Translators: the chance of not losing soon. Keep it short.
		return c.T("{chance} safe", chance)
	case measure == review.FinalScore && e.Value == 0 && s.record.Challenge != nil:
		// Translators: a move after which no way to clear the board was found. Keep it short.
		return c.T("Leaves bricks")
	case measure == review.FinalScore:
		// Translators: the best final score that can follow a move. Keep it short.
		return c.T("Ends on {score}", i18n.Int("score", whole(e.Value)))
	}
	// Translators: the points that a move is worth on average. Keep it short.
	return c.T("Worth {points}", i18n.Int("points", whole(e.Value)))
}

// playsForGoal reports whether a chance to survive is, in this game, that of meeting a level's goal.
func (s *Screen) playsForGoal() bool {
	return s.review.Measure == review.Survival && s.record.Challenge != nil
}

func (s *Screen) graphTitle() i18n.Phrase {
	if s.playsForGoal() {
		return graphTitles[review.WinChance]
	}
	if s.countsTasks() {
		return "How much of the goal is reached"
	}
	return graphTitles[s.review.Measure]
}

// goalText says what a challenge asks for, and how many moves are left for it. It is empty in a plain game.
func (s *Screen) goalText(c *widget.Context) (text string) {
	goal := s.record.Challenge
	if goal == nil {
		return ""
	}
	if s.Game.Goal != nil {
		text = c.Say(s.Game.Goal(*goal))
	}
	if teller, ok := s.View.(taskTeller); ok && s.Game.Goal == nil {
		if s.tasksLeft == "" {
			for _, task := range teller.TasksLeft(c, s.progress.Tasks) {
				s.tasksLeft = wording.Joined(c.Printer, s.tasksLeft, task)
			}
		}
		text = s.tasksLeft
	}
	if goal.Within == 0 || s.line.open() || s.atEnd() {
		return text
	}
	return wording.Joined(c.Printer, text, c.N("{n} move left", "{n} moves left", s.progress.MovesLeft))
}

func whole(x float64) int { return int(math.Round(x)) }
