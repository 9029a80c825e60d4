package circle

import (
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/circle"
	"tetrad/render/scene"
)

const barHeight = 6

// row is a member with a figure, which a bar sets beside the others'.
type row struct {
	member circle.Member
	you    bool
	figure string
	// share is the length of the bar, from 0 to 1.
	share float32
	notes [2]string
}

func (r *row) name(c *widget.Context) string {
	if r.you {
		return c.T("You")
	}
	return c.Verbatim(r.member.Name)
}

// indent leaves room for the avatar, unless the row is too narrow to spare it.
func indent(width float32) float32 {
	return (parts.AvatarSize + widget.Gap + 2) * widget.OneIf(width > 170)
}

// stacked reports whether the figure needs a line of its own.
func (r *row) stacked(c *widget.Context, width float32) bool {
	return c.Width(r.name(c), widget.Strong)+widget.Gap+c.Width(r.figure, widget.Body) > width
}

func (r *row) height(c *widget.Context, width float32) float32 {
	width -= indent(width)
	height := c.TextHeight(r.name(c), widget.Strong, width) + barHeight + widget.Gap + 4
	if r.stacked(c, width) {
		height += c.TextHeight(r.figure, widget.Body, width)
	}
	for _, note := range r.notes {
		if note != "" {
			height += c.TextHeight(note, widget.Caption, width)
		}
	}
	return max(height, c.Row)
}

func (r *row) draw(c *widget.Context, area scene.Rect) {
	if !c.Visible(area) {
		return
	}
	colour := parts.AvatarColour(c, r.member.Place)
	if r.you {
		colour = c.Theme.Primary
	}
	area.CutTop(4)
	if side := area.CutLeft(indent(area.W)); side.W > 0 {
		parts.Avatar(c, scene.Vec2{side.X + parts.AvatarSize/2, side.Y + parts.AvatarSize/2 + 3}, r.member.Name, colour)
	}
	line := area.CutTop(c.TextHeight(r.name(c), widget.Strong, area.W))
	if c.Text(line, r.name(c), widget.Strong, c.Theme.Text); r.stacked(c, area.W) {
		parts.Line(c, &area, r.figure, widget.Body, c.Theme.Text)
	} else {
		c.TextRight(line, r.figure, widget.Body, c.Theme.Text)
	}
	c.Bar(area.CutTop(barHeight+4).Inset(0, 2), r.share, colour)
	for _, note := range r.notes {
		if note != "" {
			parts.Line(c, &area, note, widget.Caption, c.Theme.Muted)
		}
	}
}

func ratio(part, whole int) float32 { return widget.Clamp(float32(part) / float32(max(whole, 1))) }
