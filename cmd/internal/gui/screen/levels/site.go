package levels

import (
	"slices"

	"tetrad/cmd/internal/gui/place"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/cmd/internal/play/challenge"
	"tetrad/render/scene"
)

// site is the place on show, and how it is seen.
type site struct {
	place   *place.Place
	picture place.Picture
	orbit   view.Orbit
	drag    view.Drag
	camera  scene.Camera
	// stops are where the levels stand, and room the side of the squares that fit around them, in cubes.
	stops []scene.Vec3
	room  float32
	// followed is the stop that has the keyboard. A camera that cannot show them all glides its middle there.
	followed int
	middle   scene.Vec3
	// age is how long it has been on show, and overview how far such a camera has drawn back to show it whole.
	age, overview float32
	// buttons are those of the stops, in this pass. One for which there is no room is empty.
	buttons []scene.Rect
}

// firstLookTime is how long a place is first shown whole, in seconds.
const firstLookTime = 1.2

// leastStop is the least side of a stop that a mouse is to press.
const leastStop = 25

// The colours of the stops are the same in every theme, as the land is.
var (
	lockedColour   = scene.RGB(0x3b4368)
	hardColour     = scene.RGB(0xb8204f)
	flawlessColour = scene.RGB(0x0b7a4b)
)

func (j *journey) stopOf(level *challenge.Level) scene.Vec3 {
	return j.site.stops[level.Number-j.here().Levels[0].Number]
}

func (s *site) onScreen(point scene.Vec3) scene.Vec2 {
	at, _ := s.camera.Project(point)
	return at
}

// frameSite draws the place, which can be turned, and its levels.
func (j *journey) frameSite(c *widget.Context, area scene.Rect) {
	s := &j.site
	touch := c.Sense(widget.ID{Name: "place"}, area)
	s.drag.Track(c, touch)
	s.orbit.Steer(c, touch, s.drag, area)
	side := j.aim(c, area)
	s.picture.Draw(c, s.camera, area.Inset(-c.Rim, -c.Bounds.H*widget.OneIf(!c.Compact)))
	if j.hasOwn {
		area.CutBottom(c.Row)
	}
	s.layButtons(area, side)
	for i := range j.here().Levels {
		if level, at := &j.here().Levels[i], s.onScreen(s.stops[i]); s.buttons[i].W > 0 {
			j.frameStop(c, level, s.buttons[i])
		} else if area.Contains(at) {
			fill, _ := j.coloursOf(c, level)
			c.Box(scene.Around(at, 12, 12), 6, fill, widget.Black)
		}
	}
	j.drawFriends(c, area)
	j.drawArrival(c, side)
}

// aim sets the camera, and returns the side of a stop. Where the whole place leaves the stops too small, it comes closer, and follows the player.
func (j *journey) aim(c *widget.Context, area scene.Rect) (side float32) {
	const slack = 1.01
	s := &j.site
	framing := s.picture.Show(c, s.place, j.growth())
	whole := framing.Camera(place.Home, 0, area)
	room := s.room * whole.Zoom
	if side = min(max(room/slack, leastStop), widget.FingerSize); c.Compact {
		side = c.Row
	}
	closer := max(side*slack/room, 1)
	c.Glide(&s.overview, widget.OneIf(closer > 1 && (c.Advance(&s.age, firstLookTime) || j.arrival.wantsOverview())), 0.002)
	closer = widget.Lerp(closer, 1, s.overview)
	for axis, at := range s.stops[s.followed] {
		c.Glide(&s.middle[axis], at, 0.01)
	}
	s.camera = s.orbit.Camera(c, framing.Hull, area)
	s.camera.Target, s.camera.Yaw = framing.Centre, s.camera.Yaw+j.arrival.spin(c)
	// The player's own pan is set aside, or following would undo it.
	offset := whole.Centre.Sub(area.Centre()).Mul(s.camera.Zoom / whole.Zoom)
	pan := s.camera.Centre.Sub(area.Centre()).Sub(offset)
	s.camera.Centre, s.camera.Zoom = area.Centre().Add(offset.Mul(closer)), s.camera.Zoom*closer
	if closer > 1 {
		s.follow(framing, area)
	}
	s.camera.Centre = s.camera.Centre.Add(pan)
	return side
}

// follow brings the followed stop into an area, to one side so that more of the place shows, and no more sky than it must.
func (s *site) follow(framing place.Framing, area scene.Rect) {
	at, half := s.onScreen(s.middle), scene.Vec2{area.W, area.H}.Mul(0.5)
	inward, away := s.onScreen(framing.Centre).Sub(at), area.Centre().Sub(at)
	inward[1] = -half[1] // What is built stands behind the path.
	for axis := range at {
		aside, spare := 0.3*half[axis], max(framing.Size[axis]*s.camera.Zoom/2-half[axis], 0)
		s.camera.Centre[axis] += min(max(away[axis]-min(max(inward[axis], -aside), aside), -spare), spare)
	}
}

// layButtons gives a button to each stop that has room for one, the nearest to the followed one first.
// In an overview they would hide the place.
func (s *site) layButtons(area scene.Rect, side float32) {
	s.buttons = slices.Grow(s.buttons[:0], len(s.stops))[:len(s.stops)]
	clear(s.buttons)
	inside := area.Inset(side/2, side/2)
	for step := range 2 * len(s.stops) {
		i := s.followed + (step+1)/2*(step%2*2-1)
		if i < 0 || i >= len(s.stops) {
			continue
		}
		at := s.onScreen(s.stops[i])
		if i == s.followed { // It has the keyboard, so it waits at the edge.
			at = scene.Vec2{min(max(at[0], inside.X), inside.Right()), min(max(at[1], inside.Y), inside.Bottom())}
		}
		r := scene.Around(at, side, side)
		overlaps := func(other scene.Rect) bool { shared := r.Intersect(other); return shared.W > 0 && shared.H > 0 }
		if i == s.followed || s.overview < 0.5 && inside.Contains(at) && !slices.ContainsFunc(s.buttons, overlaps) {
			s.buttons[i] = r
		}
	}
}

func (j *journey) coloursOf(c *widget.Context, level *challenge.Level) (fill, ink scene.Colour) {
	switch {
	case level == j.next && !j.arrival.stepping():
		return c.Theme.Primary, c.Theme.OnPrimary
	case level.Hard && !level.Done():
		return hardColour, widget.White
	case level.Locked:
		return lockedColour, widget.White
	default:
		return widget.White, widget.Black
	}
}

// frameStop lays out a level's button. A hard level's is square, and a pass with no undo has a tick.
func (j *journey) frameStop(c *widget.Context, level *challenge.Level, r scene.Rect) {
	touch, lit := j.sense(c, level, r)
	if touch.Focused {
		j.site.followed = level.Number - j.here().Levels[0].Number
	}
	fill, ink := j.coloursOf(c, level)
	at, number := r.Centre(), c.Number(level.Number)
	side := min(max(r.W*0.76, c.Width(number, widget.Caption)+6)+7*lit, r.W+2)
	face, corner := scene.Around(at, side, side), side/2
	if level.Hard {
		corner = side / 6
	}
	c.Fill(face.Shift(0, 2), corner, widget.Black.Fade(0.35))
	c.Paint(scene.Shape{Rect: face, Radius: corner, Border: 1.5 + lit, Fill: fill, Edge: widget.Black.Mix(widget.White, lit*widget.OneIf(fill != widget.White))})
	c.FocusRing(touch, face, corner)
	c.TextCentred(scene.Around(at, r.W+widget.Gap, widget.Caption.Line()), number, widget.Style{Weight: widget.Strong.Weight, Size: widget.Caption.Size}, ink)
	if level.Stars > 0 {
		const star = 10
		below := at.Add(scene.Vec2{0, side/2 + 2})
		c.Fill(scene.Around(below, star*float32(level.Stars)+4, star+2), star, widget.Black)
		for i := range level.Stars {
			c.Icon(sprite.IconStar, below.Add(scene.Vec2{star * (float32(i) - float32(level.Stars-1)/2), 0}), star, c.Theme.Primary)
		}
	}
	if level.NoUndo {
		badge := at.Add(scene.Vec2{0.4 * side, -0.4 * side})
		c.Box(scene.Around(badge, 14, 14), 7, flawlessColour, widget.White)
		c.Icon(sprite.IconCheck, badge, 10, widget.White)
	}
}
