package setup

import (
	"tetrad/cmd/tetrad/internal/screen/parts"
	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/cmd/tetrad/internal/words"
	"tetrad/render/scene"
)

var startID = ui.ID{Name: "Start"}

// layout paints the title, and divides the room.
func (p *page) layout(c *ui.Context) (stage, side scene.Rect) {
	if !p.opened {
		p.opened = true
		c.Focus(startID)
	}
	stage = parts.Page(c, p.d, c.T("New game of {game}", words.Term("game", p.game.Title)), parts.PageWidth)
	side = stage.CutRight(min(max(stage.W*0.32, 304), 380))
	stage.CutRight(ui.Pad)
	return stage, side
}

// frameForm lays out the options, which scroll if they must, over the Start button. It reports whether that was pressed.
func (p *page) frameForm(c *ui.Context, area scene.Rect, ready bool, options func(*parts.Form)) bool {
	button := area.CutBottom(parts.TallButton)
	area.CutBottom(ui.Gap)
	c.Scroll("options", area, &p.formScroll, p.formHeight, func(content scene.Rect) {
		p.form = parts.NewForm(c, p.d, content)
		options(&p.form)
		if height := p.form.Used(); height != p.formHeight {
			p.formHeight = height
			c.Animate()
		}
	})
	return parts.Tapped(p.d, c.Button(button, ui.Button{ID: startID, Label: c.T("Start"), Primary: true, Disabled: !ready}))
}

// tile lays out a named board to choose, and returns the room for its picture.
func (p *page) tile(c *ui.Context, r scene.Rect, index int, name string, chosen bool) (picture scene.Rect, pressed bool) {
	pressed, _ = c.Card(ui.ID{Name: "tile", Index: index}, r, chosen)
	r = r.Inset(ui.Gap-2, ui.Gap-2)
	if label := r.CutBottom(ui.Body.Line()); c.Visible(label) {
		c.TextCentred(label, name, c.Largest(name, label.W, ui.Body, ui.Caption), c.Theme.Text)
	}
	return r.Inset(0, 2), parts.Tapped(p.d, pressed)
}
