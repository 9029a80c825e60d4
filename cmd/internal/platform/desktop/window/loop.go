package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

const (
	// leastCap is the frame rate allowed on any monitor. Vsync may not cap it at all.
	leastCap = 125
	// softwareFrame is the least time between frames when each costs CPU time.
	softwareFrame = time.Second / 62
	// minimisedFrame is how often a game that nobody sees may move on by itself.
	minimisedFrame = time.Second / 2
	longestWait    = time.Hour
)

// shortestFrame stays a little ahead of the monitor, so that vsync sets the pace and no refresh is missed.
func shortestFrame(refreshRate int, software bool) time.Duration {
	if software {
		return softwareFrame
	}
	return time.Second / time.Duration(max(refreshRate+refreshRate/8, leastCap))
}

// Program turns a frame's input into its picture, and says how long that stays
// good without more input. A nil picture ends the program.
type Program func(widget.Input) (picture *scene.Scene, good time.Duration)

// Run shows the window and runs a program until it ends or the window is closed.
func (w *Window) Run(program Program) {
	var began, due time.Time
	frame := func() {
		if began = time.Now(); w.frameTime == 0 {
			w.frameTime = shortestFrame(w.platform.refreshRate(), w.Renderer.Software())
		}
		picture, good := program(w.input(began))
		if picture == nil {
			w.native.SetShouldClose(true)
			return
		}
		if w.minimised {
			due = began.Add(min(max(good, minimisedFrame), longestWait))
			return
		}
		due = began.Add(min(good, longestWait))
		w.Renderer.Draw(picture)
		w.native.SwapBuffers()
	}
	w.native.Show()
	frame()
	w.setIconAndCursor()
	// While a window is resized, some systems stay inside the wait for events and only call this.
	waiting := false
	w.native.SetRefreshCallback(func(*glfw.Window) {
		if due = (time.Time{}); waiting && time.Since(began) >= w.frameTime {
			waiting = false
			frame()
			waiting = true
		}
	})
	pace := func() { time.Sleep(time.Until(began.Add(w.frameTime))) }
	for !w.native.ShouldClose() {
		pace()
		waiting = true
		glfw.PollEvents()
		for !w.needsFrame(due) {
			glfw.WaitEventsTimeout(max(time.Until(due).Seconds(), 1e-3))
		}
		waiting = false
		pace() // a refresh may have drawn meanwhile
		frame()
	}
}

func (w *Window) needsFrame(due time.Time) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	woken := w.woken
	w.woken = false
	return woken || len(w.queue.events) > 0 || !time.Now().Before(due) || w.native.ShouldClose()
}

func (w *Window) input(now time.Time) widget.Input {
	w.collectPaste()
	w.collectDropped()
	in := widget.Input{Now: now, Events: w.queue.take(), Layout: w.layout}
	in.Width, in.Height = w.native.GetFramebufferSize()
	in.Density, _ = w.native.GetContentScale()
	return in
}
