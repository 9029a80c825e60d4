package setup

import (
	"tetrad/cmd/internal/gui/screen/layout"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

var startID = widget.ID{Name: "Start"}

// layout paints the title, and divides the room. A tall window has no stage: the board is a part of the form.
func (p *page) layout(c *widget.Context) (stage, side scene.Rect) {
	if !p.opened {
		p.opened = true
		c.Focus(startID)
	}
	area := layout.Page(c, p.d, c.T("New game of {game}", i18n.Term("game", p.game.Title)), layout.PageWidth)
	if c.Tall {
		return scene.Rect{}, area
	}
	return layout.Split(area, layout.Pane{Share: 0.32 + 0.18*widget.OneIf(c.Compact), Least: 304, Most: 380})
}

// frameStage lays out the board's panel, whose content gives its picture the height that the words leave.
func (p *page) frameStage(c *widget.Context, area scene.Rect, content func(column *scene.Rect, picture float32)) {
	const leastPicture = 120
	c.Panel(area)
	area = area.Inset(parts.Padding(c), parts.Padding(c))
	c.Flow("stage", area, &p.stageScroll, func(column *scene.Rect) {
		top, picture := column.Y, max(area.H-p.wordsHeight-1, leastPicture)
		content(column, picture)
		if words := column.Y - widget.Gap - top - picture; max(words-p.wordsHeight, p.wordsHeight-words) > 0.5 {
			p.wordsHeight = words
			c.Animate()
		}
	})
}

// frameForm lays out the options, which scroll if they must, over the Start button. It reports whether that was pressed.
func (p *page) frameForm(c *widget.Context, area scene.Rect, ready bool, options func(parts.Form)) bool {
	button := layout.Foot(&area, parts.TallButton)
	c.Flow("options", area, &p.formScroll, func(column *scene.Rect) { options(parts.NewForm(c, p.d, column)) })
	return parts.ClickSound(p.d, c.Button(button, widget.Button{ID: startID, Label: c.T("Start"), Primary: true, Disabled: !ready}))
}

// tile lays out a named board to choose, and returns the room for its picture.
func (p *page) tile(c *widget.Context, r scene.Rect, index int, name string, chosen bool) (picture scene.Rect, pressed bool) {
	c.NameNext(name)
	pressed, _ = c.Card(widget.ID{Name: "tile", Index: index}, r, chosen)
	r = r.Inset(widget.Gap-2, widget.Gap-2)
	style := c.Largest(name, r.W, widget.Body, widget.Caption)
	if label := r.CutBottom(min(c.TextHeight(name, style, r.W), r.H/2)); c.Visible(label) {
		c.TextCentred(label, name, style, c.Theme.Text)
	}
	return r.Inset(0, 2), parts.ClickSound(p.d, pressed)
}
