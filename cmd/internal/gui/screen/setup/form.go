package setup

import (
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

var startID = widget.ID{Name: "Start"}

// layout paints the title, and divides the room.
func (p *page) layout(c *widget.Context) (stage, side scene.Rect) {
	if !p.opened {
		p.opened = true
		c.Focus(startID)
	}
	stage = layout.Page(c, p.d, c.T("New game of {game}", i18n.Term("game", p.game.Title)), layout.PageWidth)
	return layout.Split(stage, layout.Pane{Share: 0.32, Least: 304, Most: 380})
}

// frameForm lays out the options, which scroll if they must, over the Start button. It reports whether that was pressed.
func (p *page) frameForm(c *widget.Context, area scene.Rect, ready bool, options func(*parts.Form)) bool {
	button := area.CutBottom(parts.TallButton)
	area.CutBottom(widget.Gap)
	c.Scroll("options", area, &p.formScroll, p.formHeight, func(content scene.Rect) {
		p.form = parts.NewForm(c, p.d, content)
		options(&p.form)
		if height := p.form.Used(); height != p.formHeight {
			p.formHeight = height
			c.Animate()
		}
	})
	return parts.ClickSound(p.d, c.Button(button, widget.Button{ID: startID, Label: c.T("Start"), Primary: true, Disabled: !ready}))
}

// tile lays out a named board to choose, and returns the room for its picture.
func (p *page) tile(c *widget.Context, r scene.Rect, index int, name string, chosen bool) (picture scene.Rect, pressed bool) {
	c.NameNext(name)
	pressed, _ = c.Card(widget.ID{Name: "tile", Index: index}, r, chosen)
	r = r.Inset(widget.Gap-2, widget.Gap-2)
	if label := r.CutBottom(widget.Body.Line()); c.Visible(label) {
		c.TextCentred(label, name, c.Largest(name, label.W, widget.Body, widget.Caption), c.Theme.Text)
	}
	return r.Inset(0, 2), parts.ClickSound(p.d, pressed)
}
