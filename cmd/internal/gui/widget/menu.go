package widget

import (
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/render/scene"
)

// MenuItem is a row of a menu.
type MenuItem struct {
	// Name tells the item from the others, and is the same in every language.
	Name  string
	Label string
	// Key is shown on the row. The screen acts on it, since it works with the menu closed too.
	Key      Key
	Disabled bool
	// Toggles says that the item is a switch, and On that it is on.
	Toggles, On bool
	// Apart draws a line above the item.
	Apart bool
}

// Menu lays out items in a panel that stands on the top left corner of an anchor, or as near as fits. Lay the screen
// beneath out with Inert. It returns the item that was chosen, or -1, and whether the menu should close.
func (c *Context) Menu(anchor scene.Rect, items []MenuItem) (chosen int, closed bool) {
	const pad = Gap - 2
	room := c.Bounds.Inset(Gap, Gap)
	panel := scene.Rect{W: anchor.W, H: min(c.menu.height+2*pad, room.H)}
	for _, item := range items {
		panel.W = min(max(panel.W, c.ButtonWidth(Button{Label: item.Label, Key: item.Key})+Pad+OneIf(item.Toggles)*checkWidth), room.W)
	}
	panel.X, panel.Y = min(anchor.X, room.Right()-panel.W), max(anchor.Y-Gap-panel.H, room.Y)
	closed = c.Sense(ID{Name: "beside the menu"}, c.Bounds).Clicked || c.Pressed(Escape)
	c.Sense(ID{Name: "menu panel"}, panel)
	c.Cover(panel)
	c.Part(Spot{ID: ID{Name: "menu panel"}, Role: MenuRole, Rect: panel, Label: c.T("Menu")})
	c.Paint(scene.Shape{Rect: panel.Shift(0, 4), Radius: Pad, Blur: 12, Fill: c.Theme.Shadow})
	c.Box(panel, Corner+2, c.Theme.Panel, c.Theme.Muted.Fade(0.6))

	chosen = -1
	c.Flow("menu", panel.Inset(pad, pad), &c.menu, func(column *scene.Rect) {
		for i, item := range items {
			if item.Apart && i > 0 {
				c.Fill(scene.Around(column.CutTop(Gap).Centre(), column.W-Pad, 1), 0, c.Theme.Edge)
			}
			height := max(c.Tool, c.TextHeight(item.Label, Body, column.W-2*Corner-OneIf(item.Toggles)*checkWidth)+Gap/2)
			if c.menuItem(column.CutTop(height), item) {
				chosen, closed = i, true
			}
		}
		column.CutTop(Gap)
	})
	return chosen, closed
}

// checkWidth is the room for the mark of an item that is on.
const checkWidth = 24

func (c *Context) menuItem(r scene.Rect, item MenuItem) bool {
	touch, ink := c.Control(Spot{ID: ID{Name: item.Name}, Role: MenuItemRole, Rect: r, Label: item.Label, Disabled: item.Disabled, Toggles: item.Toggles, On: item.On}), c.Theme.Text
	if item.Disabled {
		ink = c.Theme.Muted.Fade(0.6)
	} else if touch.Hovered {
		c.Fill(r, Corner-3, c.Theme.Raised)
	}
	c.FocusRing(touch, r.Inset(3, 3), Corner-5)
	r = r.Inset(Corner, 0)
	if mark := r.CutRight(OneIf(item.Toggles) * checkWidth); item.On {
		c.Icon(sprite.IconCheck, mark.Centre(), 16, c.Theme.Accent)
	}
	if item.Key != 0 && !c.Compact {
		r.CutRight(c.TextRight(r, c.KeyName(item.Key), Caption, c.Theme.Muted))
	}
	c.Text(r, item.Label, Body, ink)
	return c.activated(touch) && !item.Disabled
}
