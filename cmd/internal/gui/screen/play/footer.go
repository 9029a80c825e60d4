package play

import (
	"time"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/table"
	"tetrad/render/scene"
)

// progressTick paces the bar of a search: more frames would only take time from it.
const progressTick = 100 * time.Millisecond

// frameFooter shows the one thing under the board that matters most now. The board gives way to a long notice or hint.
func (s *Screen) frameFooter(c *widget.Context, r scene.Rect) {
	s.Director.PlaceNotices(r)
	needed := max(footerHeight, s.Director.NoticeHeight(c, r.W)+widget.Gap/2)
	text, ink := s.footerText(c)
	if !s.banner.shown {
		needed = max(needed, c.ParagraphHeight(text, widget.Caption, r.W)+widget.Gap)
	}
	c.Glide(&s.footer, needed, 0.5)

	if !s.Director.ShowsNote() && !s.banner.shown && !s.drawThinking(c, r) {
		parts.Centred(c, r, text, ink)
	}
}

// frameAdvice is the footer of a compact layout. It keeps the room of two lines, so that the board seldom moves.
func (s *Screen) frameAdvice(c *widget.Context, column *scene.Rect) {
	text, ink := s.footerText(c)
	r := widget.Take(column, max(c.TextHeight(text, widget.Caption, column.W), 2*widget.Caption.Line()))
	if !s.drawThinking(c, r) {
		c.TextCentred(r, text, widget.Caption, ink)
	}
}

// drawThinking shows the progress of a search that takes a while, and reports whether there is one.
func (s *Screen) drawThinking(c *widget.Context, r scene.Rect) bool {
	spent, budget, thinking := s.table.Thinking(c.Now)
	if !thinking || budget <= 2*progressTick {
		return false
	}
	text := c.T("Thinking")
	bar := scene.Around(r.Centre(), min(c.Width(text, widget.Body)+160, r.W), r.H)
	bar.CutLeft(c.Text(bar, text, widget.Body, c.Theme.Text) + widget.Pad)
	c.Bar(scene.Around(bar.Centre(), bar.W, 5), float32(spent)/float32(budget), c.Theme.Primary)
	c.WakeIn(progressTick)
	return true
}

func (s *Screen) footerText(c *widget.Context) (string, scene.Colour) {
	switch hint, news := s.table.Hint(), s.mode.news(c); {
	case news != "":
		return news, c.Theme.Accent
	case s.table.Watching():
		return c.T("The computer is playing"), c.Theme.Muted
	case hint.Lost:
		return s.hintText(c, hint), c.Theme.Accent
	case hint.Asked > 0:
		return s.hintText(c, hint), c.Theme.Good
	case s.View.Help().Urgent:
		return c.T(s.View.Help().Line(c)), c.Theme.Accent
	}
	if tip := s.mode.tip(c); tip != "" {
		return tip, c.Theme.Accent
	}
	return c.T(s.View.Help().Line(c)), c.Theme.Muted
}

func (s *Screen) hintText(c *widget.Context, hint table.Hint) string {
	if hint.Lost {
		return c.T("The computer finds no way to the goal from here. Undo, and try another. This hint is free.")
	}
	switch s.mode.clue() {
	case view.LayerClue:
		return c.T("Hint: look in this layer. Ask again for the row.")
	case view.RowClue:
		return c.T("Hint: look along this row. Ask again for the move.")
	case view.WholeMove:
	}
	if reason := s.View.Explain(c, hint.Reasons); reason != "" {
		return c.T("Hint: {reason}", i18n.Text("reason", reason))
	}
	return c.T("Hint: try this")
}
