package widget

import "tetrad/render/scene"

// MenuItem is a row of a menu.
type MenuItem struct {
	// Name tells the item from the others, and is the same in every language.
	Name  string
	Label string
	// Key is shown on the row. The screen acts on it, since it works with the menu closed too.
	Key      Key
	Disabled bool
	// Apart draws a line above the item.
	Apart bool
}

const menuRow = 32

// Menu lays out items in a panel that stands on the top left corner of an anchor. Lay the screen
// beneath out with Inert. It returns the item that was chosen, or -1, and whether the menu should close.
func (c *Context) Menu(anchor scene.Rect, items []MenuItem) (chosen int, closed bool) {
	panel := scene.Rect{X: anchor.X, W: anchor.W, H: 2 * (Gap - 2)}
	for _, item := range items {
		panel.W = max(panel.W, c.ButtonWidth(Button{Label: item.Label, Key: item.Key})+Pad)
		panel.H += menuRow + OneIf(item.Apart)*Gap
	}
	panel.Y = max(anchor.Y-Gap-panel.H, Gap)
	closed = c.Sense(ID{Name: "beside the menu"}, c.Bounds).Clicked || c.Pressed(Escape)
	c.Sense(ID{Name: "menu panel"}, panel)
	c.Part(Spot{ID: ID{Name: "menu panel"}, Role: MenuRole, Rect: panel, Label: c.T("Menu")})
	c.Paint(scene.Shape{Rect: panel.Shift(0, 4), Radius: Pad, Blur: 12, Fill: c.Theme.Shadow})
	c.Box(panel, Corner+2, c.Theme.Panel, c.Theme.Muted.Fade(0.6))

	chosen, panel = -1, panel.Inset(Gap-2, Gap-2)
	for i, item := range items {
		if item.Apart {
			c.Fill(scene.Around(panel.CutTop(Gap).Centre(), panel.W-Pad, 1), 0, c.Theme.Edge)
		}
		if c.menuItem(panel.CutTop(menuRow), item) {
			chosen, closed = i, true
		}
	}
	return chosen, closed
}

func (c *Context) menuItem(r scene.Rect, item MenuItem) bool {
	touch, ink := c.Control(Spot{ID: ID{Name: item.Name}, Role: MenuItemRole, Rect: r, Label: item.Label, Disabled: item.Disabled}), c.Theme.Text
	if item.Disabled {
		ink = c.Theme.Muted.Fade(0.6)
	} else if touch.Hovered {
		c.Fill(r, Corner-3, c.Theme.Raised)
	}
	c.FocusRing(touch, r.Inset(3, 3), Corner-5)
	r = r.Inset(Corner, 0)
	if item.Key != 0 {
		r.CutRight(c.TextRight(r, c.KeyName(item.Key), Caption, c.Theme.Muted))
	}
	c.Text(r, item.Label, Body, ink)
	return c.activated(touch) && !item.Disabled
}
