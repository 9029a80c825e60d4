package widget

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"tetrad/cmd/internal/gui/text"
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
	touch := c.Control(Spot{ID: id, Role: FieldRole, Rect: r, Label: cmp.Or(c.nextLabel, f.Placeholder), Value: f.Text})
	if c.Event.Kind == Edited && c.Event.Target == id {
		f.Text, f.caret = "", 0
		f.insert(strings.Map(dropDirectionMarks, c.Event.Text))
	}
	switch {
	case touch.Pressed && !c.byFinger, touch.Clicked && c.byFinger: // a phone raises its keyboard only as the finger lifts
		c.Focus(id)
		f.selected = false
	case touch.Focused && c.Event.Kind == ButtonDown && !touch.Pressed:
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
	first := len(c.lines)
	if f.editing {
		c.paintEditing(r, f)
	} else {
		c.Text(r, f.Text, Body, c.Theme.Text)
	}
	if len(c.lines) > first {
		c.lines[first].Typed = true
	}
}

// paintEditing scrolls long text so that the caret stays in view.
func (c *Context) paintEditing(r scene.Rect, f *Field) {
	outer := c.clip
	c.clip = r.Inset(-2, 0).Intersect(outer)
	shaped := c.shape(f.Text, Body)
	caret := shaped.Stops[shaped.StopAt(f.caret)].X * c.em(Body)
	line := scene.Rect{X: r.X - max(caret-r.W, 0), Y: r.Centre()[1] - 10, W: c.Width(f.Text, Body), H: 20}
	if f.selected {
		c.Fill(line, 3, c.Theme.Edge)
	}
	c.Text(line, f.Text, Body, c.Theme.Text)
	c.Fill(scene.Rect{X: line.X + caret, Y: line.Y, W: 1.5, H: line.H}, 0, c.Theme.Accent)
	c.clip = outer
}

func (c *Context) edit(f *Field) {
	if c.Event.Kind != KeyDown && c.Event.Kind != Typed && c.Event.Kind != Pasted {
		return
	}
	key, typed := c.Event.Key, c.Event.Text
	switch {
	case c.Event.Kind == Pasted:
		typed = strings.TrimSpace(strings.Map(dropDirectionMarks, typed))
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
	switch {
	case f.selected && (typed != "" || key == Backspace || key == Delete):
		f.Text, f.caret = "", 0
	case !f.moveOrErase(key, c.shape(f.Text, Body)) && typed == "":
		return
	}
	f.insert(typed)
	c.consume()
}

func (f *Field) insert(typed string) {
	room := max(f.Limit-utf8.RuneCountInString(f.Text), 0)
	runes := []rune(textfile.Printable(norm.NFC.String(typed[:min(len(typed), 4*utf8.UTFMax*room)])))
	added := string(runes[:min(len(runes), room)])
	f.Text, f.caret, f.selected = f.Text[:f.caret]+added+f.Text[f.caret:], f.caret+len(added), false
}

// dropDirectionMarks removes the invisible marks that come along when Arabic or Hebrew is copied.
func dropDirectionMarks(r rune) rune {
	if unicode.Is(unicode.Bidi_Control, r) {
		return -1
	}
	return r
}

// moveOrErase applies an editing key, and reports whether it was one. A letter and its accents count as one.
func (f *Field) moveOrErase(key Key, shaped *text.Text) bool {
	at := shaped.StopAt(f.caret)
	previous, next := shaped.Stops[max(at-1, 0)].Offset, shaped.Stops[min(at+1, len(shaped.Stops)-1)].Offset
	left, right := previous, next
	if shaped.RightToLeft {
		left, right = next, previous
	}
	switch key {
	case Backspace:
		f.Text, f.caret = f.Text[:previous]+f.Text[f.caret:], previous
	case Delete:
		f.Text = f.Text[:f.caret] + f.Text[next:]
	case Left:
		f.caret = left
	case Right:
		f.caret = right
	case Home:
		f.caret = 0
	case End:
		f.caret = len(f.Text)
	default:
		return false
	}
	return true
}
