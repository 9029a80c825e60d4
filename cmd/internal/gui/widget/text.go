package widget

import (
	"math"
	"slices"

	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/text"
	"tetrad/render/scene"
)

const (
	ellipsis = "…"
	// In a wide layout, text that is too long shrinks to this share of its size, but never below smallestText.
	mostShrunk   = 0.78
	smallestText = 11
	// leading is the distance between the lines of a label that wraps, in ems.
	leading = 1.15
	// slack forgives rounding when text is measured against its room.
	slack = 0.5
)

// Line is a line of text on the screen.
type Line struct {
	Text string
	Rect scene.Rect
	// Size is that of its type, in screen units.
	Size float32
	// Cut says that it did not fit.
	Cut bool
	// Typed says that it is the content of a Field.
	Typed bool

	// whole is the text of the paragraph that it begins, and area that paragraph's place.
	whole string
	area  scene.Rect
	// onSpot says that it lies on the spot laid out last, and names that it is part of that one's name.
	onSpot, names bool
	// A silent line is not read out, and an unseen one is scrolled out of sight or covered.
	heading, silent, unseen bool
}

// Lines returns the text of the last pass, so that a screen can be read without its pixels.
func (c *Context) Lines() []Line {
	return slices.DeleteFunc(slices.Clone(c.lines), func(line Line) bool { return line.unseen })
}

// Cover says that something now lies over an area, so that the text there can no longer be seen.
func (c *Context) Cover(area scene.Rect) {
	for i := range c.lines {
		shared := c.lines[i].Rect.Intersect(area)
		c.lines[i].unseen = c.lines[i].unseen || shared.W > 0 && shared.H > 0
	}
}

// Heading is Text for the title of a screen or of a part of one.
func (c *Context) Heading(r scene.Rect, text string, style Style, colour scene.Colour) float32 {
	width := c.Text(r, text, style, colour)
	if text != "" {
		c.lines[len(c.lines)-1].heading = true
	}
	return width
}

// Silent lays out text that is not read out, because it only repeats what is told in another way.
func (c *Context) Silent(layout func()) {
	first := len(c.lines)
	layout()
	for i := first; i < len(c.lines); i++ {
		c.lines[i].silent = true
	}
}

// Text writes a line at the left of a rectangle, centred in its height, and returns the width written.
// Text that is too long shrinks a little unless the layout is compact, or else wraps if there is room, or else ends in an ellipsis.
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

// Width measures a line of text.
func (c *Context) Width(text string, style Style) float32 {
	return c.shape(text, style).Width * c.em(style)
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

// CanDraw reports whether some font has each letter of a text. It is also true while fonts are being looked for.
func (c *Context) CanDraw(text string) bool { return !c.shape(text, Body).Incomplete }

func (c *Context) shape(text string, style Style) *text.Text {
	return c.Typesetter.Shape(style.Weight, text)
}

// pixels returns a style's size on the display. Quarter pixels keep the number of sizes small while a window is resized.
func (c *Context) pixels(style Style) float32 {
	return max(float32(int(style.Size*c.Scene.Scale*4+0.5)), 1) / 4
}

// em returns the size at which a style is really drawn, in screen units.
func (c *Context) em(style Style) float32 { return c.pixels(style) / c.Scene.Scale }

func halfSteps(size float32) float32 { return float32(int(size*2)) / 2 }

// smaller returns the next smaller size to which a style may shrink, if there is one.
func (c *Context) smaller(s, original Style) (Style, bool) {
	s.Size -= 0.5
	return s, !c.Compact && s.Size >= max(halfSteps(original.Size*mostShrunk), smallestText)
}

func (c *Context) line(r scene.Rect, text string, style Style, colour scene.Colour, align float32) float32 {
	if text == "" {
		return 0
	}
	shaped := c.shape(text, style)
	for size, ok := style, true; ok; size, ok = c.smaller(size, style) {
		if width := shaped.Width * c.em(size); width <= r.W+slack {
			box := aligned(r, width, size.Size, align)
			if c.record(r, Line{Text: text, Rect: box, Size: size.Size}) {
				c.write(shaped, box.X, r.Centre()[1], size, colour)
			}
			return width
		}
	}
	if width, ok := c.wrapped(r, text, style, colour, align); ok {
		return width
	}
	return c.cutLine(r, text, style, colour, align)
}

// TextHeight returns the height at which Text has room to wrap in a width.
func (c *Context) TextHeight(text string, style Style, width float32) float32 {
	count, _, _ := c.measureWrapped(text, style, width)
	return float32(count)*style.Size*leading + OneIf(count > 0)*Gap/2
}

// measureWrapped returns the number of lines that text takes in a width, the widest of them, and whether all break between words.
func (c *Context) measureWrapped(text string, style Style, width float32) (count int, widest float32, clean bool) {
	clean = true
	for at := 0; at < len(text); count++ {
		line, next, between := c.wrap(text, at, style, width)
		at, widest, clean = next, max(widest, c.Width(line, style)), clean && (between || next == len(text))
	}
	return count, widest, clean
}

// wrapped writes text on close lines, if it can be broken so that they fit.
// It breaks within a word only where large text leaves no room for one.
func (c *Context) wrapped(r scene.Rect, text string, style Style, colour scene.Colour, align float32) (width float32, ok bool) {
	for size, more := style, true; more; size, more = c.smaller(size, style) {
		count, widest, clean := c.measureWrapped(text, size, r.W)
		pitch := size.Size * leading
		if !clean && c.Magnify <= 1 || widest > r.W+slack || float32(count)*pitch > r.H-Gap/2+slack {
			continue
		}
		above := float32(count-1) * pitch
		if c.record(r, Line{Text: text, Rect: aligned(r, widest, above+size.Size, align), Size: size.Size}) {
			for at, y := 0, r.Centre()[1]-above/2; at < len(text); y += pitch {
				var line string
				line, at, _ = c.wrap(text, at, size, r.W)
				c.write(c.shape(line, size), aligned(r, c.Width(line, size), 0, align).X, y, size, colour)
			}
		}
		return widest, true
	}
	return 0, false
}

// cutLine writes as much of the start of a text as fits, and an ellipsis.
func (c *Context) cutLine(r scene.Rect, text string, style Style, colour scene.Colour, align float32) float32 {
	whole, em := c.shape(text, style), c.em(style)
	right := c.shape(ellipsis, style)
	left := c.shape(text[:whole.Stops[whole.Reach(0, r.W/em-right.Width)].Offset], style)
	if whole.RightToLeft {
		left, right = right, left
	}
	box := aligned(r, (left.Width+right.Width)*em, style.Size, align)
	if c.record(r, Line{Text: text, Rect: box, Size: style.Size, Cut: true}) {
		c.write(left, box.X, r.Centre()[1], style, colour)
		c.write(right, box.X+left.Width*em, r.Centre()[1], style, colour)
	}
	return box.W
}

func aligned(room scene.Rect, width, height, align float32) scene.Rect {
	return scene.Rect{X: room.X + (room.W-width)*align, Y: room.Centre()[1] - height/2, W: width, H: height}
}

// record notes a line, and reports whether its room is in sight.
func (c *Context) record(room scene.Rect, line Line) bool {
	line.unseen = room.Bottom() < c.clip.Y || room.Y > c.clip.Bottom()
	if last := len(c.spots) - 1; last >= 0 && c.spots[last].Rect.Contains(line.Rect.Centre()) {
		line.onSpot, line.names = true, c.spots[last].Label == ""
	}
	// Only the part that shows can lie over other text.
	top, bottom := min(max(line.Rect.Y, c.clip.Y), c.clip.Bottom()), min(line.Rect.Bottom(), c.clip.Bottom())
	if c.scrolling > 0 {
		line.Rect.Y, line.Rect.H = top, max(bottom-top, 0)
	}
	line.whole, line.area = line.Text, line.Rect
	c.lines = append(c.lines, line)
	return !line.unseen
}

// write paints shaped text from a left edge, with its capitals centred on a height.
func (c *Context) write(shaped *text.Text, left, middle float32, style Style, colour scene.Colour) {
	size, scale := c.pixels(style), c.Scene.Scale
	pen, baseline := c.whole(left)*scale, c.whole(middle+text.CapHeight*size/scale/2)
	for _, letter := range shaped.Letters {
		x := float64(pen + letter.X*size)
		if letter.Square {
			x = math.Round(x)
		}
		if x < float64(-size*text.LongestWord) {
			continue // a field has scrolled it out of the window
		}
		pixel := math.Floor(x + 0.5/sprite.Phases)
		glyph := c.glyphs.Letter(c.Typesetter, letter, size, min(int((x-pixel)*sprite.Phases+0.5), sprite.Phases-1))
		c.stamp(glyph, float32(pixel)/scale, baseline+c.whole(letter.Y*size/scale), colour)
	}
}
