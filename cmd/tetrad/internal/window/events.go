package window

import (
	"runtime"
	"unicode"
	"unicode/utf8"

	"github.com/go-gl/glfw/v3.3/glfw"

	"tetrad/cmd/tetrad/internal/ui"
	"tetrad/render/scene"
)

func (w *Window) listen() {
	q := &w.queue
	w.native.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		pixels, _ := w.native.GetFramebufferSize()
		units, _ := w.native.GetSize()
		q.add(ui.Event{Kind: ui.PointerMoved, At: toPixels(x, y, pixels, units)})
	})
	w.native.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered && q.buttonsDown == 0 {
			q.add(ui.Event{Kind: ui.PointerLeft})
		}
	})
	w.native.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		if button <= glfw.MouseButtonMiddle {
			q.add(ui.Event{Kind: either(action == glfw.Press, ui.ButtonDown, ui.ButtonUp), Button: ui.MouseButton(button)})
		}
	})
	w.native.SetScrollCallback(func(_ *glfw.Window, _, notches float64) {
		q.add(ui.Event{Kind: ui.Scrolled, Wheel: float32(notches)})
	})
	w.native.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		if action == glfw.Release || key == glfw.KeyUnknown {
			return
		}
		if event, ok := keyEvent(key, glfw.GetKeyName(key, scancode), mods); ok {
			event.Repeat = action == glfw.Repeat
			q.add(event)
		}
	})
	w.native.SetCharCallback(func(_ *glfw.Window, letter rune) { q.add(ui.Event{Kind: ui.Typed, Text: string(letter)}) })
	w.native.SetDropCallback(func(_ *glfw.Window, paths []string) {
		for _, path := range paths {
			q.add(ui.Event{Kind: ui.FileDropped, Text: path})
		}
	})
	w.native.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		q.add(ui.Event{Kind: either(focused, ui.FocusGained, ui.FocusLost)})
	})
	w.native.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.Wake() })
	w.native.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.Wake() })
}

func either(first bool, a, b ui.EventKind) ui.EventKind {
	if first {
		return a
	}
	return b
}

// toPixels converts a cursor position, given the window's width in pixels and in its own units.
func toPixels(x, y float64, pixels, units int) scene.Vec2 {
	return scene.Vec2{float32(x), float32(y)}.Mul(float32(pixels) / float32(max(units, 1)))
}

var namedKeys = map[glfw.Key]ui.Key{
	glfw.KeyEscape: ui.Escape, glfw.KeyEnter: ui.Enter, glfw.KeyKPEnter: ui.Enter, glfw.KeyTab: ui.Tab,
	glfw.KeyBackspace: ui.Backspace, glfw.KeyDelete: ui.Delete, glfw.KeySpace: ui.Space,
	glfw.KeyLeft: ui.Left, glfw.KeyRight: ui.Right, glfw.KeyUp: ui.Up, glfw.KeyDown: ui.Down,
	glfw.KeyPageUp: ui.PageUp, glfw.KeyPageDown: ui.PageDown, glfw.KeyHome: ui.Home, glfw.KeyEnd: ui.End,
	glfw.KeyF1: ui.F1, glfw.KeyF11: ui.F11,
}

// keyEvent names a key by what is printed on it. GLFW's tokens are US positions,
// which serve for WASD, and for layouts whose letters are not Latin.
func keyEvent(key glfw.Key, printed string, mods glfw.ModifierKey) (event ui.Event, ok bool) {
	event = ui.Event{Kind: ui.KeyDown, Key: namedKeys[key]}
	if event.Key == 0 {
		if key <= glfw.KeyGraveAccent {
			event.Key, event.Place = ui.Key(key), ui.Key(key)
		}
		if letter, _ := utf8.DecodeRuneInString(printed); letter < unicode.MaxLatin1 {
			event.Key = ui.Key(unicode.ToUpper(letter))
		}
	}
	if event.Key == 0 || mods&glfw.ModAlt != 0 {
		return ui.Event{}, false
	}
	command := glfw.ModControl
	if runtime.GOOS == "darwin" {
		command = glfw.ModSuper
	}
	if mods&command != 0 {
		event.Key, event.Place = event.Key|ui.Ctrl, 0
	}
	if mods&glfw.ModShift != 0 {
		event.Key |= ui.Shift
	}
	return event, true
}
