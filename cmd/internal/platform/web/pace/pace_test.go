package pace

import (
	"testing"
	"time"
)

// move draws moving frames at an interval, and returns the last one's density.
func move(g *Governor, now *time.Time, frames int, interval time.Duration, screen float32) (density float32) {
	for range frames {
		*now = now.Add(interval)
		density = g.Density(*now, screen)
		g.Drawn(*now, true)
	}
	return density
}

func TestOnlyARunOfLateFramesLowersTheDensity(t *testing.T) {
	var g Governor
	now := time.Now()
	for range 20 {
		move(&g, &now, patience-1, 2*late, 3)
		if got := move(&g, &now, 1, time.Second/60, 3); got != 3 {
			t.Fatalf("a few late frames gave %g", got)
		}
	}
	if got := move(&g, &now, patience, 2*late, 3); got >= 3 || got < 2 {
		t.Errorf("one run gave %g", got)
	}
	if got := move(&g, &now, 20*patience, 2*late, 3); got != 1 {
		t.Errorf("a long run gave %g", got)
	}
}

func TestAPictureAtRestIsSharpAgain(t *testing.T) {
	var g Governor
	now := time.Now()
	move(&g, &now, 3*patience, 2*late, 2)
	if !g.Drawn(now, false) {
		t.Fatal("no sharp frame is owed")
	}
	if got := g.Density(now.Add(Settle/2), 2); got == 2 {
		t.Error("a pause in a drag brought the full density back")
	}
	if got := g.Density(now.Add(Settle), 2); got != 2 || g.Drawn(now, false) {
		t.Errorf("at rest the density is %g", got)
	}
}
