package widget

import (
	"cmp"

	"tetrad/render/scene"
)

// Take cuts a strip of a height from the top of a column, and the Gap under it.
func Take(column *scene.Rect, height float32) scene.Rect {
	strip := column.CutTop(height)
	column.CutTop(Gap)
	return strip
}

// Write takes a paragraph from the top of a column, unless it is empty.
func (c *Context) Write(column *scene.Rect, text string, style Style, colour scene.Colour) {
	if text != "" {
		c.Paragraph(Take(column, c.ParagraphHeight(text, style, column.W)), text, style, colour)
	}
}

// RowFor returns the height of a control whose label has a width to wrap in.
func (c *Context) RowFor(label string, width float32) float32 {
	return max(c.Row, c.TextHeight(label, Strong, width)+Gap)
}

// Buttons takes buttons from the top of a column, as many side by side as fit, and returns the Name of one that was pressed.
// A button with no Name is left out.
func (c *Context) Buttons(column *scene.Rect, buttons ...Button) (pressed string) {
	for len(buttons) > 0 {
		count, shown, spare, height := c.buttonRow(column.W, buttons)
		if shown > 0 {
			pressed = cmp.Or(c.fillRow(Take(column, height), buttons[:count], shown, spare), pressed)
		}
		buttons = buttons[count:]
	}
	return pressed
}

// ButtonsHeight returns the height that Buttons needs, without the last Gap.
func (c *Context) ButtonsHeight(width float32, buttons ...Button) (total float32) {
	for len(buttons) > 0 {
		count, shown, _, height := c.buttonRow(width, buttons)
		total, buttons = total+OneIf(shown > 0)*(height+Gap), buttons[count:]
	}
	return max(total-Gap, 0)
}

// buttonRow returns how many buttons go into the first row, how many of those are shown, the width that they leave, and their height.
func (c *Context) buttonRow(width float32, buttons []Button) (count, shown int, spare, height float32) {
	spare, height = width+Gap, c.Row
	for _, b := range buttons {
		if b.Name != "" {
			needs := c.leastWidth(b) + Gap
			if shown > 0 && needs > spare {
				break
			}
			if shown, spare = shown+1, spare-needs; spare < 0 {
				height = c.RowFor(b.Label, width-Gap)
			}
		}
		count++
	}
	return count, shown, spare, height
}

// fillRow makes labelled buttons equally wide if all fit so, and otherwise shares the spare width among them.
// Icons stay square, unless they are alone.
func (c *Context) fillRow(row scene.Rect, buttons []Button, shown int, spare float32) (pressed string) {
	var labelled, needed, widest float32
	for _, b := range buttons {
		if b.Name != "" && b.Icon == 0 {
			labelled, needed, widest = labelled+1, needed+c.leastWidth(b), max(widest, c.leastWidth(b))
		}
	}
	for _, b := range buttons {
		width := c.leastWidth(b)
		switch {
		case b.Name == "":
			continue
		case labelled == 0:
			width += spare / float32(shown)
		case b.Icon != 0:
		case widest*labelled <= needed+spare:
			width = (needed + spare) / labelled
		default:
			width += spare / labelled
		}
		if r := row.CutLeft(width); b.Icon != 0 && c.tooltip.Button(c, r, b) || b.Icon == 0 && c.Button(r, b) {
			pressed = b.Name
		}
		row.CutLeft(Gap)
	}
	return pressed
}

func (c *Context) leastWidth(b Button) float32 {
	if b.Icon != 0 {
		return c.Row
	}
	return max(c.Width(b.Label, Strong)+2*Gap, c.Row)
}
