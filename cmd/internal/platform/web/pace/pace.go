// Package pace lowers the density at which a page is drawn while it moves and its frames come late.
package pace

import "time"

const (
	// A frame is late after this long, and so many late ones in a row lower the density by a step.
	late     = 25 * time.Millisecond
	patience = 6
	step     = 0.7
	// Settle is how long a picture must stand still to be drawn sharply again.
	Settle = 250 * time.Millisecond
)

// Governor chooses each frame's density. The zero Governor is ready.
type Governor struct {
	// lowered counts the steps down, and lateFrames those since the last that was on time.
	lowered, lateFrames int
	// moved is when the last frame that asked for another began, and moving says that that was the last one.
	moved  time.Time
	moving bool
}

// Density returns the pixels to a CSS pixel for a frame that begins now, on a screen that has a number of them. It is never below 1.
func (g *Governor) Density(now time.Time, screen float32) float32 {
	switch since := now.Sub(g.moved); {
	case !g.moving && since >= Settle:
		g.lowered, g.lateFrames = 0, 0
	case g.moving && since > late:
		g.lateFrames++
	case g.moving:
		g.lateFrames = 0
	}
	if g.lateFrames == patience {
		g.lowered, g.lateFrames = g.lowered+1, 0
	}
	density := screen
	for range g.lowered {
		density *= step
	}
	return max(density, min(screen, 1))
}

// Drawn notes whether the frame that began at a time asks for another at once. It reports whether a sharp one is owed.
func (g *Governor) Drawn(began time.Time, moving bool) (blurred bool) {
	if g.moving = moving; moving {
		g.moved = began
	}
	return g.lowered > 0
}
