package friends

import (
	"tetrad/cmd/internal/gui/screen"
	circlescreen "tetrad/cmd/internal/gui/screen/circle"
	"tetrad/cmd/internal/gui/screen/invite"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/share"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/circle"
	"tetrad/render/scene"
)

func (l *list) frameCircles(c *widget.Context, column *scene.Rect) {
	parts.Section(c, column, c.T("Circles"))
	circles := l.d.Circles.Circles()
	if len(circles) == 0 {
		c.Write(column, c.T("A circle is one link for your family or friends. It sets everyone's dailies side by side, every day."), widget.Body, c.Theme.Muted)
	}
	for i, s := range circles {
		shown := row{title: c.Verbatim(s.Title), detail: c.Verbatim(share.ServerName(s.Site))}
		switch {
		case s.Removed():
			shown.detail = c.T("You are no longer in this circle")
		case s.Err != nil:
			shown.detail = c.T("The server cannot be reached")
		case s.View != nil:
			shown.status = c.N("{n} member", "{n} members", len(s.View.Members))
		}
		if l.frameRow(c, widget.ID{Name: "circle", Index: i}, column, shown) {
			l.d.Push(circlescreen.New(l.d, s.Secret))
		}
	}
	if parts.NewForm(c, l.d, column).Buttons(widget.Button{Name: "new circle", Label: c.T("New circle")}) == "" {
		return
	}
	if found := func() { l.d.Push(circlescreen.Found(l.d, l.d.ChosenServer())) }; l.d.ChosenServer() == "" {
		invite.AskServer(l.d, found)
	} else {
		found()
	}
}

// pasteCircle opens the circle that a text has a link to, and reports false if it has none.
func pasteCircle(d *screen.Director, text string) bool {
	link, ok := circle.FindLink(text)
	if ok && !GoesElsewhere(d, link.Site, link.String()) {
		d.OverHome(&list{d: d}) // so that the way back leads past where it is kept
		d.Push(circlescreen.Join(d, link))
	}
	return ok
}
