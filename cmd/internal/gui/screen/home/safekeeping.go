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

// frameSafekeeping covers nothing, so the player may also just ignore it.
func (h *home) frameSafekeeping(c *widget.Context, column *scene.Rect) {
	text, offer := c.T("This browser may delete your games. Install Tetrad, or back them up."), widget.Button{Name: "install", Label: c.T("Install")}
	install := h.d.Installer()
	if install == nil {
		text, offer = c.T("This browser may delete your games. Back them up, or add Tetrad to your home screen from the browser’s menu."), widget.Button{}
	}
	c.Write(column, text, widget.Caption, c.Theme.Text)
	pressed := c.Buttons(column, offer, widget.Button{Name: "back up", Label: c.T("Back up")}, widget.Button{Name: "not now", Label: c.T("Not now")})
	h.safekeeping.offering = !parts.ClickSound(h.d, pressed != "")
	switch pressed {
	case "install":
		install()
	case "back up":
		h.d.BackUp()
	}
}
