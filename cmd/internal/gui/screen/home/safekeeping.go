package home

import (
	"context"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/task"
	"tetrad/render/scene"
)

// safekeepingKey is marked as seen when the offer is made.
const safekeepingKey = "safekeeping"

// safekeeping asks a browser for lasting storage. If that is refused, it offers once to install or to back up.
type safekeeping struct {
	answer          task.Task[bool]
	asked, offering bool
}

// askToPersist waits for progress, since a browser may put the question to the player.
func (h *home) askToPersist() {
	if s, persist := &h.safekeeping, h.d.Persist; persist != nil && !s.asked && h.hasProgress() {
		s.asked = true
		s.answer.Start(h.d.Wake, func(context.Context) bool { return persist() })
	}
}

func (h *home) offersSafekeeping() bool {
	s := &h.safekeeping
	if granted, ok := s.answer.Poll(); ok && !granted && !h.d.Store.Seen(safekeepingKey) {
		s.offering = true
		h.d.Store.MarkSeen(safekeepingKey)
	}
	return s.offering
}

// frameSafekeeping takes the title's place. It covers nothing, so the player may also just ignore it.
func (h *home) frameSafekeeping(c *widget.Context, r scene.Rect) {
	c.Box(r, widget.Corner+2, c.Theme.Panel, c.Theme.Accent)
	r = r.Inset(widget.Corner, 0)
	install := h.d.Installer()
	text := c.T("This browser may delete your games. Install Tetrad, or back them up.")
	offers := []struct {
		button widget.Button
		do     func()
	}{
		{widget.Button{Name: "install", Label: c.T("Install")}, install},
		{widget.Button{Name: "back up", Label: c.T("Back up")}, h.d.BackUp},
		{widget.Button{Name: "not now", Label: c.T("Not now")}, func() {}},
	}
	if install == nil {
		text, offers = c.T("This browser may delete your games. Back them up, or add Tetrad to your home screen from the browser’s menu."), offers[1:]
	}
	var width float32
	for _, offer := range offers {
		width += widget.Gap + c.ButtonWidth(offer.button)
	}
	row := r.CutRight(width)
	row = scene.Around(row.Centre(), row.W, c.Row)
	style := c.Largest(text, r.W, widget.Body, widget.Caption)
	c.Paragraph(scene.Around(r.Centre(), r.W, c.ParagraphHeight(text, style, r.W)), text, style, c.Theme.Text)
	for _, offer := range offers {
		row.CutLeft(widget.Gap)
		if parts.ClickSound(h.d, c.Button(row.CutLeft(c.ButtonWidth(offer.button)), offer.button)) {
			h.safekeeping.offering = false
			offer.do()
		}
	}
}
