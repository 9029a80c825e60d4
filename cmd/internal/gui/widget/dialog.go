package widget

import "tetrad/render/scene"

// Dialog dims the screen, paints a titled panel in its middle, and returns the
// room under the title. Lay the screen beneath out with Inert.
func (c *Context) Dialog(title string, width, height float32) scene.Rect {
	c.Fill(c.Bounds, 0, c.Theme.Ground.Fade(0.72))
	panel := scene.Around(c.Bounds.Centre(), min(width, c.Bounds.W-2*Margin), min(height, c.Bounds.H-2*Margin))
	c.Panel(panel)
	c.lines = c.lines[:0] // what lies beneath is no longer there to be read
	content := panel.Inset(Margin, Margin-4)
	c.Text(content.CutTop(Heading.Line()), title, Heading, c.Theme.Text)
	content.CutTop(Gap + 4)
	return content
}

// Page paints a screen's title and Back button, and returns the room beneath them,
// at most width wide, and whether the player asked to go back.
func (c *Context) Page(title string, width float32) (content scene.Rect, back bool) {
	content = c.Bounds.Inset(max(Margin, (c.Bounds.W-width)/2), Margin)
	header := content.CutTop(RowHeight)
	content.CutTop(Pad)
	// Back has a key of its own, so it leaves the focus to the page's first control.
	focus := c.focus
	back = c.Button(header.CutRight(104), Button{Name: "back", Label: c.T("Back"), Key: Escape})
	c.focus = focus
	c.Text(header, title, Title, c.Theme.Text)
	return content, back
}
