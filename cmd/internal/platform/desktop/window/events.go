package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/internal/gui/widget"
	"tetrad/render/scene"
)

func (w *Window) listen() {
	q := &w.queue
	w.native.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		pixels, _ := w.native.GetFramebufferSize()
		units, _ := w.native.GetSize()
		q.add(widget.Event{Kind: widget.PointerMoved, At: toPixels(x, y, pixels, units)})
	})
	w.native.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered && q.buttonsDown == 0 {
			q.add(widget.Event{Kind: widget.PointerLeft})
		}
	})
	w.native.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		if button <= glfw.MouseButtonMiddle {
			q.add(widget.Event{Kind: either(action == glfw.Press, widget.ButtonDown, widget.ButtonUp), Button: widget.MouseButton(button)})
		}
	})
	w.native.SetScrollCallback(func(_ *glfw.Window, _, scrolled float64) {
		q.add(widget.Event{Kind: widget.Scrolled, Wheel: notches(scrolled, w.desktop.FromTrackpad != nil && w.desktop.FromTrackpad())})
	})
	w.native.SetInputMode(glfw.LockKeyMods, glfw.True)
	w.native.SetKeyCallback(w.onKey)
	w.native.SetCharCallback(func(_ *glfw.Window, letter rune) { q.add(widget.Event{Kind: widget.Typed, Text: string(letter)}) })
	w.native.SetDropCallback(func(_ *glfw.Window, paths []string) { go w.readDropped(paths) })
	w.native.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		q.add(widget.Event{Kind: either(focused, widget.FocusGained, widget.FocusLost)})
		w.readLayout()
	})
	w.native.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.Wake() })
	w.native.SetIconifyCallback(func(_ *glfw.Window, iconified bool) { w.minimised = iconified; w.Wake() })
	w.native.SetMaximizeCallback(func(*glfw.Window, bool) { w.Wake() })
	w.native.SetPosCallback(func(*glfw.Window, int, int) { w.frameTime = 0 }) // it may be on another monitor now
	w.native.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.Wake() })
}

func either(first bool, a, b widget.EventKind) widget.EventKind {
	if first {
		return a
	}
	return b
}

// toPixels converts a cursor position, given the window's width in pixels and in its own units.
func toPixels(x, y float64, pixels, units int) scene.Vec2 {
	return scene.Vec2{float32(x), float32(y)}.Mul(float32(pixels) / float32(max(units, 1)))
}

// notches converts a scroll to notches of a wheel. GLFW counts one for every 10 points
// on a Mac's trackpad, where a notch should take about 70.
func notches(scrolled float64, fromTrackpad bool) float32 {
	if fromTrackpad {
		return float32(scrolled / 7)
	}
	return float32(scrolled)
}
