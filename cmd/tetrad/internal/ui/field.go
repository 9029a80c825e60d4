package ui

import (
	"slices"

	"tetrad/lattice/textfile"
	"tetrad/render/scene"
)

// Field is a line of text that the player edits. Taking the focus selects all of it.
type Field struct {
	Text        string
	Placeholder string
	// Limit is the most letters that it takes.
	Limit int

	caret             int // in bytes
	selected, editing bool
}

// Field lays out a text field and reports whether its text changed. While it has
// the focus it takes every key that types, so lay it out before any letter shortcut.
func (c *Context) Field(name string, r scene.Rect, f *Field) bool {
	id, before := ID{Name: name}, f.Text
	touch := c.Widget(id, r)
	switch {
	case touch.Pressed:
		c.Focus(id)
		f.selected = false
	case touch.Focused && c.Event.Kind == ButtonDown:
		c.Focus(ID{})
	}
	if touch.Focused && !f.editing {
		f.caret, f.selected = len(f.Text), true
	}
	f.editing, f.caret = touch.Focused, min(f.caret, len(f.Text))
	edge := c.Theme.Edge.Mix(c.Theme.Muted, OneIf(touch.Hovered)/2)
	if f.editing {
		edge = c.Theme.Accent
		c.edit(f)
	}
	c.Box(r, Corner, c.Theme.Panel, edge)
	c.paintField(r.Inset(Pad-4, 0), f)
	return f.Text != before
}

func (c *Context) paintField(r scene.Rect, f *Field) {
	if f.Text == "" {
		c.Text(r, f.Placeholder, Body, c.Theme.Muted)
	}
	if !f.editing {
		c.Text(r, f.Text, Body, c.Theme.Text)
		return
	}
	// Long text scrolls so that the caret stays in view.
	outer := c.clip
	c.clip = r.Inset(-2, 0).Intersect(outer)
	caret := c.Width(f.Text[:f.caret], Body)
	line := scene.Rect{X: r.X - max(caret-r.W, 0), Y: r.Centre()[1] - 10, W: c.Width(f.Text, Body), H: 20}
	if f.selected {
		c.Fill(line, 3, c.Theme.Edge)
	}
	c.Text(line, f.Text, Body, c.Theme.Text)
	c.Fill(scene.Rect{X: line.X + caret, Y: line.Y, W: 1.5, H: line.H}, 0, c.Theme.Accent)
	c.clip = outer
}

func (c *Context) edit(f *Field) {
	if c.Event.Kind != KeyDown && c.Event.Kind != Typed {
		return
	}
	before, after := []rune(f.Text[:f.caret]), []rune(f.Text[f.caret:])
	key, typed := c.Event.Key, c.Event.Text
	switch {
	case key == Ctrl|'V' && c.Clipboard != nil:
		typed = c.Clipboard.Text()
	case key == Ctrl|'A':
		f.selected = true
		c.consume()
		return
	case key == Enter:
		c.Event.Key = Tab
		return
	case key&^Shift < Escape && c.Event.Kind == KeyDown:
		c.consume() // its letter follows as a Typed event
		return
	}
	if f.selected && (typed != "" || key == Backspace || key == Delete) {
		before, after = nil, nil
	}
	before, after, handled := moveOrErase(key, before, after)
	if !handled && typed == "" {
		return
	}
	room := max(f.Limit-len(before)-len(after), 0)
	added := []rune(textfile.Printable(typed[:min(len(typed), 4*room)]))
	before = append(before, added[:min(len(added), room)]...)
	f.Text, f.caret, f.selected = string(before)+string(after), len(string(before)), false
	c.consume()
}

// moveOrErase applies an editing key to the letters on each side of the caret.
func moveOrErase(key Key, before, after []rune) (newBefore, newAfter []rune, handled bool) {
	all, caret := slices.Concat(before, after), len(before)
	switch key {
	case Backspace:
		return before[:max(caret-1, 0)], after, true
	case Delete:
		return before, after[min(1, len(after)):], true
	case Left:
		caret = max(caret-1, 0)
	case Right:
		caret = min(caret+1, len(all))
	case Home:
		caret = 0
	case End:
		caret = len(all)
	default:
		return before, after, false
	}
	return all[:caret:caret], all[caret:], true
}
