package setup

import (
	"tetrad/cmd/internal/gui/screen"
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/play"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/cmd/internal/play/match/live"
	"tetrad/render/scene"
)

const lobbyWidth = 720

// lobby is what hosting and joining share: a link whose two sides have yet to meet.
type lobby struct {
	d *screen.Director
	// link is nil once it has been handed to the match.
	link *live.Link
	// top and height place the panel, which fits what the last pass put in it.
	top, height float32
}

// Enter does nothing: the link runs from the start.
func (*lobby) Enter() {}

// Leave does nothing: the link runs on under another screen.
func (*lobby) Leave() {}

// Close stops waiting.
func (l *lobby) Close() {
	if l.link != nil {
		l.link.Close()
	}
}

// layout paints a panel with a heading and a paragraph, and returns the room under them.
func (l *lobby) layout(c *widget.Context, heading, text string) scene.Rect {
	const emblemSize = 64
	area := layout.Page(c, l.d, c.T("Live match"), lobbyWidth)
	l.top = area.Y
	c.Panel(scene.Rect{X: area.X, Y: area.Y, W: area.W, H: l.height})
	area = area.Inset(widget.Margin, widget.Pad)
	area.CutBottom(c.Row + widget.Gap) // for the last button

	right := area
	parts.Emblem(c, scene.Around(right.CutLeft(emblemSize).Centre(), emblemSize, emblemSize).Shift(0, (emblemSize-area.H)/2), 0)
	right.CutLeft(widget.Pad)
	c.Text(right.CutTop(widget.Heading.Line()+widget.Gap/2), heading, widget.Heading, c.Theme.Text)
	area.CutTop(max(right.Y-area.Y+c.Paragraph(right, text, widget.Body, c.Theme.Muted), emblemSize) + widget.Pad)
	return area
}

// byMessageButton ends the panel at the top of the room that is left.
func (l *lobby) byMessageButton(c *widget.Context, left scene.Rect) bool {
	r := scene.Rect{X: left.X, Y: left.Y + widget.Gap, W: left.W, H: c.Row}
	if height := r.Bottom() + widget.Margin - l.top; max(height-l.height, l.height-height) > 0.5 {
		l.height = height
		c.Animate()
	}
	return parts.ClickSound(l.d, c.Button(r, widget.Button{Name: "by message", Label: c.T("Play by message instead")}))
}

// openMatch hands the link to the match, once there is one.
func (l *lobby) openMatch(status live.Status) {
	if status.Match == nil || l.link == nil {
		return
	}
	match, err := play.Live(l.d, l.link)
	if err != nil {
		l.d.Pop()
		l.d.Warn(i18n.Msg("Cannot start: {error}", i18n.Err("error", err)))
		return
	}
	l.link = nil
	l.d.OverHome(match)
	l.d.Sound.Play(sound.Shuffle, 0) // the host may still be looking at the chat
}
