package window

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/render/scene"
)

const (
	// shortestFrame caps the frame rate, which vsync may not.
	shortestFrame = time.Second / 125
	// softwareFrame is the cap when every frame costs CPU time.
	softwareFrame = time.Second / 62
	longestWait   = time.Hour
)

// Program turns a frame's input into its picture, and says how long that stays
// good without more input. A nil picture ends the program.
type Program func(ui.Input) (picture *scene.Scene, good time.Duration)

// Run shows the window and runs a program until it ends or the window is closed.
func (w *Window) Run(program Program) {
	frameTime := shortestFrame
	if w.Renderer.Software() {
		frameTime = softwareFrame
	}
	var began, due time.Time
	frame := func() {
		began = time.Now()
		picture, good := program(w.input(began))
		if picture == nil {
			w.native.SetShouldClose(true)
			return
		}
		due = began.Add(min(good, longestWait))
		w.Renderer.Draw(picture)
		w.native.SwapBuffers()
	}
	w.native.Show()
	frame()
	w.dress()
	// While a window is resized, some systems stay inside the wait for events and only call this.
	waiting := false
	w.native.SetRefreshCallback(func(*glfw.Window) {
		if due = (time.Time{}); waiting && time.Since(began) >= frameTime {
			waiting = false
			frame()
			waiting = true
		}
	})
	pace := func() { time.Sleep(time.Until(began.Add(frameTime))) }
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

func (w *Window) input(now time.Time) ui.Input {
	in := ui.Input{Now: now, Events: w.queue.take()}
	in.Width, in.Height = w.native.GetFramebufferSize()
	in.Density, _ = w.native.GetContentScale()
	return in
}
