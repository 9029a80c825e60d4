package home

import (
	"cmp"

	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/i18n"
	"tetrad/render/scene"
)

// suggestion is a step that Home offers. The zero suggestion is none.
type suggestion struct {
	name string
	// kind says what sort of thing it is, title which one, and detail how it stands.
	kind, title, detail i18n.Message
	// action labels its button. Without one it is Continue.
	action i18n.Phrase
	open   func()
	// calls says that a friend waits for the player.
	calls bool
	// decline, if not nil, is the way to be rid of it.
	decline func()
}

func (s *suggestion) buttons(c *widget.Context) (buttons [2]widget.Button) {
	// Until the files are read, a button that is not ready keeps the keyboard.
	buttons[0] = widget.Button{Name: cmp.Or(s.name, "reading"), Label: c.T(cmp.Or(s.action, "Continue")), Primary: true, Disabled: s.open == nil}
	if s.decline != nil {
		buttons[1] = widget.Button{Name: "not now", Label: c.T("Not now")}
	}
	return buttons
}

// divide returns the widths of a step's words and its buttons, and whether they stand side by side.
func (s *suggestion) divide(c *widget.Context, width float32) (words, buttons float32, beside bool) {
	const leastWords, leastButton, roomyHeight = 190, 104, 700
	for _, b := range s.buttons(c) {
		buttons = max(buttons, c.ButtonWidth(b), leastButton, width/4)
	}
	if s.decline != nil && !c.Compact {
		buttons = max(buttons, width*0.45)
	}
	if words = width - buttons - widget.Gap; words < leastWords || c.Tall && c.Bounds.H > roomyHeight {
		return width, width, false
	}
	return words, buttons, true
}

func (s *suggestion) titleStyle(c *widget.Context, width float32) widget.Style {
	if c.Compact {
		return widget.Heading
	}
	return c.Largest(c.Say(s.title), width, widget.Title, widget.Heading)
}

func (s *suggestion) wordsHeight(c *widget.Context, width float32) float32 {
	return c.TextHeight(c.Say(s.kind), widget.Caption, width) + c.TextHeight(c.Say(s.title), s.titleStyle(c, width), width) +
		c.TextHeight(c.Say(s.detail), widget.Caption, width)
}

// buttonsHeight is that of a step's buttons in a width.
func (s *suggestion) buttonsHeight(c *widget.Context, width float32) float32 {
	buttons := s.buttons(c)
	return c.ButtonsHeight(width, buttons[:]...)
}

func (h *home) nextHeight(c *widget.Context, width float32) float32 {
	const leastWords = 66
	pad := parts.Padding(c)
	words, buttons, beside := h.next.divide(c, width-2*pad)
	height := max(h.next.wordsHeight(c, words), leastWords)
	if beside {
		return max(height, h.next.buttonsHeight(c, buttons)) + 2*pad
	}
	return height + widget.Gap + h.next.buttonsHeight(c, buttons) + 2*pad
}

func (h *home) frameNext(c *widget.Context, r scene.Rect) {
	s := &h.next
	c.Box(r, widget.Corner+2, c.Theme.Panel, c.Theme.Edge.Mix(c.Theme.Accent, 0.45))
	r = r.Inset(parts.Padding(c), parts.Padding(c))
	words, width, beside := s.divide(c, r.W)
	height := s.buttonsHeight(c, width)
	var place scene.Rect
	if beside {
		place = scene.Around(r.CutRight(width).Centre(), width, height)
	} else {
		place = r.CutBottom(height)
		r.CutBottom(widget.Gap)
	}
	r.W = words
	r = scene.Around(r.Centre(), words, s.wordsHeight(c, words))
	parts.Line(c, &r, c.Say(s.kind), widget.Caption, c.Theme.Accent)
	parts.Line(c, &r, c.Say(s.title), s.titleStyle(c, words), c.Theme.Text)
	parts.Line(c, &r, c.Say(s.detail), widget.Caption, c.Theme.Muted)
	buttons := s.buttons(c)
	switch pressed := c.Buttons(&place, buttons[:]...); {
	case !parts.ClickSound(h.d, pressed != ""):
	case pressed == s.name:
		h.onceRead(func() { h.next.open() })
	default:
		s.decline()
	}
}

// frameWaiting takes a quiet line from a column for each match that is not the next step.
func (h *home) frameWaiting(c *widget.Context, column *scene.Rect) {
	for i := range h.waiting {
		h.frameLine(c, column, &h.waiting[i], i+1)
	}
}

func (h *home) frameLine(c *widget.Context, column *scene.Rect, s *suggestion, index int) {
	const arrow = 16
	pad := parts.Padding(c)
	text := c.T("{facts} · {fact}", i18n.Text("facts", c.Say(s.kind)), i18n.Text("fact", c.Say(s.title)))
	column.CutTop(widget.Gap)
	r := column.CutTop(c.RowFor(text, column.W-2*pad-arrow))
	if pressed, _ := c.Card(widget.ID{Name: s.name, Index: index}, r, false); parts.ClickSound(h.d, pressed) {
		s.open()
	}
	r = r.Inset(pad, 0)
	c.Icon(sprite.IconRight, r.CutRight(arrow).Centre(), 14, c.Theme.Muted)
	c.Text(r, text, widget.Body, c.Theme.Muted.Mix(c.Theme.Accent, widget.OneIf(s.calls)))
}
