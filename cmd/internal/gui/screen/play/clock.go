package play

import (
	"time"

	"tetrad/cmd/internal/gui/screen/command"
	"tetrad/cmd/internal/gui/screen/parts"
	"tetrad/cmd/internal/gui/sound"
	"tetrad/cmd/internal/gui/sprite"
	"tetrad/cmd/internal/gui/view"
	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

const (
	countFrom = 3
	// countTime is how long each number of the countdown stands, in seconds.
	countTime = 0.6
	// littleTime turns the time bar red.
	littleTime = 10 * time.Second
)

// countdown leads into a timed game, and back into it after each stop.
type countdown struct {
	age float32
	// sounded is the last number that had its sound.
	sounded int
}

func (n countdown) done() bool { return n.age >= countFrom*countTime }

// stopped reports whether the player has stopped the clock, or is away from the board.
func (s *Screen) stopped(c *widget.Context) bool {
	return s.table.Paused() || !c.Active || s.Director.HasDialog()
}

// covered reports whether the board is hidden. It is whenever the clock stands, so that nobody thinks for free.
func (s *Screen) covered(c *widget.Context) bool {
	return s.table.Timed() && (s.stopped(c) || !s.countdown.done() && c.Tempo > 0)
}

func (s *Screen) frameCover(c *widget.Context, area scene.Rect) {
	c.Cover(area)
	c.Box(area.Inset(-widget.Gap/2*widget.OneIf(!c.Compact), -widget.Gap/2), widget.Pad, c.Theme.Panel, c.Theme.Edge)
	if !s.stopped(c) {
		s.frameCountdown(c, area)
		return
	}
	s.countdown = countdown{}
	if s.Director.HasDialog() {
		return
	}
	block := scene.Around(area.Centre(), area.W-2*widget.Pad, 150)
	c.TextCentred(block.CutTop(widget.Display.Line()), c.T("Paused"), c.Largest(c.T("Paused"), block.W, widget.Display, widget.Title), c.Theme.Text)
	if !s.table.Paused() {
		c.TextCentred(block, c.T("The clock has stopped until you come back"), widget.Body, c.Theme.Muted)
		return
	}
	// It has the board's ID, and so the keyboard.
	if c.Button(scene.Around(block.Centre(), min(200, block.W), parts.TallButton), widget.Button{ID: view.BoardID, Label: c.T("Play on"), Primary: true}) {
		s.table.SetPaused(false)
	}
}

func (s *Screen) frameCountdown(c *widget.Context, area scene.Rect) {
	n := &s.countdown
	if view.SenseBoard(c, area).Clicked || c.Confirmed() {
		n.age = countFrom * countTime
	}
	c.Advance(&n.age, countFrom*countTime)
	c.Animate() // also the frame that uncovers the board
	counted := min(int(n.age/countTime), countFrom-1)
	if number := countFrom - counted; number != n.sounded {
		n.sounded = number
		s.Director.Sound.Play(sound.Place, counted)
	}
	beat, middle := n.age/countTime-float32(counted), area.Centre()
	c.Disc(middle, 56, c.Theme.Raised)
	c.Ring(middle, 56+36*widget.EaseOut(beat), 4, c.Theme.Primary.Fade(widget.Clamp(1-beat)))
	c.TextCentred(scene.Around(middle, 100, 100), c.Number(n.sounded), widget.Display, c.Theme.Text)
	c.TextCentred(scene.Around(middle, area.W, 30).Shift(0, min(116, area.H/2-15)), c.T("Get ready"), widget.Heading, c.Theme.Muted)
}

func (s *Screen) frameTimeBar(c *widget.Context, r scene.Rect) {
	pause := s.Director.Commands.Button(c, command.Pause, true)
	if s.table.Paused() {
		pause.Label, pause.Icon, pause.On = c.T("Play on"), sprite.IconPlay, true
	}
	if parts.ClickSound(s.Director, s.Tooltip.Button(c, r.CutLeft(c.Tool), pause)) {
		s.table.SetPaused(!s.table.Paused())
	}
	r.CutLeft(widget.Pad - 4)
	left := s.table.TimeLeft()
	ink := c.Theme.Primary.Mix(c.Theme.Danger, widget.OneIf(left <= littleTime))
	c.Bar(scene.Around(r.Centre(), r.W, 10), float32(left.Seconds()/s.Session().Setup().TimeLimit), ink)
}
