package widget

import (
	"math"
	"time"

	"tetrad/render/scene"
)

const (
	// scrollStep is how far one notch of the wheel goes.
	scrollStep = 72
	// A flung list loses two thirds of its speed in coastTime, in seconds, and stops below leastSpeed, in units a second.
	coastTime, leastSpeed = 0.33, 20
	// flingTime is how far back a finger's speed is measured.
	flingTime = 80 * time.Millisecond
	// endless is the height of a column that is as long as what is cut from it.
	endless = 1e5
)

// Scroller is the place of a scrolled list.
type Scroller struct {
	offset, target float32
	// height is that of a Flow's content in the last pass.
	height float32
	// speed is the finger's while it drags, and then the list's own. The finger was at y, at the time moved.
	speed, y float32
	moved    time.Time
}

// Reveal scrolls as little as will show the content from top to bottom in an area of a height.
func (s *Scroller) Reveal(top, bottom, height float32) {
	s.target = min(max(s.target, bottom-height), top)
}

// Height returns that of a Flow's content, as it was last laid out.
func (s *Scroller) Height() float32 { return s.height }

// Flow is Scroll for content that is cut from the top of a column, and is as high as what was cut, less a closing Gap.
func (c *Context) Flow(name string, area scene.Rect, s *Scroller, layout func(column *scene.Rect)) {
	revealing, was := c.revealing, s.height
	c.Scroll(name, area, s, s.height, func(content scene.Rect) {
		column := c.column(content)
		layout(column)
		if height := max(column.Y-content.Y-Gap, 0); max(height-s.height, s.height-height) > slack/4 {
			s.height = height
			c.Animate()
		}
	})
	// The focus can be brought into view only once the height is known.
	c.revealing = c.revealing || revealing && s.height != was
}

// column returns an endless column that lasts for this pass. One on the stack would move to the heap in every frame.
func (c *Context) column(top scene.Rect) *scene.Rect {
	c.columns = append(c.columns, scene.Rect{X: top.X, Y: top.Y, W: top.W, H: endless})
	return &c.columns[len(c.columns)-1]
}

// Scroll lays out content of a height in an area, with a bar to the right of the
// area if it is too tall. The list follows the keyboard's focus, and a finger.
func (c *Context) Scroll(name string, area scene.Rect, s *Scroller, height float32, layout func(content scene.Rect)) {
	overflow := max(height-area.H, 0)
	id := ID{name, -2}
	if c.Event.Kind == ButtonDown && c.byFinger && !c.inert && c.Pointing(area) {
		if max(s.speed, -s.speed) > 10*leastSpeed {
			c.grab(id, s) // a touch that stops a list presses nothing in it
		}
		s.speed = 0
	}
	outer, firstSpot := c.clip, len(c.spots)
	c.clip = area.Inset(-Gap/2, -Gap/2).Intersect(outer) // with room for a focus ring
	c.scrolling++
	layout(scene.Rect{X: area.X, Y: area.Y - c.whole(s.offset), W: area.W, H: height})
	c.scrolling--
	c.clip = outer

	for _, spot := range c.spots[firstSpot:] {
		if spot.ID == c.focus && c.revealing {
			top := spot.Rect.Y - area.Y + s.offset
			s.Reveal(top, top+spot.Rect.H, area.H)
			c.revealing = overflow == 0 && c.scrolling > 0
		}
	}
	if overflow > 0 {
		c.scrollBar(name, area, s, height)
		c.followFinger(id, area, s)
	}
	if within := min(max(s.target, 0), overflow); within != s.target {
		s.target, s.speed = within, 0
	}
	if c.held == id || s.speed != 0 {
		s.offset = s.target
	}
	c.Glide(&s.offset, s.target, 0.5)
}

func (c *Context) grab(id ID, s *Scroller) {
	c.held, c.heldButton, s.y, s.moved = id, LeftButton, c.Pointer[1], c.Now
}

// followFinger takes over a press that moves up or down, unless that is on a board, and lets the list coast afterwards.
func (c *Context) followFinger(id ID, area scene.Rect, s *Scroller) {
	strayed := c.strayed()
	across, along := max(strayed[0], -strayed[0]), max(strayed[1], -strayed[1])
	switch moved := c.Event.Kind == PointerMoved && c.byFinger && len(c.fingers.down) > 0; {
	case c.held == id && moved:
		step, took := s.y-c.Pointer[1], max(c.Now.Sub(s.moved), frameTime/2)
		s.speed = Lerp(s.speed, step/float32(took.Seconds()), Clamp(2*float32(took)/float32(flingTime)))
		s.target, s.y, s.moved = s.target+step, c.Pointer[1], c.Now
	case c.held == id:
		if c.Now.Sub(s.moved) > flingTime {
			s.speed = 0
		}
	case moved && !c.dragging && along > FingerWobble && along > across && area.Intersect(c.clip).Contains(c.Pointer.Sub(strayed)):
		c.grab(id, s)
		c.dragging = true
	case max(s.speed, -s.speed) < leastSpeed:
		s.speed = 0
	default:
		s.target += s.speed * c.Passed
		s.speed *= float32(math.Exp(float64(-c.Passed / coastTime)))
		c.Animate()
	}
}

func (c *Context) scrollBar(name string, area scene.Rect, s *Scroller, height float32) {
	track := scene.Rect{X: area.Right() + 5, Y: area.Y, W: 5, H: area.H}
	if c.Compact {
		track.X, track.W = area.Right()+2, 3
	}
	thumb := track
	thumb.H = max(area.H*area.H/height, min(32, area.H/2))
	var touch Touch
	if !c.byFinger {
		touch = c.Sense(ID{name, -1}, track.Inset(-4, 0))
	}
	switch {
	case touch.Held && c.pointerPixel != nowhere:
		s.target = (c.Pointer[1] - track.Y - thumb.H/2) / (track.H - thumb.H) * (height - area.H)
	case c.Event.Kind == Scrolled && c.Pointing(area):
		s.target -= c.Event.Wheel * scrollStep
		c.consume()
	case c.Pressed(PageDown):
		s.target += area.H * 0.9
	case c.Pressed(PageUp):
		s.target -= area.H * 0.9
	}
	thumb.Y += (track.H - thumb.H) * Clamp(s.offset/(height-area.H))
	c.Fill(thumb, track.W/2, c.Theme.Muted.Fade(0.45+0.4*OneIf(touch.Hovered || touch.Held)))
}

// Visible reports whether any of a rectangle shows in the list that it is in.
func (c *Context) Visible(r scene.Rect) bool { return r.Intersect(c.clip).H > 0 }

// Pointing reports whether the pointer is on a part of a rectangle that shows.
func (c *Context) Pointing(r scene.Rect) bool { return r.Intersect(c.clip).Contains(c.Pointer) }
