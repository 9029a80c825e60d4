package board

import (
	"strings"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// HeadingHeight returns the height of a compact layout's FrameHeading.
func (s *Screen) HeadingHeight(c *widget.Context, title, label string) float32 {
	width := layout.PanelWidth(c) - (c.Tool+widget.Gap)*(1+widget.OneIf(s.Director.Described))
	return max(c.Tool, c.TextHeight(title, titleStyle(c, title, width), width)+c.TextHeight(shownLabel(c, label, width), widget.Caption, width)-2)
}

func titleStyle(c *widget.Context, title string, width float32) widget.Style {
	return c.Largest(title, width, widget.Heading, widget.Strong)
}

// shownLabel shortens a label to one line, since more would take room from the board. Its last parts, the rules, matter most.
func shownLabel(c *widget.Context, label string, width float32) string {
	for label != "" && c.Width(label, widget.Caption) > width {
		_, label, _ = strings.Cut(label, " · ")
	}
	return label
}

// FrameHeading lays out the way back, a title, and a quiet label under that.
func (s *Screen) FrameHeading(c *widget.Context, r scene.Rect, title, label string) {
	if !c.Compact {
		row := r.CutTop(c.Tool)
		s.FrameBack(c, &row)
		c.Heading(row, title, c.Largest(title, row.W, widget.Title, widget.Heading), c.Theme.Text)
		c.Text(r.Inset(2, 0).Shift(0, -2), label, c.Largest(label, r.W-4, widget.Body, widget.Caption), c.Theme.Muted)
		return
	}
	if s.FrameBack(c, &r); r.W < c.Tool || c.Focused() == moveBoxID {
		return // the scores or the Move box have taken the row
	}
	label = shownLabel(c, label, r.W)
	below := c.TextHeight(label, widget.Caption, r.W)
	c.Heading(scene.Rect{X: r.X, Y: r.Y, W: r.W, H: r.H - max(below-2, 0)}, title, titleStyle(c, title, r.W), c.Theme.Text)
	c.Text(r.CutBottom(below), label, widget.Caption, c.Theme.Muted)
}

// FrameBack takes the way back from the left of a row.
func (s *Screen) FrameBack(c *widget.Context, row *scene.Rect) {
	back := s.Director.Commands.Button(c, command.Back, true)
	if s.Director.Depth() <= 2 {
		back.Label = c.T("screen|Home")
	}
	if parts.ClickSound(s.Director, s.Tooltip.Button(c, scene.Around(row.CutLeft(c.Tool).Centre(), c.Tool, c.Tool), back)) {
		s.Director.Pop()
	}
	row.CutLeft(widget.Gap)
}
