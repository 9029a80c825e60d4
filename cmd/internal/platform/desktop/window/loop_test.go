package window

import (
	"os"
	"testing"
	"time"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

// mainThread takes the work that GLFW allows on no other.
var mainThread = make(chan func())

func TestMain(m *testing.M) {
	go func() { os.Exit(m.Run()) }()
	for work := range mainThread {
		work()
	}
}

// frameTimes runs a real window for some frames, each of which stays good for a span, and returns when they began.
func frameTimes(t *testing.T, frames int, good time.Duration) (times []time.Time) {
	t.Helper()
	done := make(chan error)
	mainThread <- func() {
		w, err := Open()
		if err == nil {
			w.Run(func(in widget.Input) (*scene.Scene, time.Duration) {
				if len(times) == frames {
					return nil, 0
				}
				times = append(times, in.Now)
				return new(scene.Scene), good
			})
			w.Close()
		}
		done <- err
	}
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	return times
}

// Vsync limits nothing under Xvfb, and GLFW aborts on a wait that is already over.
func TestFramesAreCappedEvenWhenOverdue(t *testing.T) {
	for _, good := range []time.Duration{0, -time.Second, softwareFrame + time.Microsecond} {
		t.Run(good.String(), func(t *testing.T) {
			times := frameTimes(t, 12, good)
			for i := 1; i < len(times); i++ {
				if gap := times[i].Sub(times[i-1]); gap < time.Second/leastCap {
					t.Fatalf("frame %d came %v after the one before", i, gap)
				}
			}
		})
	}
}

func TestAMinimisedWindowDrawsNothingAndSlowsDown(t *testing.T) {
	var times []time.Time
	done := make(chan error)
	mainThread <- func() {
		w, err := Open()
		if err == nil {
			w.minimised = true
			w.frameTime, w.Renderer = softwareFrame, nil // drawing would panic
			w.native.SetPosCallback(nil)
			w.Run(func(in widget.Input) (*scene.Scene, time.Duration) {
				if times = append(times, in.Now); in.Now.Sub(times[0]) > minimisedFrame {
					return nil, 0
				}
				return new(scene.Scene), 0
			})
			w.Close()
		}
		done <- err
	}
	if err := <-done; err != nil || len(times) > 10 {
		t.Errorf("%d frames in %v (%v)", len(times), minimisedFrame, err)
	}
}
