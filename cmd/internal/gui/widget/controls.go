package widget

import (
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// nudge returns -1 or 1 for the left or right arrow on a control that has the focus.
func (c *Context) nudge(touch Touch) int {
	switch {
	case touch.Focused && c.keyboard && c.Pressed(Left):
		return -1
	case touch.Focused && c.keyboard && c.Pressed(Right):
		return 1
	default:
		return 0
	}
}

// Choice lays out options side by side and returns the one that is now chosen.
// Each is as wide as its label needs, plus an equal share of the rest. In a compact layout they may take
// several rows: see ChoiceHeight.
func (c *Context) Choice(name string, r scene.Rect, options []string, chosen int) int {
	touch := c.Control(Spot{ID: ID{Name: name}, Role: ChoiceRole, Rect: r})
	chosen = min(max(chosen+c.nudge(touch), min(chosen, 0)), len(options)-1)
	if touch.Focused && c.Confirmed() {
		chosen = (chosen + 1) % len(options)
	}
	c.Box(r, Corner, c.Theme.Panel, c.Theme.Edge)
	c.FocusRing(touch, r, Corner)

	style, spare := c.choiceStyle(options, r.W-2*choiceRim)
	columns, rows := c.choiceGrid(options, r.W)
	strip := r.Inset(choiceRim, 0)
	for i, option := range options {
		cell := strip.CutLeft(c.optionWidth(option, style) + spare/float32(len(options)))
		if rows > 1 {
			cell = r.Inset(choiceRim, 0).Row(i/columns, rows, 0).Column(i%columns, columns, 0)
		}
		pointed := touch.Hovered && cell.Contains(c.Pointer)
		if c.Part(Spot{ID: ID{name, i + 1}, Role: RadioRole, Rect: cell, Label: option, On: i == chosen}) || pointed && touch.Clicked {
			chosen = i
		}
		lit, ink := c.Ease(ID{name, i + 1}, i == chosen), c.Theme.Muted
		if pointed || i == chosen {
			ink = c.Theme.Text
		}
		if lit > 0 {
			c.Box(cell.Inset(0, choiceRim), Corner-choiceRim, c.Theme.Raised.Fade(lit), c.Theme.Accent.Fade(lit))
		}
		c.TextCentred(cell, option, style, ink)
	}
	return chosen
}

// choiceRim lies between a choice's edge and its options.
const choiceRim = 3

// ChoiceHeight returns the height that a Choice needs in a width.
func (c *Context) ChoiceHeight(options []string, width float32) float32 {
	columns, rows := c.choiceGrid(options, width)
	height := c.Row
	for _, option := range options {
		if columns == 1 {
			height = max(height, c.RowFor(option, width-2*choiceRim))
		}
	}
	return float32(rows) * height
}

// choiceGrid returns one row if the options fit a width or may shrink to it, and otherwise the fewest that hold them.
func (c *Context) choiceGrid(options []string, width float32) (columns, rows int) {
	width -= 2 * choiceRim
	if _, spare := c.choiceStyle(options, width); spare >= 0 || !c.Compact {
		return len(options), 1
	}
	var widest float32
	for _, option := range options {
		widest = max(widest, c.optionWidth(option, Body))
	}
	columns = max(int(width/widest), 1)
	rows = (len(options) + columns - 1) / columns
	return (len(options) + rows - 1) / rows, rows
}

func (c *Context) optionWidth(option string, style Style) float32 {
	if c.Compact {
		return max(c.Width(option, style)+Gap, c.Tool)
	}
	return c.Width(option, style)
}

// choiceStyle returns one style in which all the options fit a width, and the width that they leave.
func (c *Context) choiceStyle(options []string, width float32) (style Style, spare float32) {
	var needed float32
	for _, option := range options {
		needed += c.Width(option, Body)
	}
	style = Body
	if room := width - Gap*float32(len(options)); needed > room && !c.Compact {
		style.Size = max(halfSteps(Body.Size*room/needed), smallestText)
	}
	spare = width
	for _, option := range options {
		spare -= c.optionWidth(option, style)
	}
	return style, spare
}

// Stepper lays out a label between minus and plus, and returns the value, kept from low to high.
func (c *Context) Stepper(name string, r scene.Rect, label string, value, low, high int) int {
	title := c.nextLabel
	touch := c.Control(Spot{ID: ID{Name: name}, Role: SliderRole, Rect: r, Value: label, Level: value, Low: low, High: high})
	value += c.nudge(touch)
	c.Box(r, Corner, c.Theme.Panel, c.Theme.Edge)
	c.FocusRing(touch, r, Corner)
	side := min(c.Row, max(r.W/3.5, c.Tool*OneIf(c.Compact)))
	less := Spot{ID: ID{name, 1}, Rect: r.CutLeft(side), Label: c.T("{name}: less", i18n.Text("name", title)), Disabled: value <= low}
	more := Spot{ID: ID{name, 2}, Rect: r.CutRight(side), Label: c.T("{name}: more", i18n.Text("name", title)), Disabled: value >= high}
	c.TextCentred(r, label, Body, c.Theme.Text)
	value -= c.stepButton(touch, less, sprite.IconMinus)
	value += c.stepButton(touch, more, sprite.IconPlus)
	return min(max(value, low), high)
}

// stepButton returns 1 if it was clicked.
func (c *Context) stepButton(touch Touch, s Spot, icon sprite.Icon) int {
	s.Role = ButtonRole
	r, enabled := s.Rect, !s.Disabled
	pointed, ink := touch.Hovered && enabled && r.Contains(c.Pointer), c.Theme.Text
	if pointed {
		c.Fill(r.Inset(3, 3), Corner-3, c.Theme.Raised)
	}
	if !enabled {
		ink = c.Theme.Muted.Fade(0.4)
	}
	c.Icon(icon, r.Centre(), 14, ink)
	return int(OneIf(c.Part(s) && enabled || pointed && touch.Clicked))
}

// switchWidth is that of a Toggle's switch.
const switchWidth = 44

// ToggleHeight returns the height that a Toggle needs in a width.
func (c *Context) ToggleHeight(label string, width float32) float32 {
	return c.RowFor(label, width-switchWidth-Gap)
}

// Toggle lays out a label with a switch at its right, and returns whether that is now on.
func (c *Context) Toggle(name string, r scene.Rect, label string, on bool) bool {
	touch := c.Control(Spot{ID: ID{Name: name}, Role: SwitchRole, Rect: r, Label: label, On: on})
	if c.activated(touch) {
		on = !on
	}
	lit := c.Ease(ID{name, 1}, on)
	track := scene.Around(r.CutRight(switchWidth).Centre(), switchWidth, 24)
	r.CutRight(Gap)
	c.Text(r, label, Body, c.Theme.Text)
	c.Fill(track, 12, c.Theme.Edge.Mix(c.Theme.Primary, lit))
	knob := c.Theme.Muted.Mix(c.Theme.Text, OneIf(touch.Hovered)).Mix(c.Theme.OnPrimary, lit)
	c.Disc(scene.Vec2{Lerp(track.X+12, track.Right()-12, lit), track.Y + 12}, 8.5, knob)
	c.FocusRing(touch, track, 12)
	return on
}

// Slider lays out a bar for a value from 0 to high, which the arrows move by step, and returns the value.
func (c *Context) Slider(name string, r scene.Rect, value, high, step int) int {
	touch := c.Control(Spot{ID: ID{Name: name}, Role: SliderRole, Rect: r, Level: value, High: high})
	track := scene.Around(r.Centre(), r.W-2*Corner, 6)
	value += c.nudge(touch) * step
	if c.Slides(touch) || touch.Clicked && c.Event.Kind == ButtonUp {
		value = int(Clamp((c.Pointer[0]-track.X)/track.W)*float32(high) + 0.5)
	}
	value = min(max(value, 0), high)
	share := float32(value) / float32(max(high, 1))
	c.Bar(track, share, c.Theme.Primary)
	c.Disc(scene.Vec2{track.X + track.W*share, track.Y + 3}, 8+OneIf(touch.Hovered), c.Theme.Text)
	c.FocusRing(touch, r, Corner)
	return value
}
