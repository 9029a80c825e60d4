package ui

import (
	"math"
	"strings"

	"tetrad/cmd/tetrad/internal/atlas"
	"tetrad/render/scene"
)

const ellipsis = "…"

// Line is a line of text on the screen.
type Line struct {
	Text string
	Rect scene.Rect
	// Cut says that it did not fit.
	Cut bool
}

// Lines returns the text of the last pass, so that a screen can be read without its pixels.
func (c *Context) Lines() []Line { return c.lines }

// Text writes one line at the left of a rectangle, centred in its height. What
// does not fit ends in an ellipsis. It returns the width written.
func (c *Context) Text(r scene.Rect, text string, style Style, colour scene.Colour) float32 {
	return c.line(r, text, style, colour, 0)
}

// TextCentred is Text in the middle of the rectangle.
func (c *Context) TextCentred(r scene.Rect, text string, style Style, colour scene.Colour) float32 {
	return c.line(r, text, style, colour, 0.5)
}

// TextRight is Text at the right of the rectangle.
func (c *Context) TextRight(r scene.Rect, text string, style Style, colour scene.Colour) float32 {
	return c.line(r, text, style, colour, 1)
}

// Paragraph writes text from the top of a rectangle, wrapped to its width, and
// returns the height used. If it runs out of height, the last line is cut short.
func (c *Context) Paragraph(r scene.Rect, text string, style Style, colour scene.Colour) float32 {
	top := r.Y
	for text != "" {
		line, rest := c.wrap(text, style, r.W)
		if r.H < 2*style.Line() {
			line, rest = text, ""
		}
		c.Text(r.CutTop(style.Line()), line, style, colour)
		text = rest
	}
	return r.Y - top
}

// ParagraphHeight returns the height that Paragraph needs.
func (c *Context) ParagraphHeight(text string, style Style, width float32) (height float32) {
	for ; text != ""; height += style.Line() {
		_, text = c.wrap(text, style, width)
	}
	return height
}

// Width measures a line of text.
func (c *Context) Width(text string, style Style) float32 {
	_, width := c.fit(text, style, math.MaxFloat32)
	return width
}

// Largest returns the first of some styles in which text fits a width, or else the last.
func (c *Context) Largest(text string, width float32, styles ...Style) Style {
	for _, style := range styles {
		if c.Width(text, style) <= width {
			return style
		}
	}
	return styles[len(styles)-1]
}

func (c *Context) font(style Style) atlas.Font {
	// Quarter pixels keep the number of sizes small while a window is resized.
	return atlas.Font{Weight: style.Weight, Size: float32(int(style.Size*c.Scene.Scale*4+0.5)) / 4}
}

// fit returns the longest start of text within a width, and how wide that is.
func (c *Context) fit(text string, style Style, limit float32) (start string, width float32) {
	font := c.font(style)
	for i, letter := range text {
		next := width + c.glyphs.Letter(font, letter, 0).Advance/c.Scene.Scale
		if next > limit+0.5 {
			return text[:i], width
		}
		width = next
	}
	return text, width
}

func (c *Context) wrap(text string, style Style, width float32) (line, rest string) {
	line, _ = c.fit(text, style, max(width, 2*style.Size))
	if before, _, found := strings.Cut(line, "\n"); found {
		return before, text[len(before)+1:]
	}
	if len(line) < len(text) {
		if space := strings.LastIndexByte(text[:len(line)+1], ' '); space > 0 {
			return text[:space], text[space+1:]
		}
	}
	return line, text[len(line):]
}

func (c *Context) line(r scene.Rect, text string, style Style, colour scene.Colour, align float32) float32 {
	shown, width := c.fit(text, style, r.W)
	tail := ""
	if len(shown) < len(text) {
		tail = ellipsis
		shown, width = c.fit(text, style, r.W-c.Width(tail, style))
		width += c.Width(tail, style)
	}
	if text == "" || r.Bottom() < c.clip.Y || r.Y > c.clip.Bottom() {
		return width
	}
	box := scene.Rect{X: r.X + (r.W-width)*align, Y: r.Centre()[1] - style.Size/2, W: width, H: style.Size}
	c.lines = append(c.lines, Line{text, box, tail != ""})
	font, scale := c.font(style), c.Scene.Scale
	pen := c.whole(box.X) * scale
	baseline := c.whole(r.Centre()[1] + font.CapHeight()/scale/2)
	for _, part := range [...]string{shown, tail} {
		for _, letter := range part {
			steps := int(max(pen, 0)*atlas.Phases + 0.5)
			glyph := c.glyphs.Letter(font, letter, steps%atlas.Phases)
			c.stamp(glyph, float32(steps/atlas.Phases)/scale, baseline, colour)
			pen += glyph.Advance
		}
	}
	return width
}
