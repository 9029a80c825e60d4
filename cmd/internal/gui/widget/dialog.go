package widget

import "tetrad/render/scene"

// Sheet dims the screen, and lays out a titled column in a panel that is as high as the column, or else scrolls.
// In a tall window it lies at the bottom, under the thumb. Lay the screen beneath out with Inert.
func (c *Context) Sheet(title string, width float32, layout func(column *scene.Rect)) {
	if c.sheetTitle != title {
		c.sheet, c.sheetTitle = Scroller{}, title
	}
	pad, room := min(c.Rim+4, Margin), c.Bounds.Inset(c.Rim, c.Rim)
	panel := scene.Around(room.Centre(), min(width, room.W), min(c.sheet.height+2*pad, room.H))
	if c.Tall {
		panel.Y = room.Bottom() - panel.H
	}
	c.Fill(c.Bounds, 0, c.Theme.Ground.Fade(0.72))
	c.Panel(panel)
	c.Cover(c.Bounds)
	c.Part(Spot{ID: ID{Name: "dialog"}, Role: DialogRole, Rect: panel, Label: title})
	c.Flow("dialog", panel.Inset(pad, pad), &c.sheet, func(column *scene.Rect) {
		c.Heading(Take(column, max(c.TextHeight(title, Heading, column.W), Heading.Line())), title, Heading, c.Theme.Text)
		layout(column)
	})
}
