package reviewer

import (
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/play/review"
	"tetrad/game"
)

// side tells the two cards apart.
type side uint8

const (
	betterSide side = iota
	playedSide
)

// shownMarks remembers what the board was last told to draw, so that it is told only of changes.
type shownMarks struct {
	valid             bool
	suggested, played game.Move
	reasons           *game.Reason
	// pointed is the card whose reasons are drawn.
	pointed side
}

func (s *Screen) annotate() {
	marks := s.wantedMarks()
	now := shownMarks{valid: true, suggested: marks.Suggested, played: marks.Played, pointed: s.marks.pointed}
	if len(marks.Reasons) > 0 {
		now.reasons = &marks.Reasons[0]
	}
	if now != s.marks {
		s.marks = now
		s.View.Annotate(marks)
	}
}

func (s *Screen) wantedMarks() view.Marks {
	c, judged := s.subject()
	played := c.Played.Move
	if played.IsForfeit() {
		played = ""
	}
	switch {
	case s.playing:
		return view.Marks{}
	case s.line.open() && s.line.step() < len(s.line.moves) && !s.line.moves[s.line.step()].IsForfeit():
		return view.Marks{Suggested: s.line.moves[s.line.step()]}
	case s.line.open():
		return view.Marks{}
	case !judged || s.retry.asking():
		return view.Marks{Played: played}
	case s.review.Measure.Grade(c) == review.Best || s.retry.found:
		return view.Marks{Suggested: played, Reasons: c.Played.Reasons}
	case s.marks.pointed == playedSide:
		return view.Marks{Suggested: c.Best.Move, Played: played, Reasons: telling(c.Played.Reasons)}
	}
	return view.Marks{Suggested: c.Best.Move, Played: played, Reasons: c.Best.Reasons}
}
