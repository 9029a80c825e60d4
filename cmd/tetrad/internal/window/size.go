package window

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

var smallest, usual = image.Pt(480, 360), image.Pt(1280, 720)

// Size returns the window's size when it is not full screen, in the window system's units.
func (w *Window) Size() image.Point {
	if w.native.GetMonitor() != nil {
		return w.windowed.Size()
	}
	return image.Pt(w.native.GetSize())
}

// Zoom returns how many of the window system's units the display wants for one of an ordinary display's.
func (w *Window) Zoom() float32 {
	scale, _ := w.native.GetContentScale()
	pixels, _ := w.native.GetFramebufferSize()
	units, _ := w.native.GetSize()
	return max(scale*float32(max(units, 1))/float32(max(pixels, 1)), 1)
}

// Suited returns a size meant for an ordinary display as it should be on this one: zoomed, but within the screen.
func (w *Window) Suited(size image.Point) image.Point {
	room := usual
	if monitor := w.monitor(); monitor != nil {
		_, _, width, height := monitor.GetWorkarea()
		room = image.Pt(max(width, usual.X), max(height, usual.Y))
	}
	return image.Pt(min(int(float32(size.X)*w.Zoom()), room.X), min(int(float32(size.Y)*w.Zoom()), room.Y))
}

// Resize sets the size that Size returns.
func (w *Window) Resize(size image.Point) {
	if w.native.GetMonitor() != nil {
		w.windowed.Max = w.windowed.Min.Add(size)
	} else {
		w.native.SetSizeLimits(min(smallest.X, size.X), min(smallest.Y, size.Y), glfw.DontCare, glfw.DontCare)
		w.native.SetSize(size.X, size.Y)
	}
}

// SetFullScreen fills the screen that the window is on, or goes back to a window.
func (w *Window) SetFullScreen(full bool) {
	if !full {
		if r := w.windowed; w.native.GetMonitor() != nil {
			w.native.SetMonitor(nil, r.Min.X, r.Min.Y, r.Dx(), r.Dy(), glfw.DontCare)
		}
		return
	}
	if monitor := w.monitor(); monitor != nil && w.native.GetMonitor() == nil {
		w.windowed = w.bounds()
		mode := monitor.GetVideoMode()
		w.native.SetMonitor(monitor, 0, 0, mode.Width, mode.Height, mode.RefreshRate)
	}
}

func (w *Window) bounds() image.Rectangle {
	return image.Rectangle{Max: image.Pt(w.native.GetSize())}.Add(image.Pt(w.native.GetPos()))
}

// monitor returns the one under the middle of the window, or nil if there is none at all.
func (w *Window) monitor() *glfw.Monitor {
	bounds := w.bounds()
	middle := bounds.Min.Add(bounds.Max).Div(2)
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil && middle.Sub(image.Pt(monitor.GetPos())).In(image.Rect(0, 0, mode.Width, mode.Height)) {
			return monitor
		}
	}
	return glfw.GetPrimaryMonitor()
}
