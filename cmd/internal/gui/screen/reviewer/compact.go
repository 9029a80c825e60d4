package reviewer

import (
	"tetrad/cmd/internal/gui/screen/board"
	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

func (s *Screen) compactParts(c *widget.Context) layout.BoardParts {
	bar := s.bar(c)
	return layout.BoardParts{Heading: s.HeadingHeight(c, s.title(c), s.where(c)), Actions: s.BarHeight(c, &bar, layout.PanelWidth(c)), WordsLead: true, Stepper: true}
}

func (s *Screen) title(c *widget.Context) string {
	return c.T("{title} · {detail}", i18n.Text("title", c.T("title|Review")), i18n.Text("detail", parts.Scoreline(c, s.scores)))
}

// bar steps through the game, until a move is chosen to be tried.
func (s *Screen) bar(c *widget.Context) board.Bar {
	if choice, _ := s.View.Choice(c); choice.Move != "" {
		return board.Bar{Takes: true}
	}
	steps := s.stepButtons(c)
	return board.Bar{Lower: [3]widget.Button(steps[1:4])}
}

// frameCompact lays out all of a review as one column, with the steps under the thumb and the rest in the menu.
func (s *Screen) frameCompact(c *widget.Context, p layout.BoardPlaces) {
	const graphHeight, mostListed = 54, 5
	s.Director.PlaceNotices(scene.Rect{X: p.Board.X, Y: p.Board.Y, W: p.Board.W, H: s.Director.NoticeHeight(c, p.Board.W)})
	s.Words.Lay(c, "words", func(column *scene.Rect) {
		if s.record.Challenge != nil {
			c.Write(column, s.goalText(c), widget.Caption, c.Theme.Accent)
		}
		plot := widget.Take(column, graphHeight)
		if s.frameGraph(c, plot); s.task.Running() {
			c.Bar(plot.CutTop(3).Inset(widget.Corner, 0), float32(s.review.Progress), c.Theme.Primary)
		}
		s.frameCards(c, column)
		if parts.ClickSound(s.Director, c.Buttons(column, s.practiceButton(c)) != "") {
			s.practise(c)
		}
		s.frameMoments(c, column)
		s.drawSummary(c, column)
		s.frameList(c, widget.Take(column, float32(min(len(s.record.Moves), mostListed))*rowHeight(c)+2*widget.Gap))
	})
	bar, offers := s.bar(c), &s.Director.Commands
	s.step(s.FrameBar(c, &bar, p.Actions))
	at, last := s.reach()
	if offers.Item(c, command.FirstMove, at > 0) {
		s.step(command.FirstMove.Name)
	}
	if offers.Item(c, command.LastMove, at < last) {
		s.step(command.LastMove.Name)
	}
	if offers.Item(c, command.PlayOn, !s.atEnd() || !s.table.Session().Over()) {
		s.branch()
	}
	if offers.Item(c, command.KeepPuzzle, s.missedAWin() && !s.keeping.Running()) {
		s.keepPuzzle()
	}
	s.FrameHeading(c, p.Heading, s.title(c), s.where(c))
}
