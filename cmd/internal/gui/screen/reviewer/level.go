package reviewer

import (
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/review"
	"tetrad/game"
)

// taskTeller is a view that can word what is left of a level's goal.
type taskTeller interface {
	TasksLeft(*widget.Context, []game.Task) []string
}

// countsTasks reports whether values are steps toward a level's goal, which mean nothing as points.
func (s *Screen) countsTasks() bool {
	return s.review.Measure == review.ExpectedPoints && s.record.Challenge != nil
}

// goalShares returns how much of a level's goal was reached in each position of a session, from 0 to 1.
func goalShares(session *game.Session) []float32 {
	defer session.Seek(session.Played())
	shares := make([]float32, session.Played()+1)
	for i := range shares {
		session.Seek(i)
		progress, _ := session.Progress()
		for _, task := range progress.Tasks {
			shares[i] += widget.Clamp(float32(task.Done)/float32(max(task.Need, 1))) / float32(len(progress.Tasks))
		}
	}
	return shares
}

// paceText words a move of a level beside the best one.
func (s *Screen) paceText(c *widget.Context, compared game.Comparison, e game.Evaluation) string {
	if e.Move == compared.Best.Move || s.review.Measure.Grade(compared) <= review.Good {
		// Translators: a move of a level that does as much for its goal as any. Keep it short.
		return c.T("Does the most")
	}
	// Translators: a move of a level that does less for its goal than another. Keep it short.
	return c.T("Does less")
}
