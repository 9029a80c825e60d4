package widget

import (
	"strings"

	"tetrad/render/scene"
)

// Paragraph writes text from the top of a rectangle, wrapped to its width, and returns the height used.
// Text that is too long shrinks a little, unless the layout is compact; if that is not enough, its last line is cut short.
func (c *Context) Paragraph(r scene.Rect, text string, style Style, colour scene.Colour) float32 {
	room := max(r.H, style.Line()) + slack
	for size, ok := style, true; ok; size, ok = c.smaller(size, style) {
		if c.ParagraphHeight(text, size, r.W) <= room {
			style = size
			break
		}
	}
	top, first := r.Y, len(c.lines)
	for at := 0; at < len(text); {
		line, next, _ := c.wrap(text, at, style, r.W)
		if r.H+slack < 2*style.Line() {
			line, next = text[at:], len(text)
		}
		c.Text(r.CutTop(style.Line()), line, style, colour)
		at = next
	}
	for i := first; i < len(c.lines); i++ {
		line := &c.lines[i]
		line.whole, line.area, line.silent = text, scene.Rect{X: r.X, Y: top, W: r.W, H: r.Y - top}.Intersect(c.clip), i > first
	}
	return r.Y - top
}

// ParagraphHeight returns the height that Paragraph needs.
func (c *Context) ParagraphHeight(text string, style Style, width float32) (height float32) {
	for at := 0; at < len(text); height += style.Line() {
		_, at, _ = c.wrap(text, at, style, width)
	}
	return height
}

// wrap returns the line of a text that starts at an offset, and the offset of the next. It breaks where
// Unicode allows, such as after a space or between Chinese characters, and otherwise, not cleanly, within a word.
func (c *Context) wrap(text string, at int, style Style, width float32) (line string, next int, clean bool) {
	shaped := c.shape(text, style)
	from := shaped.StopAt(at)
	to := max(shaped.Reach(from, (width+slack)/c.em(style)), from+1)
	if end := shaped.Stops[to].Offset; end < len(text) && (text[end] == ' ' || text[end] == '\n') {
		to++ // it takes no room at the end of a line
	}
	end := shaped.Stops[to].Offset
	if before, _, found := strings.Cut(text[at:end], "\n"); found {
		return before, at + len(before) + 1, true
	}
	for i := to; i > from && !clean; i-- {
		if clean = shaped.Stops[i].Break; clean {
			end = shaped.Stops[i].Offset
		}
	}
	return strings.TrimRight(text[at:end], " "), end, clean
}
