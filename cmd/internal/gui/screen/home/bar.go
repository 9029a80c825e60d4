package home

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen/editor"
	"tetrad/cmd/internal/gui/screen/friends"
	"tetrad/cmd/internal/gui/screen/history"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/screen/scores"
	"tetrad/cmd/internal/gui/screen/settings"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

const barIcon = 20

// places are what the bar leads to.
var places = [...]struct {
	name  string
	label i18n.Phrase
	icon  sprite.Icon
	open  func(*home)
}{
	{"friends", "Friends", sprite.IconFriends, func(h *home) { h.d.Push(friends.New(h.d)) }},
	{"history", "History", sprite.IconClock, func(h *home) { h.d.Push(history.New(h.d)) }},
	{"more", "More", sprite.IconMore, func(h *home) { h.d.Show(h.frameMore) }},
}

func widestLabel(c *widget.Context) (width float32) {
	for _, place := range places {
		width = max(width, c.Width(c.T(place.label), widget.Caption))
	}
	return width
}

// barHeight is that of a bar across a width, with each label under its icon if they all fit.
func barHeight(c *widget.Context, width float32) float32 {
	if widestLabel(c) > width/float32(len(places)) {
		return c.Tool
	}
	return max(c.Tool, barIcon+widget.Caption.Line()+widget.Gap)
}

// barWidth is that of a bar in a header of a width, with each label beside its icon if that leaves room for the title.
func barWidth(c *widget.Context, header float32) float32 {
	if width := float32(len(places)) * (widestLabel(c) + barIcon + 2*widget.Pad); width < 0.7*header {
		return width
	}
	return float32(len(places)) * (c.Tool + widget.Gap)
}

func (h *home) frameBar(c *widget.Context, bar scene.Rect) {
	for i, place := range places {
		r, id, label := bar.Column(i, len(places), 0), widget.ID{Name: place.name}, c.T(place.label)
		touch := c.Control(widget.Spot{ID: id, Role: widget.ButtonRole, Rect: r, Label: label})
		lit := c.Ease(id, touch.Hovered)
		if lit > 0 {
			c.Fill(r, widget.Corner, c.Theme.Raised.Fade(lit))
		}
		c.FocusRing(touch, r, widget.Corner)
		ink, width := c.Theme.Muted.Mix(c.Theme.Text, lit), c.Width(label, widget.Caption)
		switch {
		case !c.Tall && r.W > width+barIcon+widget.Gap:
			r = scene.Around(r.Centre(), width+barIcon+widget.Gap, r.H)
			c.Text(r.CutRight(width), label, widget.Caption, ink)
			r.CutRight(widget.Gap)
		case c.Tall && r.H > barIcon+widget.Caption.Line()+4:
			r = r.Inset(0, 2)
			c.TextCentred(r.CutBottom(widget.Caption.Line()), label, widget.Caption, ink)
		}
		c.Icon(place.icon, r.Centre(), barIcon, ink)
		if parts.ClickSound(h.d, touch.Clicked || touch.Focused && c.Confirmed()) {
			place.open(h)
		}
	}
}

// frameMore is the sheet of the places that are seldom needed.
func (h *home) frameMore(c *widget.Context) {
	d, pressed := h.d, ""
	c.Sheet(c.T("More"), 360, func(column *scene.Rect) {
		row := func(b widget.Button) { pressed = cmp.Or(c.Buttons(column, b), pressed) }
		row(widget.Button{Name: "settings", Label: c.T("Settings")})
		row(widget.Button{Name: "scores", Label: c.T("Scores")})
		row(widget.Button{Name: "editor", Label: c.T("Lattice editor")})
		if d.Desktop {
			row(widget.Button{Name: "quit", Label: c.T("Quit")})
		}
		column.CutTop(widget.Gap)
		row(widget.Button{Name: "close", Label: c.T("Close"), Key: widget.Escape})
	})
	if !parts.ClickSound(d, pressed != "") {
		return
	}
	switch d.Dismiss(c); pressed {
	case "settings":
		d.Push(settings.New(d))
	case "scores":
		d.Push(scores.New(d))
	case "editor":
		d.Push(editor.New(d, nil, ""))
	case "quit":
		d.Quit()
	}
}
