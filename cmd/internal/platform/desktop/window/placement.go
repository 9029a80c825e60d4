package window

import (
	"image"
	"math"
	"time"
)

// settleTime is how long a window must keep its bounds for them to count. A desktop reports
// a new size and a new mode one after the other, and may animate the change.
const settleTime = 400 * time.Millisecond

// answerTime is how long the desktop has to enter or leave full screen when asked. It may refuse,
// or make the change and undo it between two frames, and the program would notice neither.
const answerTime = 2 * time.Second

type mode uint8

const (
	normal mode = iota
	maximised
	minimised
	fullScreen
)

// platform is a window as Placement needs it. Rectangles are in the window system's units, and leave out the frame.
type platform interface {
	bounds() image.Rectangle
	setBounds(image.Rectangle)
	// room is the largest that the bounds can be with the whole frame on the screen's work area.
	room() image.Rectangle
	// zoom is how many units the display wants for one of an ordinary display's.
	zoom() float64
	mode() mode
	// setFullScreen may take effect later. A desktop that restores bounds ignores windowed.
	setFullScreen(full bool, windowed image.Rectangle)
	// restoresBounds reports whether the desktop puts the window back after full screen.
	restoresBounds() bool
}

// Placement decides where the window stands, and notices what the player and the desktop do to it.
// Its sizes are those for an ordinary display, unless they are called exact.
type Placement struct {
	platform platform

	// given is the size that the program last set, and windowed the last settled bounds in the normal mode.
	given    image.Point
	windowed image.Rectangle
	// overdue is true while windowed waits for the end of full screen.
	overdue bool

	// mode and bounds are as last seen, and have been so since a time.
	mode   mode
	bounds image.Rectangle
	since  time.Time
	// wantFull is what the desktop was last asked for, and deadline when its answer is due.
	wantFull bool
	deadline time.Time
}

// Fit centres the window at a size, or as near to it as the screen allows.
func (p *Placement) Fit(size image.Point) {
	size, room := scaled(size, p.platform.zoom()), p.platform.room()
	p.SetExactly(image.Pt(min(size.X, room.Dx()), min(size.Y, room.Dy())))
}

// SetExactly centres the window at an exact size. If that is too large, its title bar stays on the screen.
func (p *Placement) SetExactly(size image.Point) {
	p.given, p.windowed = size, centred(size, p.platform.room())
	if p.overdue = p.mode == fullScreen; !p.overdue {
		p.platform.setBounds(p.windowed)
		p.bounds = p.windowed
	}
}

// Observe looks at the window, and updates the full-screen setting if the desktop has changed that
// or has not done as asked. Call it before each frame.
func (p *Placement) Observe(now time.Time, full *bool) {
	mode, bounds := p.platform.mode(), p.platform.bounds()
	if mode == minimised {
		return
	}
	wasFull, isFull := p.mode == fullScreen, mode == fullScreen
	unanswered := isFull != p.wantFull && !now.Before(p.deadline)
	if isFull != wasFull || unanswered {
		*full, p.wantFull = isFull, isFull
	}
	if mode == p.mode && bounds == p.bounds {
		return
	}
	if p.mode == normal && now.Sub(p.since) >= settleTime {
		p.windowed = p.bounds
	}
	p.mode, p.bounds, p.since = mode, bounds, now
	if wasFull && !isFull && (p.overdue || !p.platform.restoresBounds()) {
		p.restore()
	}
}

// restore goes back to the windowed bounds, or to the middle of the screen if theirs is gone.
func (p *Placement) restore() {
	if room := p.platform.room(); !p.windowed.Overlaps(room) {
		p.windowed = centred(p.windowed.Size(), room)
	}
	p.platform.setBounds(p.windowed)
	p.bounds, p.overdue = p.windowed, false
}

// SetFullScreen fills the screen that the window is on, or goes back to a window.
// It returns how soon Observe must be called, even if nothing happens.
func (p *Placement) SetFullScreen(now time.Time, full bool) time.Duration {
	if full != p.wantFull {
		p.wantFull, p.deadline = full, now.Add(answerTime)
		p.platform.setFullScreen(full, p.windowed)
	}
	if full == (p.mode == fullScreen) {
		return longestWait
	}
	return p.deadline.Sub(now)
}

// ResizedTo returns the size to which the player has dragged the window, if they have.
// Maximising and full screen do not count.
func (p *Placement) ResizedTo() (size image.Point, resized bool) {
	if size = p.windowed.Size(); p.mode == normal {
		size = p.bounds.Size()
	}
	return scaled(size, 1/p.platform.zoom()), size != p.given
}

func centred(size image.Point, room image.Rectangle) image.Rectangle {
	spare := room.Size().Sub(size)
	corner := room.Min.Add(image.Pt(max(spare.X, 0)/2, max(spare.Y, 0)/2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

func scaled(size image.Point, by float64) image.Point {
	return image.Pt(int(math.Round(float64(size.X)*by)), int(math.Round(float64(size.Y)*by)))
}
