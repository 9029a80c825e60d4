package widget

import "tetrad/render/scene"

// Scroller is the place of a scrolled list.
type Scroller struct{ offset, target float32 }

// Reveal scrolls as little as will show the content from top to bottom in an area of a height.
func (s *Scroller) Reveal(top, bottom, height float32) {
	s.target = min(max(s.target, bottom-height), top)
}

// scrollStep is how far one notch of the wheel goes.
const scrollStep = 72

// Scroll lays out content of a height in an area, with a bar to the right of the
// area if it is too tall. The list follows the keyboard's focus.
func (c *Context) Scroll(name string, area scene.Rect, s *Scroller, height float32, layout func(content scene.Rect)) {
	overflow := max(height-area.H, 0)
	if c.Event.Kind == Scrolled && area.Contains(c.Pointer) {
		s.target -= c.Event.Wheel * scrollStep
		c.consume()
	}
	outer, firstSpot := c.clip, len(c.spots)
	c.clip = area.Inset(-Gap/2, -Gap/2).Intersect(outer) // with room for a focus ring
	layout(scene.Rect{X: area.X, Y: area.Y - c.whole(s.offset), W: area.W, H: height})
	c.clip = outer

	for _, spot := range c.spots[firstSpot:] {
		if spot.ID == c.focus && c.revealing {
			top := spot.Rect.Y - area.Y + s.offset
			s.Reveal(top, top+spot.Rect.H, area.H)
			c.revealing = false
		}
	}
	if overflow > 0 {
		c.scrollBar(name, area, s, height)
	}
	s.target = min(max(s.target, 0), overflow)
	c.Glide(&s.offset, s.target, 0.5)
}

func (c *Context) scrollBar(name string, area scene.Rect, s *Scroller, height float32) {
	track := scene.Rect{X: area.Right() + 5, Y: area.Y, W: 5, H: area.H}
	thumb := track
	thumb.H = max(area.H*area.H/height, min(32, area.H/2))
	touch := c.Sense(ID{name, -1}, track.Inset(-4, 0))
	switch {
	case touch.Held && c.pointerPixel != nowhere:
		s.target = (c.Pointer[1] - track.Y - thumb.H/2) / (track.H - thumb.H) * (height - area.H)
	case c.Pressed(PageDown):
		s.target += area.H * 0.9
	case c.Pressed(PageUp):
		s.target -= area.H * 0.9
	}
	thumb.Y += (track.H - thumb.H) * Clamp(s.offset/(height-area.H))
	c.Fill(thumb, 2.5, c.Theme.Muted.Fade(0.45+0.4*OneIf(touch.Hovered || touch.Held)))
}

// Visible reports whether any of a rectangle shows in the list that it is in.
func (c *Context) Visible(r scene.Rect) bool { return r.Intersect(c.clip).H > 0 }

// Pointing reports whether the pointer is on a part of a rectangle that shows.
func (c *Context) Pointing(r scene.Rect) bool { return r.Intersect(c.clip).Contains(c.Pointer) }
