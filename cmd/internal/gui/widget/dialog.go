package widget

import "tetrad/render/scene"

// Dialog dims the screen, paints a titled panel in its middle, and returns the
// room under the title. Lay the screen beneath out with Inert.
func (c *Context) Dialog(title string, width, height float32) scene.Rect {
	c.Fill(c.Bounds, 0, c.Theme.Ground.Fade(0.72))
	panel := scene.Around(c.Bounds.Centre(), min(width, c.Bounds.W-2*Margin), min(height, c.Bounds.H-2*Margin))
	c.Panel(panel)
	c.lines = c.lines[:0] // what lies beneath is no longer there to be read
	c.Part(Spot{ID: ID{Name: "dialog"}, Role: DialogRole, Rect: panel, Label: title})
	content := panel.Inset(Margin, Margin-4)
	c.Heading(content.CutTop(Heading.Line()), title, Heading, c.Theme.Text)
	content.CutTop(Gap + 4)
	return content
}
